#include "groups.h"

#include "letter_matrix.h"
#include "moves.h"

#include <stdlib.h>

enum {
	ANY_ORDER = WORD_MAX_LETTERS, /* in place of a position: group anagrams */
	SIEVE_BYTES_PER_ROW = 4,
};

/* Groups a run of a matrix's rows by key. Its arrays are indexed from the run's start. */
struct grouper {
	const struct graph *graph;
	const struct letter_matrix *matrix;
	struct id_list *groups;
	size_t first_row;
	size_t count;
	size_t position;

	uint64_t *keys;
	uint8_t *sieve;     /* two bits a key: seen, and seen again */
	uint32_t *suspects; /* those whose key may be shared */
	uint32_t *slots;    /* hash table of each group's latest member + 1 */
	uint32_t *previous; /* the member before, in the same group, + 1 */
};

static word_id word_at(const struct grouper *grouper, size_t index)
{
	return grouper->matrix->first + (word_id)(grouper->first_row + index);
}

static void make_keys(const struct grouper *grouper)
{
	const struct letter_matrix *matrix = grouper->matrix;
	const size_t count = grouper->count;
	uint64_t *const keys = grouper->keys;
	if (grouper->position == ANY_ORDER) {
		for (size_t i = 0; i < count; i++) {
			struct letters letters;
			letters_split(&letters, graph_word(grouper->graph, word_at(grouper, i)));
			keys[i] = moves_anagram_hash(&letters);
		}
		return;
	}
	const uint32_t *letters =
		matrix->by_position + grouper->position * matrix->count + grouper->first_row;
	const uint64_t *sums = matrix->sums + grouper->first_row;
	const uint64_t weight = matrix->weights[grouper->position];
	for (size_t i = 0; i < count; i++)
		keys[i] = sums[i] - letters[i] * weight;
}

static size_t scale(uint64_t key, size_t range)
{
	return (size_t)(((key >> 32) * range) >> 32);
}

/* Most keys are unique, and a sieve rules them out without a branch. Returns how many are left. */
static size_t sift(const struct grouper *grouper)
{
	const uint64_t *const keys = grouper->keys;
	uint8_t *const sieve = grouper->sieve;
	uint32_t *const suspects = grouper->suspects;
	const size_t count = grouper->count;
	const size_t bytes = SIEVE_BYTES_PER_ROW * count;
	memset(sieve, 0, bytes);
	for (size_t i = 0; i < count; i++) {
		uint8_t *cell = &sieve[scale(keys[i], bytes)];
		const unsigned seen = 1U << (keys[i] >> 30 & 3);
		*cell = (uint8_t)(*cell | seen | (*cell & seen) << 4);
	}
	size_t left = 0;
	for (size_t i = 0; i < count; i++) {
		suspects[left] = (uint32_t)i;
		left += (unsigned)sieve[scale(keys[i], bytes)] >> (4 + (keys[i] >> 30 & 3)) & 1U;
	}
	return left;
}

/* Equal keys are only evidence. */
static bool belong_together(const struct grouper *grouper, size_t a, size_t b)
{
	const struct letter_matrix *matrix = grouper->matrix;
	if (grouper->keys[a] != grouper->keys[b])
		return false;
	if (grouper->position == ANY_ORDER)
		return moves_connect(MOVE_ANAGRAM, graph_word(grouper->graph, word_at(grouper, a)),
		                     graph_word(grouper->graph, word_at(grouper, b)));
	const uint32_t *left = matrix->by_row + (grouper->first_row + a) * matrix->length;
	const uint32_t *right = matrix->by_row + (grouper->first_row + b) * matrix->length;
	size_t differences = 0;
	for (size_t position = 0; position < matrix->length; position++)
		differences += left[position] != right[position];
	return differences == 1 && left[grouper->position] != right[grouper->position];
}

/* Takes the chain apart as it goes, so that no earlier member is taken for a group's latest. */
static bool add_chain(const struct grouper *grouper, uint32_t latest)
{
	struct id_list *groups = grouper->groups;
	const size_t head = groups->count;
	if (!id_list_add(groups, 0))
		return false;
	for (uint32_t link = latest + 1; link != 0;) {
		const uint32_t member = link - 1;
		if (!id_list_add(groups, word_at(grouper, member)))
			return false;
		link = grouper->previous[member];
		grouper->previous[member] = 0;
	}
	groups->ids[head] = (uint32_t)(groups->count - head - 1);
	return true;
}

static bool group_run(struct grouper *grouper, size_t first_row, size_t count, size_t position)
{
	grouper->first_row = first_row;
	grouper->count = count;
	grouper->position = position;
	make_keys(grouper);
	const size_t suspect_count = sift(grouper);
	const size_t slot_count = 2 * suspect_count;
	uint32_t *const slots = grouper->slots;
	memset(slots, 0, slot_count * sizeof *slots);
	for (size_t i = 0; i < suspect_count; i++) {
		const uint32_t suspect = grouper->suspects[i];
		size_t at = scale(grouper->keys[suspect], slot_count);
		while (slots[at] != 0 && !belong_together(grouper, slots[at] - 1, suspect))
			at = at + 1 < slot_count ? at + 1 : 0;
		grouper->previous[suspect] = slots[at];
		slots[at] = suspect + 1;
	}
	for (size_t i = suspect_count; i-- > 0;)
		if (grouper->previous[grouper->suspects[i]] != 0 &&
		    !add_chain(grouper, grouper->suspects[i]))
			return false;
	return true;
}

static bool group_matrix(struct grouper *grouper, const word_id buckets[INITIALS + 1])
{
	const struct letter_matrix *matrix = grouper->matrix;
	if ((grouper->graph->moves & MOVE_ANAGRAM) &&
	    !group_run(grouper, 0, matrix->count, ANY_ORDER))
		return false;
	if (!(grouper->graph->moves & MOVE_CHANGE))
		return true;
	/* A change at any later position keeps the initial, so the work stays on one bucket. */
	for (size_t initial = 0; initial < INITIALS; initial++) {
		const size_t count = buckets[initial + 1] - buckets[initial];
		for (size_t position = 1; count > 1 && position < matrix->length; position++)
			if (!group_run(grouper, buckets[initial] - matrix->first, count, position))
				return false;
	}
	return group_run(grouper, 0, matrix->count, 0);
}

static bool group_equal_lengths(struct graph *graph, const struct length_buckets *buckets,
                                struct id_list *groups)
{
	struct letter_matrix matrix;
	bool ok = letter_matrix_init(&matrix, buckets);
	const size_t rows = matrix.most_rows;
	struct grouper grouper = {
		.graph = graph,
		.matrix = &matrix,
		.groups = groups,
		.keys = array_new_dense(rows, sizeof *grouper.keys),
		.sieve = array_new_dense(rows, SIEVE_BYTES_PER_ROW),
		.suspects = array_new_dense(rows, sizeof *grouper.suspects),
		.slots = array_new_dense(2 * rows, sizeof *grouper.slots),
		.previous = array_new_dense(rows, sizeof *grouper.previous),
	};
	ok = ok && grouper.keys && grouper.sieve && grouper.suspects && grouper.slots &&
	     grouper.previous;
	for (size_t length = 1; ok && length <= WORD_MAX_LETTERS; length++) {
		graph->has_length[length] = length_buckets_count(buckets, length) > 0;
		ok = letter_matrix_spell(&matrix, graph, buckets, length) &&
		     group_matrix(&grouper, length_buckets_of(buckets, length));
	}
	free(grouper.keys);
	free(grouper.sieve);
	free(grouper.suspects);
	free(grouper.slots);
	free(grouper.previous);
	letter_matrix_free(&matrix);
	return ok;
}

static bool pair_with_shorter_words(const struct graph *graph, struct id_list *groups)
{
	for (word_id id = 0; id < graph->lexicon.words.count; id++) {
		struct letters letters;
		letters_split(&letters, graph_word(graph, id));
		for (size_t at = 0; at < letters.count; at++) {
			if (at > 0 &&
			    text_equal(letters_at(&letters, at), letters_at(&letters, at - 1)))
				continue;
			const word_id shorter =
				moves_find_without(&graph->lexicon.words, &letters, at);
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
	struct length_buckets buckets;
	return length_buckets_arrange(&buckets, graph) &&
	       group_equal_lengths(graph, &buckets, groups) &&
	       (!(graph->moves & MOVE_ADD_REMOVE) || pair_with_shorter_words(graph, groups));
}
