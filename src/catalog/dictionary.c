#include "dictionary.h"

#include "load_report.h"

#include <endian.h>
#include <inttypes.h>
#include <stdlib.h>

struct loader {
	struct dictionary *dictionary;
	const struct recipe *recipe;
	struct account account;
	struct error *error;
	struct word_set words;
	uint8_t *tiers;
};

static void note_empty_source(struct loader *loader, const struct source *source,
                              const struct list_report *report, bool is_fatal)
{
	account_for_no_words(loader->recipe, source, report, loader->error);
	if (!is_fatal)
		account_remark(&loader->account, REMARK_WARNING, "%s", loader->error->text);
}

/* Reads a role's sources into `words`, and counts those whose files exist. */
static bool read_sources(struct loader *loader, enum list_role role, struct word_set *words,
                         size_t *found)
{
	const struct sources *sources = &loader->recipe->lists[role];
	const struct list_target target = {
		.spelling = &loader->dictionary->spelling,
		.skip_capitalized = role == LIST_WORDS && loader->recipe->skip_capitalized,
		.words = words,
	};
	*found = 0;
	for (size_t i = 0; i < sources->count; i++) {
		const struct source *source = &sources->items[i];
		struct list_report report;
		if (!wordlist_read(source, &target, &report, loader->error)) {
			if (!source->optional || loader->error->code != ERROR_NO_FILE)
				return false;
			account_remark(&loader->account, REMARK_WARNING, "%s (optional)",
			               loader->error->text);
			continue;
		}
		++*found;
		account_for_source(&loader->account, role, source, &report);
		if (report.kept + report.duplicates == 0)
			note_empty_source(loader, source, &report,
			                  role == LIST_WORDS && sources->count == 1);
		if (role == LIST_WORDS) {
			loader->dictionary->skipped += report.skipped;
			loader->dictionary->duplicates += report.duplicates;
		}
	}
	return true;
}

static bool read_words(struct loader *loader)
{
	size_t found;
	/* With no words, the error already holds the last source's reason. */
	if (!read_sources(loader, LIST_WORDS, &loader->words, &found) || loader->words.count == 0)
		return false;
	loader->tiers = array_new(loader->words.count, sizeof *loader->tiers);
	return loader->tiers || error_no_memory(loader->error);
}

/* Flips `tier` on each listed word among `named`, and returns how many those are. */
static size_t flip_tier(struct loader *loader, const struct word_set *named, enum tier tier)
{
	size_t listed = 0;
	for (word_id i = 0; i < named->count; i++) {
		const word_id id = word_set_find(&loader->words, word_set_text(named, i));
		if (id != NO_WORD) {
			loader->tiers[id] ^= (uint8_t)tier;
			listed++;
		}
	}
	return listed;
}

static bool read_common(struct loader *loader)
{
	struct word_set named = {0};
	size_t found;
	const bool ok = read_sources(loader, LIST_COMMON, &named, &found);
	size_t *common = &loader->dictionary->common;
	*common = loader->words.count;
	if (ok && found > 0) {
		memset(loader->tiers, TIER_UNCOMMON, loader->words.count);
		*common = flip_tier(loader, &named, TIER_UNCOMMON);
		if (*common < named.count)
			account_remark(
				&loader->account, REMARK_WARNING,
				"%zu of the %zu words of common are not listed, and were not added",
				named.count - *common, named.count);
	}
	word_set_free(&named);
	return ok;
}

static bool read_hidden(struct loader *loader)
{
	struct word_set named = {0};
	size_t found;
	const bool ok = read_sources(loader, LIST_HIDDEN, &named, &found);
	loader->dictionary->hidden = flip_tier(loader, &named, TIER_HIDDEN);
	word_set_free(&named);
	return ok;
}

/* A sum, so that the order of the words does not matter. Seeded puzzles depend on this value,
 * which therefore must never change. */
static uint64_t checksum_of(const struct word_set *words, const uint8_t *tiers, unsigned moves)
{
	uint64_t sum = 0;
	for (word_id id = 0; id < words->count; id++)
		sum += text_hash(word_set_text(words, id), tiers[id]);
	const uint64_t facts[] = {htole64(sum), htole64(words->count)};
	return text_hash((struct text){(const char *)facts, sizeof facts}, moves);
}

bool dictionary_load(struct dictionary *dictionary, const struct recipe *recipe,
                     const struct observer *observer, struct error *error)
{
	struct loader loader = {.dictionary = dictionary,
	                        .recipe = recipe,
	                        .account = {observer, recipe},
	                        .error = error};
	if (!string_replace(&dictionary->name, recipe->name, error) ||
	    !spelling_init(&dictionary->spelling, &recipe->spelling, error) ||
	    !read_words(&loader) || !read_common(&loader) || !read_hidden(&loader)) {
		word_set_free(&loader.words);
		free(loader.tiers);
		return false;
	}
	const unsigned moves = recipe->moves != 0 ? recipe->moves : MOVE_CHANGE;
	dictionary->checksum = checksum_of(&loader.words, loader.tiers, moves);
	dictionary->graph = graph_build(&loader.words, loader.tiers, moves);
	if (!dictionary->graph)
		return error_set(error, ERROR_INTERNAL, "out of memory while indexing %s",
		                 recipe->lists[LIST_WORDS].items[0].path);
	account_remark(&loader.account, REMARK_ACCOUNT,
	               "%zu words, %zu common, %zu hidden, checksum %016" PRIx64,
	               dictionary->graph->words.count, dictionary->common, dictionary->hidden,
	               dictionary->checksum);
	return true;
}

void dictionary_free(struct dictionary *dictionary)
{
	free(dictionary->name);
	spelling_free(&dictionary->spelling);
	graph_free(dictionary->graph);
}
