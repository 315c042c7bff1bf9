/* This keeps words on a ring by their hashes, and finds the word that a point falls on. */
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

enum {
	PLACE_BITS = 32,
	ARC_BITS = 8,
	ARCS = 1 << ARC_BITS,
	SHORT_ARC = 64, /* An arc of up to this many words is left to the insertion sort. */
};

static size_t arc_of(struct placed_word word, unsigned bits_left)
{
	return (word.place >> (bits_left - ARC_BITS)) % ARCS;
}

/* Deals words whose places differ only in the last `bits_left` into arcs, and each long arc again.
 * This is a radix sort by swaps, since a copy of a large ring would double a request's memory. */
static bool deal(struct placed_word *words, size_t count, unsigned bits_left, struct budget *budget)
{
	if (count <= SHORT_ARC || bits_left == 0)
		return true;
	size_t sizes[ARCS] = {0};
	for (size_t i = 0; i < count; i++)
		sizes[arc_of(words[i], bits_left)]++;
	size_t next[ARCS] = {0}; /* This is where each arc's next word goes. */
	for (size_t arc = 1; arc < ARCS; arc++)
		next[arc] = next[arc - 1] + sizes[arc - 1];

	for (size_t arc = 0, start = 0; arc < ARCS; start += sizes[arc++]) {
		while (next[arc] < start + sizes[arc]) {
			const size_t from = next[arc];
			const struct placed_word word = words[from];
			const size_t to = next[arc_of(word, bits_left)]++;
			words[from] = words[to];
			words[to] = word;
			if (!budget_spend(budget, UNITS_PER_MERGED))
				return false;
		}
		if (!deal(words + start, sizes[arc], bits_left - ARC_BITS, budget))
			return false;
	}
	return true;
}

/* Hashes are spread evenly, so dealing them into short arcs leaves little for an insertion sort to
 * do. With budget_sort, a first puzzle on wpolish takes four times as long. */
bool ring_sort(struct ring *ring, const struct graph *graph, struct budget *budget)
{
	if (!deal(ring->words, ring->count, PLACE_BITS, budget))
		return false;
	for (size_t i = 1; i < ring->count; i++) {
		const struct placed_word word = ring->words[i];
		size_t at = i;
		for (; at > 0 && precedes(graph, word, ring->words[at - 1]); at--)
			ring->words[at] = ring->words[at - 1];
		ring->words[at] = word;
		if (!budget_spend(budget, UNITS_PER_MERGED))
			return false;
	}
	return true;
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

/* Returns the first index from `index` on whose word is left, or the ring's count if there is none.
 * Each walk halves the next, as in union-find. */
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
