/* This finds the words that another gives by losing a letter, as cold gives old and cod.
 *
 * Few removals give a word. So each is first held against a filter by its hash, which takes one
 * multiplication, and only those that pass are spelled and looked up. That nearly halves the time
 * that wpolish takes to load with this move. */
#include "build.h"

struct shorter_words {
	struct word_set set;
	uint64_t *filter; /* Each word sets two bits of one cell. */
	size_t cells;
	uint64_t powers[WORD_MAX_BYTES + 1]; /* These are the powers of the hash's base. */
};

/* This is a word taken apart, with the hash of each of its beginnings, by their size in bytes. */
struct hashed_word {
	struct letters letters;
	uint64_t heads[WORD_MAX_BYTES + 1];
	size_t size;
};

static void hash_word(struct hashed_word *hashed, struct text word, uint64_t base)
{
	letters_split(&hashed->letters, word, moves_finals(MOVE_ADD_REMOVE));
	hashed->size = word.size;
	hashed->heads[0] = 0;
	for (size_t i = 0; i < word.size; i++)
		hashed->heads[i + 1] = hashed->heads[i] * base + (uint8_t)hashed->letters.bytes[i];
}

/* Returns the hash of the word without its bytes from `from` up to `to`. */
static uint64_t hash_without(const struct hashed_word *word, const uint64_t *powers, size_t from,
                             size_t to)
{
	const uint64_t change = (word->heads[from] - word->heads[to]) * powers[word->size - to];
	return word_table_scatter((struct piece_hash){.value = word->heads[word->size] + change});
}

static bool learn(struct shorter_words *shorter, const struct length_bucket *bucket)
{
	enum { WORDS_PER_CELL = 4 };
	const uint64_t base = piece_hash_of(text_of("a")).scale;
	shorter->powers[0] = 1;
	for (size_t i = 1; i < COUNT_OF(shorter->powers); i++)
		shorter->powers[i] = shorter->powers[i - 1] * base;
	shorter->cells = bucket->count / WORDS_PER_CELL + 1;
	shorter->filter = array_new(shorter->cells, sizeof *shorter->filter);
	if (!shorter->filter)
		return false;
	if (!word_set_expect(&shorter->set, bucket->count))
		return false;
	for (size_t i = 0; i < bucket->count; i++) {
		const struct text text = length_bucket_word(bucket, i);
		struct hashed_word word;
		hash_word(&word, text, base);
		const uint64_t hash = hash_without(&word, shorter->powers, 0, 0);
		shorter->filter[hash_below(hash, shorter->cells)] |= word_table_filter_bits(hash);
		if (word_set_add(&shorter->set, text) == NO_WORD)
			return false;
	}
	return true;
}

/* Returns a bit for each letter whose removal may give a word. No branch depends on the filter. */
static uint64_t likely_removals(const struct shorter_words *shorter, const struct hashed_word *word)
{
	const uint16_t *const starts = word->letters.starts;
	uint64_t likely = 0;
	for (size_t at = 0; at < word->letters.count; at++) {
		const uint64_t hash =
			hash_without(word, shorter->powers, starts[at], starts[at + 1]);
		const uint64_t missing = word_table_filter_bits(hash) &
		                         ~shorter->filter[hash_below(hash, shorter->cells)];
		likely |= (uint64_t)(missing == 0) << at;
	}
	return likely;
}

static bool pair_word(const struct grouper *grouper, const struct shorter_words *shorter,
                      word_id index)
{
	const struct length_bucket *bucket = grouper->bucket;
	struct hashed_word word;
	const struct letters *letters = &word.letters;
	hash_word(&word, length_bucket_word(bucket, index), shorter->powers[1]);
	for (uint64_t likely = likely_removals(shorter, &word); likely != 0; likely &= likely - 1) {
		const size_t at = (size_t)__builtin_ctzll(likely);
		/* Losing either of a doubled letter gives the same word. */
		if (at > 0 && text_equal(letters_at(letters, at), letters_at(letters, at - 1)))
			continue;
		struct edit edit;
		const word_id found = word_set_find(
			&shorter->set, edit_spell(&edit, letters, at, at + 1, text_of("")));
		if (found == NO_WORD)
			continue;
		if (!id_list_reserve(&grouper->links->pairs, 2))
			return false;
		links_add_pair(grouper->links, bucket->first_ordinal + index,
		               bucket[-1].first_ordinal + found);
	}
	return true;
}

bool removals_pair(const struct grouper *grouper)
{
	struct shorter_words shorter = {0};
	bool ok = learn(&shorter, grouper->bucket - 1);
	for (word_id index = 0; ok && index < grouper->bucket->count; index++)
		ok = pair_word(grouper, &shorter, index);
	word_set_free(&shorter.set);
	array_free(shorter.filter);
	return ok;
}
