#include "puzzles.h"

bool ring_add(struct ring *ring, const struct graph *graph, word_id word, uint64_t seed)
{
	if (!ARRAY_RESERVE(ring->words, ring->capacity, ring->count + 1))
		return false;
	ring->words[ring->count++] =
		(struct placed_word){(uint32_t)text_hash(graph_word(graph, word), seed), word};
	return true;
}

/* Ties go by text, since ids change with the dictionary. */
static bool precedes(const struct graph *graph, struct placed_word a, struct placed_word b)
{
	if (a.place != b.place)
		return a.place < b.place;
	return text_compare(graph_word(graph, a.word), graph_word(graph, b.word)) < 0;
}

static size_t arc_of(struct placed_word word, size_t arcs)
{
	return hash_below((uint64_t)word.place << 32, arcs);
}

/* Hashes are spread evenly, so dealing them into short arcs leaves little for an insertion sort to
 * do. With budget_sort, a first puzzle on wpolish takes four times as long. */
bool ring_sort(struct ring *ring, const struct graph *graph, struct budget *budget)
{
	const size_t arcs = ring->count / 4 + 1;
	uint32_t *ends = array_new_dense(arcs + 1, sizeof *ends);
	struct placed_word *sorted = array_new_dense(ring->count, sizeof *sorted);
	bool ok = ends && sorted;
	for (size_t i = 0; ok && i < ring->count; i++)
		ends[arc_of(ring->words[i], arcs) + 1]++;
	for (size_t arc = 1; ok && arc < arcs; arc++)
		ends[arc] += ends[arc - 1];
	for (size_t i = 0; ok && i < ring->count; i++) {
		sorted[ends[arc_of(ring->words[i], arcs)]++] = ring->words[i];
		ok = budget_spend(budget, UNITS_PER_MERGED);
	}
	for (size_t i = 0; ok && i < ring->count; i++) {
		size_t at = i;
		for (; at > 0 && precedes(graph, sorted[i], ring->words[at - 1]); at--)
			ring->words[at] = ring->words[at - 1];
		ring->words[at] = sorted[i];
		ok = budget_spend(budget, UNITS_PER_MERGED);
	}
	array_free(ends);
	array_free(sorted);
	return ok;
}

void ring_free(struct ring *ring)
{
	array_free(ring->words);
	array_free(ring->skips);
	*ring = (struct ring){0};
}

bool ring_restore(struct ring *ring)
{
	array_free(ring->skips);
	ring->skips = array_new(ring->count + 1, sizeof *ring->skips);
	ring->left = ring->count;
	return ring->skips != NULL;
}

/* Returns `count` if all from there on are removed. Each walk halves the next, as in union-find. */
static size_t first_left(uint32_t *skips, size_t index)
{
	while (skips[index] > 0) {
		skips[index] += skips[index + skips[index]];
		index += skips[index];
	}
	return index;
}

size_t ring_find(struct ring *ring, uint32_t point)
{
	size_t low = 0;
	for (size_t high = ring->count; low < high;) {
		const size_t middle = low + (high - low) / 2;
		if (ring->words[middle].place < point)
			low = middle + 1;
		else
			high = middle;
	}
	const size_t index = first_left(ring->skips, low);
	if (index < ring->count)
		return index;
	return first_left(ring->skips, 0);
}

void ring_remove(struct ring *ring, size_t index)
{
	ring->skips[index] = 1;
	ring->left--;
}
