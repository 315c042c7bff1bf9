#include "dictionary.h"

#include "load_report.h"

#include <endian.h>
#include <inttypes.h>
#include <stdlib.h>

struct builder {
	struct dictionary *dictionary;
	const struct dictionary_spec *spec;
	struct load_report load;
	struct error *error;
	struct lexicon lexicon;
};

static void note_empty_source(struct builder *builder, const struct source *source,
                              const struct list_report *report, bool is_fatal)
{
	load_report_no_words(builder->spec, source, report, builder->error);
	if (!is_fatal)
		load_report_remark(&builder->load, REMARK_WARNING, "%s", builder->error->text);
}

/* Reads a role's sources into the target, and counts those whose files exist. */
static bool read_sources(struct builder *builder, enum list_role role, struct list_target target,
                         size_t *found)
{
	const struct sources *sources = &builder->spec->lists[role];
	target.stall_seconds = builder->spec->stall_seconds;
	target.spelling = &builder->dictionary->spelling;
	*found = 0;
	for (size_t i = 0; i < sources->count; i++) {
		const struct source *source = &sources->items[i];
		struct list_report report;
		if (!wordlist_read(source, &target, &report, builder->error)) {
			if (!source->optional || builder->error->code != ERROR_NO_FILE)
				return false;
			load_report_remark(&builder->load, REMARK_WARNING, "%s (optional)",
			                   builder->error->text);
			continue;
		}
		++*found;
		load_report_source(&builder->load, role, source, &report);
		if (report.kept + report.duplicates == 0)
			note_empty_source(builder, source, &report,
			                  role == LIST_WORDS && sources->count == 1);
		if (role == LIST_WORDS) {
			builder->dictionary->skipped += report.skipped;
			builder->dictionary->duplicates += report.duplicates;
		}
	}
	return true;
}

static bool read_words(struct builder *builder)
{
	struct word_set excluded = {0};
	struct list_target target = {.skip_capitalized = builder->spec->skip_capitalized,
	                             .words = &builder->lexicon.words};
	size_t found;
	bool ok = read_sources(builder, LIST_EXCLUDE, (struct list_target){.words = &excluded},
	                       &found);
	target.excluded = excluded.count > 0 ? &excluded : NULL;
	ok = ok && read_sources(builder, LIST_WORDS, target, &found);
	word_set_free(&excluded);
	/* With no words, the error already holds the last source's reason. */
	return ok && target.words->count > 0 &&
	       (lexicon_seal(&builder->lexicon) || error_no_memory(builder->error));
}

/* Flips `tier` on each listed word among `named`, and returns how many those are. */
static size_t flip_tier(struct builder *builder, const struct word_set *named, enum tier tier)
{
	size_t listed = 0;
	for (word_id i = 0; i < named->count; i++) {
		const word_id id = word_set_find(&builder->lexicon.words, word_set_text(named, i));
		if (id != NO_WORD) {
			builder->lexicon.tiers[id] ^= (uint8_t)tier;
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
	*common = builder->lexicon.words.count;
	if (ok && found > 0) {
		memset(builder->lexicon.tiers, TIER_UNCOMMON, builder->lexicon.words.count);
		*common = flip_tier(builder, &named, TIER_UNCOMMON);
		if (*common < named.count)
			load_report_remark(
				&builder->load, REMARK_WARNING,
				"%zu of the %zu words of common are not listed, and were not added",
				named.count - *common, named.count);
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

static bool assign_rarities(struct builder *builder, const struct word_set *named,
                            const uint8_t *given)
{
	struct lexicon *lexicon = &builder->lexicon;
	uint8_t *rarities = array_new(lexicon->words.count, sizeof *rarities);
	if (!rarities)
		return error_no_memory(builder->error);
	memset(rarities, RARITY_UNKNOWN, lexicon->words.count);
	uint8_t uncounted = 0;
	for (word_id i = 0; i < named->count; i++) {
		const word_id id = word_set_find(&lexicon->words, word_set_text(named, i));
		if (id != NO_WORD && given[i] != RARITY_UNKNOWN) {
			rarities[id] = given[i];
			uncounted = given[i] < uncounted ? uncounted : (uint8_t)(given[i] + 1);
		}
	}
	for (word_id id = 0; id < lexicon->words.count; id++)
		rarities[id] = rarities[id] == RARITY_UNKNOWN ? uncounted : rarities[id];
	lexicon->rarities = rarities;
	if (uncounted == 0)
		load_report_remark(&builder->load, REMARK_WARNING,
		                   "frequency has a count for none of the listed words");
	return true;
}

static bool read_frequency(struct builder *builder)
{
	struct word_set named = {0};
	struct buffer given = {0};
	size_t found;
	const bool ok =
		read_sources(builder, LIST_FREQUENCY,
	                     (struct list_target){.words = &named, .rarities = &given}, &found) &&
		(named.count == 0 || assign_rarities(builder, &named, (const uint8_t *)given.data));
	word_set_free(&named);
	buffer_free(&given);
	return ok;
}

/* A sum, so that the order of the words does not matter. Seeded puzzles depend on this value,
 * which therefore must never change. */
static uint64_t checksum_of(const struct lexicon *lexicon, unsigned moves)
{
	const struct word_set *words = &lexicon->words;
	uint64_t sum = 0;
	for (word_id id = 0; id < words->count; id++)
		sum += text_hash(word_set_text(words, id), lexicon->tiers[id]);
	const uint64_t facts[] = {htole64(sum), htole64(words->count)};
	return text_hash((struct text){(const char *)facts, sizeof facts}, moves);
}

bool dictionary_load(struct dictionary *dictionary, const struct dictionary_spec *spec,
                     const struct observer *observer, struct error *error)
{
	struct builder builder = {
		.dictionary = dictionary, .spec = spec, .load = {observer, spec}, .error = error};
	if (!string_replace(&dictionary->name, spec->name, error) ||
	    !spelling_init(&dictionary->spelling, &spec->spelling, error) ||
	    !read_words(&builder) || !read_common(&builder) || !read_hidden(&builder) ||
	    !read_frequency(&builder)) {
		lexicon_free(&builder.lexicon);
		return false;
	}
	const unsigned moves = spec->moves != 0 ? spec->moves : MOVE_CHANGE;
	dictionary->checksum = checksum_of(&builder.lexicon, moves);
	dictionary->graph = graph_build(&builder.lexicon, moves);
	if (!dictionary->graph)
		return error_set(error, ERROR_INTERNAL, "out of memory while indexing %s",
		                 spec->lists[LIST_WORDS].items[0].path);
	load_report_remark(&builder.load, REMARK_READING,
	                   "%zu words, %zu common, %zu hidden, checksum %016" PRIx64,
	                   dictionary->graph->lexicon.words.count, dictionary->common,
	                   dictionary->hidden, dictionary->checksum);
	return true;
}

void dictionary_free(struct dictionary *dictionary)
{
	free(dictionary->name);
	spelling_free(&dictionary->spelling);
	graph_free(dictionary->graph);
}
