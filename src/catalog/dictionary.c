/* This loads one dictionary: it reads the lists of each role, and then indexes the words. */
#include "load.h"

#include <stdlib.h>

struct builder {
	struct dictionary *dictionary;
	const struct dictionary_spec *spec;
	struct load_report load;
	struct error *error;
	struct lexicon_draft draft;
	struct word_set counted; /* A list says how often these words are used. */
	struct buffer rarities;  /* This has a byte for each word of `counted`. */
	/* For each role, this is the path of a source that `top` cut, or NULL. */
	const char *cut_paths[LIST_ROLES];
	/* This says why the last source that gave no words gave none. */
	struct error emptiness;
};

static bool has_focus(const struct dictionary_spec *spec)
{
	return spec->focus[0] && !(spec->moves & MOVE_ADD_REMOVE);
}

/* Returns the most letters of any word that is needed from a source, or 0 for no limit. It allows
 * one more than a word of the focus has, since that may be a slip for a longer word. */
static size_t letters_needed(const struct builder *builder, const struct source *source)
{
	const struct dictionary_spec *spec = builder->spec;
	size_t needed = has_focus(spec) ? 1 : WORD_MAX_LETTERS;
	for (size_t i = 0; i < COUNT_OF(spec->focus) && spec->focus[i]; i++) {
		struct word word;
		if (spelling_apply(builder->dictionary->spelling, text_of(spec->focus[i]), &word) ==
		    SPELLING_WORD)
			needed = MAX(needed, word.letters + 1);
	}
	return source->top > 0 ? 0 : MIN(needed, builder->dictionary->longest);
}

/* Reads a role's sources into the target, and counts those whose files exist. */
static bool read_sources(struct builder *builder, enum list_role role, struct list_target target,
                         size_t *found)
{
	const struct sources *sources = &builder->spec->lists[role];
	target.stall_seconds = builder->spec->stall_seconds;
	target.spelling = builder->dictionary->spelling;
	target.longest = (size_t)builder->spec->longest;
	*found = 0;
	for (size_t i = 0; i < sources->count; i++) {
		const struct source *source = &sources->items[i];
		struct list_report report;
		target.needed = letters_needed(builder, source);
		if (!wordlist_read(source, &target, &report, builder->error)) {
			if (!source->optional || builder->error->code != ERROR_NO_FILE)
				return false;
			builder->emptiness = *builder->error;
			load_report_remark(&builder->load, REMARK_WARNING, "%s (optional)",
			                   builder->error->text);
			continue;
		}
		++*found;
		load_report_source(&builder->load, role, source, &report);
		if (report.kept + report.duplicates == 0) {
			load_report_no_words(builder->spec, source, &report, &builder->emptiness);
			if (role != LIST_WORDS || sources->count > 1)
				load_report_remark(&builder->load, REMARK_WARNING, "%s",
				                   builder->emptiness.text);
		}
		if (report.beyond_top > 0)
			builder->cut_paths[role] = source->path;
		if (role == LIST_WORDS) {
			if (report.longest > 0)
				builder->dictionary->longest =
					MIN(builder->dictionary->longest, report.longest);
			builder->dictionary->skipped += report.skipped;
			builder->dictionary->duplicates += report.duplicates;
		}
	}
	return true;
}

static bool read_words(struct builder *builder)
{
	struct word_set excluded = {0};
	struct list_target target = {.names = NAMES_BY_LANGUAGE, .buckets = &builder->draft.words};
	if (builder->spec->lists[LIST_FREQUENCY].count == 0) {
		target.words = &builder->counted;
		target.rarities = &builder->rarities;
	}
	if (builder->spec->knows_capitalized)
		target.names = builder->spec->skip_capitalized ? NAMES_SKIPPED : NAMES_KEPT;
	size_t found;
	bool ok = read_sources(builder, LIST_EXCLUDE, (struct list_target){.words = &excluded},
	                       &found);
	target.excluded = excluded.count > 0 ? &excluded : NULL;
	if (ok)
		ok = read_sources(builder, LIST_WORDS, target, &found);
	word_set_free(&excluded);
	if (!ok)
		return false;
	if (target.buckets->count == 0) {
		*builder->error = builder->emptiness;
		return false;
	}
	if (!lexicon_draft_seal(&builder->draft))
		return error_no_memory(builder->error);
	/* Where one source had to stop at a length, all do. */
	builder->dictionary->skipped += target.buckets->count;
	lexicon_draft_trim(&builder->draft, 1, builder->dictionary->longest);
	builder->dictionary->skipped -= target.buckets->count;
	return true;
}

/* Flips `tier` on each listed word among `named`, and returns how many those are. */
static size_t flip_tier(struct builder *builder, const struct word_set *named, enum tier tier)
{
	size_t listed = 0;
	for (struct word_cursor at = {.buckets = &builder->draft.words};
	     listed < named->count && word_cursor_next(&at);) {
		if (word_set_find(named, at.word) != NO_WORD) {
			builder->draft.tiers[at.ordinal] ^= (uint8_t)tier;
			listed++;
		}
	}
	return listed;
}

static bool read_common(struct builder *builder)
{
	struct word_set named = {0};
	size_t found;
	const bool ok =
		read_sources(builder, LIST_COMMON, (struct list_target){.words = &named}, &found);
	size_t *common = &builder->dictionary->common;
	*common = builder->draft.words.count;
	if (ok && found > 0) {
		memset(builder->draft.tiers, TIER_UNCOMMON, builder->draft.words.count);
		*common = flip_tier(builder, &named, TIER_UNCOMMON);
		if (*common < named.count)
			load_report_unlisted_common(&builder->load, *common, named.count,
			                            builder->cut_paths);
	}
	word_set_free(&named);
	return ok;
}

static bool read_hidden(struct builder *builder)
{
	struct word_set named = {0};
	size_t found;
	const bool ok =
		read_sources(builder, LIST_HIDDEN, (struct list_target){.words = &named}, &found);
	builder->dictionary->hidden = flip_tier(builder, &named, TIER_HIDDEN);
	word_set_free(&named);
	return ok;
}

/* Returns the rarity of the sources' 10,000th most used word. A short list uses its middle word,
 * but none before the 2,000th. */
static unsigned everyday_rarity(const uint8_t *given, size_t count)
{
	enum { USUAL_PLACE = 10000, LEAST_PLACE = 2000 };
	size_t by_rarity[UINT8_MAX + 1] = {0};
	for (size_t i = 0; i < count; i++)
		by_rarity[given[i]]++;
	count -= by_rarity[RARITY_UNKNOWN];
	const size_t middle = (count + 1) / 2;
	const size_t place = MIN(MAX(MIN(middle, USUAL_PLACE), LEAST_PLACE), count);
	unsigned rarity = 0;
	for (size_t words = by_rarity[0]; words < place; words += by_rarity[rarity])
		rarity++;
	return rarity;
}

static bool assign_rarities(struct builder *builder)
{
	const struct word_set *named = &builder->counted;
	const uint8_t *given = (const uint8_t *)builder->rarities.data;
	struct lexicon_draft *draft = &builder->draft;
	uint8_t *rarities = array_new(draft->words.count, sizeof *rarities);
	if (!rarities)
		return error_no_memory(builder->error);
	draft->rarities = rarities;
	uint8_t uncounted = 0;
	for (struct word_cursor at = {.buckets = &draft->words}; word_cursor_next(&at);) {
		const word_id id = word_set_find(named, at.word);
		const uint8_t rarity = id != NO_WORD ? given[id] : RARITY_UNKNOWN;
		rarities[at.ordinal] = rarity;
		if (rarity != RARITY_UNKNOWN && rarity >= uncounted)
			uncounted = (uint8_t)(rarity + 1);
	}
	unsigned everyday = everyday_rarity(given, named->count);
	for (size_t i = 0; i < draft->words.count; i++) {
		if (rarities[i] != RARITY_UNKNOWN)
			continue;
		rarities[i] = uncounted;
		/* A word that the sources lack is no everyday word, whatever else is listed. */
		if (uncounted > 0)
			everyday = MIN(everyday, uncounted - 1U);
	}
	builder->dictionary->everyday = everyday;
	if (uncounted == 0)
		load_report_remark(&builder->load, REMARK_WARNING,
		                   "frequency has a count for none of the listed words");
	return true;
}

static bool read_frequency(struct builder *builder)
{
	const struct list_target target = {.words = &builder->counted,
	                                   .rarities = &builder->rarities};
	size_t found;
	if (!read_sources(builder, LIST_FREQUENCY, target, &found))
		return false;
	if (builder->counted.count == 0)
		return true;
	return assign_rarities(builder);
}

/* Drops the lengths that cannot matter to the words of the focus. An unlisted word may be a slip
 * for one that is a letter longer or shorter. */
static void trim_to_focus(struct builder *builder)
{
	const char *const *focus = builder->spec->focus;
	size_t shortest = WORD_MAX_LETTERS;
	size_t longest = 0;
	for (size_t i = 0; i < COUNT_OF(builder->spec->focus) && focus[i]; i++) {
		struct word word;
		if (spelling_apply(builder->dictionary->spelling, text_of(focus[i]), &word) !=
		    SPELLING_WORD)
			continue;
		const size_t slack = length_buckets_have(&builder->draft.words, &word) ? 0 : 1;
		shortest = MIN(shortest, word.letters - slack);
		longest = MAX(longest, word.letters + slack);
	}
	lexicon_draft_trim(&builder->draft, shortest, longest);
}

static struct spelling_rules rules_of(const struct dictionary_spec *spec)
{
	const struct sources *words = &spec->lists[LIST_WORDS];
	struct spelling_rules rules = spec->spelling;
	rules.finals = moves_finals(spec->moves);
	for (size_t i = 0; i < words->count; i++)
		wordlist_add_rules(&words->items[i], &rules);
	if (spec->knows_casing)
		rules.turkish = spec->spelling.turkish;
	return rules;
}

static bool read_lists(struct builder *builder, struct spellings *spellings)
{
	if (!string_replace(&builder->dictionary->name, builder->spec->name, builder->error))
		return false;
	const struct spelling_rules rules = rules_of(builder->spec);
	builder->dictionary->spelling = spellings_hold(spellings, &rules, builder->error);
	if (!builder->dictionary->spelling)
		return false;
	if (!read_words(builder))
		return false;
	if (!read_common(builder))
		return false;
	if (!read_hidden(builder))
		return false;
	return read_frequency(builder);
}

bool dictionary_load(struct dictionary *dictionary, const struct dictionary_spec *spec,
                     struct spellings *spellings, const struct observer *observer,
                     struct error *error)
{
	struct builder builder = {.dictionary = dictionary,
	                          .spec = spec,
	                          .load = {observer, spec, &dictionary->warnings},
	                          .error = error,
	                          .draft.words.threads = spec->threads};
	dictionary->longest = spec->longest > 0 ? (size_t)spec->longest : WORD_MAX_LETTERS;
	const bool was_read = read_lists(&builder, spellings);
	word_set_free(&builder.counted);
	buffer_free(&builder.rarities);
	if (!was_read) {
		lexicon_draft_free(&builder.draft);
		return false;
	}
	const unsigned moves = spec->moves != 0 ? spec->moves : MOVE_CHANGE;
	dictionary->checksum = checksum_of_words(&builder.draft, moves);
	dictionary->rarities = checksum_of_rarities(&builder.draft, dictionary->everyday);
	const size_t count = builder.draft.words.count;
	if (has_focus(spec))
		trim_to_focus(&builder);
	dictionary->graph = graph_build(&builder.draft, moves);
	lexicon_draft_free(&builder.draft);
	if (!dictionary->graph)
		return error_set(error, ERROR_INTERNAL, "out of memory while indexing %s",
		                 spec->lists[LIST_WORDS].items[0].path);
	dictionary->banned = banned_words(dictionary);
	dictionary->puzzles = memo_create();
	if (!dictionary->banned || !dictionary->puzzles)
		return error_no_memory(error);
	load_report_summary(&builder.load, dictionary, count);
	return true;
}
