/* This builds the graph of a request that brings its own list, in words=. A reply can depend only
 * on the words that its ends reach, and those are often few, so the others are not indexed. */
#include "own_list.h"

#include "call.h"
#include "ladder/base/utf8.h"

#include <pthread.h>

enum {
	ENDS = 2,
	/* Ends that reach more than this tend to reach most of the list. */
	FEW = 32,
};

/* A request's own list is spelled as by a dictionary with no keys set. Only that dictionary's
 * `spelling` and `longest` are used. */
static struct spelling default_spelling;
static const struct dictionary with_default_keys = {.spelling = &default_spelling,
                                                    .longest = WORD_MAX_LETTERS};

static void learn_spelling(void)
{
	struct error none; /* The default rules cannot fail. */
	spelling_init(&default_spelling, &(struct spelling_rules){0}, &none);
}

struct entry {
	uint64_t packed;
	struct text raw;
};

/* Adds a letter to a packed word, where seven bits of each letter get a byte. The ninth letter
 * shares the byte of the first, and so on. */
static uint64_t pack(uint64_t packed, char letter)
{
	return (packed << 8 | packed >> 56) ^ (uint64_t)(letter & INT8_MAX);
}

/* Returns whether two packed words differ in one byte at most, as neighbours do. A few others do
 * too, and the index tells them apart. */
static bool may_be_neighbours(uint64_t a, uint64_t b)
{
	const uint64_t top_bits = UINT64_C(0x8080808080808080);
	const uint64_t differing = ((a ^ b) + ~top_bits) & top_bits;
	return (differing & (differing - 1)) == 0;
}

static bool spell_entry(const struct call *call, struct text raw, struct entry *entry)
{
	struct word word;
	if (!call_spell(call, raw, &word))
		return false;
	*entry = (struct entry){.raw = raw};
	for (struct text rest = word_text(&word); rest.size > 0;) {
		const size_t size = word.has_marks ? letter_size(rest)
		                                   : utf8_size_from_lead((uint8_t)*rest.data);
		entry->packed = pack(entry->packed, rest.data[size - 1]);
		rest = text_skip(rest, size);
	}
	return true;
}

/* Reads one entry, up to a comma. Taking a to z as they come saves a fifth of a request's time. */
static bool read_entry(const struct call *call, struct text rest, struct entry *entry)
{
	uint64_t packed = 0;
	size_t size = 0;
	for (; size < rest.size && rest.data[size] >= 'a' && rest.data[size] <= 'z'; size++)
		packed = pack(packed, rest.data[size]);
	if (size == 0 || size > WORD_MAX_LETTERS || (size < rest.size && rest.data[size] != ','))
		return spell_entry(call, text_head(rest, text_find(rest, ',')), entry);
	*entry = (struct entry){packed, text_head(rest, size)};
	return true;
}

/* Fills `entries` with the two ends, and then the words of the list. */
static bool read_entries(const struct call *call, struct entry *entries, size_t *count)
{
	const struct text list = option_text(call->options, OPTION_WORDS);
	struct entry *entry = entries + ENDS;
	for (size_t at = 0; list.size > 0 && at <= list.size; entry++) {
		if (!read_entry(call, text_skip(list, at), entry))
			return false;
		at += entry->raw.size + 1;
	}
	*count = (size_t)(entry - entries);
	budget_charge(&call->space->budget, list.size * UNITS_PER_LISTED_BYTE);
	for (size_t i = 0; i < ENDS; i++)
		if (!spell_entry(call, call->arguments[i], &entries[i]))
			return false;
	return true;
}

/* Moves to the front the entries that the ends may reach, and returns where those stop. */
static size_t spread(struct entry *entries, size_t count, struct budget *budget)
{
	size_t reached = ENDS;
	for (size_t from = 0; from < reached; from++) {
		if (reached > FEW)
			return count;
		budget_charge(budget, count - reached);
		const uint64_t packed = entries[from].packed;
		for (size_t i = reached; i < count; i++) {
			if (!may_be_neighbours(packed, entries[i].packed))
				continue;
			const struct entry found = entries[i];
			entries[i] = entries[reached];
			entries[reached++] = found;
		}
	}
	return reached;
}

static bool fill_draft(const struct call *call, struct entry *entries, struct lexicon_draft *draft)
{
	size_t count;
	if (!read_entries(call, entries, &count))
		return false;
	const size_t reached = spread(entries, count, &call->space->budget);
	if (!budget_spend(&call->space->budget, reached * UNITS_PER_INDEXED_WORD))
		return false;
	for (size_t i = ENDS; i < reached; i++) {
		struct word word;
		spelling_apply(&default_spelling, entries[i].raw, &word);
		if (!length_buckets_add(&draft->words, &word))
			return false;
	}
	if (!length_buckets_settle(&draft->words))
		return false;
	return lexicon_draft_seal(draft);
}

bool own_list_open(struct call *call)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, learn_spelling);
	call->dictionary = &with_default_keys;
	const size_t most_words = option_text(call->options, OPTION_WORDS).size / 2 + 1;
	struct entry *entries = array_new(ENDS + most_words, sizeof *entries);
	struct lexicon_draft draft = {0};
	if (entries && fill_draft(call, entries, &draft))
		call->rows->own_graph = graph_build(&draft, MOVE_CHANGE);
	array_free(entries);
	lexicon_draft_free(&draft);
	call->graph = call->rows->own_graph;
	return call->graph != NULL;
}
