/* Words of one length are hashed as a sum with a term for each letter. Taking one term away then
 * gives, in a step, a key shared by the words that differ only at that position. */
#include "groups.h"

#include "moves.h"

#include <stdlib.h>

enum {
	ANY_ORDER = WORD_MAX_LETTERS
}; /* in place of a position: group anagrams */

/* The words of one length. A "row" is a word's place among them. */
struct cohort {
	size_t length;
	size_t count;
	word_id *words;
	uint32_t *letters; /* letter numbers, position by position: [position * count + row] */
	uint64_t *sums;
	uint64_t *keys;

	uint8_t *sieve; /* two bits a key: seen, and seen again */
	size_t sieve_bytes;
	uint32_t *suspects; /* rows whose key may be shared */
	uint32_t *slots;    /* hash table of each group's latest row + 1 */
	uint32_t *previous; /* by row: the row before it in its group + 1 */
};

/* Numbers letters through the graph's set, remembering those of one and two bytes. */
struct numbering {
	struct word_set *letters;
	uint32_t short_letters[1 << 13]; /* number + 1 */
};

static inline word_id number_letter(struct numbering *numbering, struct text letter)
{
	if (letter.size > 2)
		return word_set_add(numbering->letters, letter);
	const unsigned first = (uint8_t)letter.data[0];
	const unsigned last = (uint8_t)letter.data[letter.size - 1];
	uint32_t *known = &numbering->short_letters[(first & 0x1f) << 8 | last];
	if (*known == 0)
		*known = word_set_add(numbering->letters, letter) + 1;
	return *known - 1;
}

static inline uint64_t hash_term(uint32_t letter, size_t position)
{
	const uint64_t product = ((uint64_t)letter << 7 | position) * UINT64_C(0x9e3779b97f4a7c15);
	return (product ^ product >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

static bool spell_out(struct cohort *cohort, const struct graph *graph, struct numbering *numbering)
{
	for (size_t row = 0; row < cohort->count; row++) {
		struct letters letters;
		letters_split(&letters, graph_word(graph, cohort->words[row]));
		uint64_t sum = 0;
		for (size_t position = 0; position < letters.count; position++) {
			const word_id letter =
				number_letter(numbering, letters_at(&letters, position));
			if (letter == NO_WORD)
				return false;
			cohort->letters[position * cohort->count + row] = letter;
			sum += hash_term(letter, position);
		}
		cohort->sums[row] = sum;
	}
	return true;
}

static void make_keys(struct cohort *cohort, const struct graph *graph, size_t position)
{
	if (position != ANY_ORDER) {
		const uint32_t *letters = cohort->letters + position * cohort->count;
		for (size_t row = 0; row < cohort->count; row++)
			cohort->keys[row] = cohort->sums[row] - hash_term(letters[row], position);
		return;
	}
	for (size_t row = 0; row < cohort->count; row++) {
		struct letters letters;
		letters_split(&letters, graph_word(graph, cohort->words[row]));
		cohort->keys[row] = moves_anagram_hash(&letters);
	}
}

static size_t scale(uint64_t key, size_t range)
{
	return (size_t)(((key >> 32) * range) >> 32);
}

/* Most keys are unique. A sieve small enough for the cache rules them out before any real hashing.
 * Returns the number of suspects. */
static size_t sift(struct cohort *cohort)
{
	const uint64_t *const keys = cohort->keys;
	uint8_t *const sieve = cohort->sieve;
	const size_t bytes = cohort->sieve_bytes;
	const size_t rows = cohort->count;
	memset(sieve, 0, bytes);
	for (size_t row = 0; row < rows; row++) {
		uint8_t *cell = &sieve[scale(keys[row], bytes)];
		const unsigned seen = 1U << (keys[row] >> 30 & 3);
		*cell = (uint8_t)(*cell | seen | (*cell & seen) << 4);
	}
	size_t count = 0;
	for (size_t row = 0; row < rows; row++) {
		cohort->suspects[count] = (uint32_t)row;
		count += sieve[scale(keys[row], bytes)] >> (4 + (keys[row] >> 30 & 3)) & 1U;
	}
	return count;
}

/* Equal keys are only evidence. */
static bool belong_together(const struct cohort *cohort, const struct graph *graph, size_t a,
                            size_t b, size_t position)
{
	if (cohort->keys[a] != cohort->keys[b])
		return false;
	if (position == ANY_ORDER)
		return moves_connect(MOVE_ANAGRAM, graph_word(graph, cohort->words[a]),
		                     graph_word(graph, cohort->words[b]));
	for (size_t i = 0; i < cohort->length; i++)
		if (i != position && cohort->letters[i * cohort->count + a] !=
		                             cohort->letters[i * cohort->count + b])
			return false;
	return true;
}

static bool add_chain(const struct cohort *cohort, uint32_t latest, struct id_list *groups)
{
	const size_t head = groups->count;
	if (!id_list_add(groups, 0))
		return false;
	for (uint32_t link = latest; link != 0; link = cohort->previous[link - 1])
		if (!id_list_add(groups, cohort->words[link - 1]))
			return false;
	groups->ids[head] = (uint32_t)(groups->count - head - 1);
	return true;
}

static bool group_at(struct cohort *cohort, const struct graph *graph, size_t position,
                     struct id_list *groups)
{
	make_keys(cohort, graph, position);
	const size_t suspect_count = sift(cohort);
	const size_t slot_count = 2 * suspect_count;
	memset(cohort->slots, 0, slot_count * sizeof *cohort->slots);
	for (size_t i = 0; i < suspect_count; i++) {
		const uint32_t row = cohort->suspects[i];
		size_t at = scale(cohort->keys[row], slot_count);
		while (cohort->slots[at] != 0 &&
		       !belong_together(cohort, graph, cohort->slots[at] - 1, row, position))
			at = at + 1 < slot_count ? at + 1 : 0;
		cohort->previous[row] = cohort->slots[at];
		cohort->slots[at] = row + 1;
	}
	for (size_t at = 0; at < slot_count; at++) {
		const uint32_t latest = cohort->slots[at];
		if (latest != 0 && cohort->previous[latest - 1] != 0 &&
		    !add_chain(cohort, latest, groups))
			return false;
	}
	return true;
}

static bool group_cohort(struct cohort *cohort, struct graph *graph, struct numbering *numbering,
                         struct id_list *groups)
{
	cohort->sieve_bytes = 4 * cohort->count;
	if (!spell_out(cohort, graph, numbering))
		return false;
	if (graph->moves & MOVE_CHANGE)
		for (size_t position = 0; position < cohort->length; position++)
			if (!group_at(cohort, graph, position, groups))
				return false;
	return !(graph->moves & MOVE_ANAGRAM) || group_at(cohort, graph, ANY_ORDER, groups);
}

/* Sizes the cohort's arrays once, for the largest. */
static bool cohort_allocate(struct cohort *cohort, const size_t counts[WORD_MAX_LETTERS + 1])
{
	size_t rows = 0;
	size_t letters = 0;
	for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
		rows = counts[length] > rows ? counts[length] : rows;
		letters = counts[length] * length > letters ? counts[length] * length : letters;
	}
	cohort->words = array_new_dense(rows + 1, sizeof *cohort->words);
	cohort->letters = array_new_dense(letters, sizeof *cohort->letters);
	cohort->sums = array_new_dense(rows, sizeof *cohort->sums);
	cohort->keys = array_new_dense(rows, sizeof *cohort->keys);
	cohort->sieve = array_new_dense(rows, 4);
	cohort->suspects = array_new_dense(rows, sizeof *cohort->suspects);
	cohort->slots = array_new_dense(2 * rows, sizeof *cohort->slots);
	cohort->previous = array_new_dense(rows, sizeof *cohort->previous);
	return cohort->words && cohort->letters && cohort->sums && cohort->keys && cohort->sieve &&
	       cohort->suspects && cohort->slots && cohort->previous;
}

static void cohort_free(struct cohort *cohort)
{
	free(cohort->words);
	free(cohort->letters);
	free(cohort->sums);
	free(cohort->keys);
	free(cohort->sieve);
	free(cohort->suspects);
	free(cohort->slots);
	free(cohort->previous);
}

static bool group_equal_lengths(struct graph *graph, struct id_list *groups)
{
	const size_t word_count = graph->words.count;
	size_t counts[WORD_MAX_LETTERS + 1] = {0};
	uint8_t *lengths = array_new_dense(word_count, sizeof *lengths);
	if (!lengths)
		return false;
	for (word_id id = 0; id < word_count; id++) {
		lengths[id] = (uint8_t)letters_count(graph_word(graph, id));
		counts[lengths[id]]++;
	}

	struct numbering numbering = {.letters = &graph->letters};
	struct cohort cohort = {0};
	bool ok = cohort_allocate(&cohort, counts);
	for (size_t length = 1; ok && length <= WORD_MAX_LETTERS; length++) {
		if (counts[length] == 0)
			continue;
		graph->has_length[length] = true;
		size_t count = 0;
		for (word_id id = 0; id < word_count; id++) {
			cohort.words[count] = id;
			count += lengths[id] == length;
		}
		cohort.length = length;
		cohort.count = count;
		ok = group_cohort(&cohort, graph, &numbering, groups);
	}
	cohort_free(&cohort);
	free(lengths);
	return ok;
}

static bool pair_with_shorter_words(const struct graph *graph, struct id_list *groups)
{
	for (word_id id = 0; id < graph->words.count; id++) {
		struct letters letters;
		letters_split(&letters, graph_word(graph, id));
		for (size_t at = 0; at < letters.count; at++) {
			if (at > 0 &&
			    text_equal(letters_at(&letters, at), letters_at(&letters, at - 1)))
				continue;
			const word_id shorter =
				moves_find_edited(&graph->words, &letters, at, at + 1, text_of(""));
			const word_id pair[] = {2, id, shorter};
			if (shorter != NO_WORD &&
			    !id_list_extend(groups, (struct id_span){pair, COUNT_OF(pair)}))
				return false;
		}
	}
	return true;
}

bool groups_find(struct graph *graph, struct id_list *groups)
{
	return group_equal_lengths(graph, groups) &&
	       (!(graph->moves & MOVE_ADD_REMOVE) || pair_with_shorter_words(graph, groups));
}
