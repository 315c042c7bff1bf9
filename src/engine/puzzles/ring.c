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
static int compare_places(const void *left, const void *right, void *graph)
{
	const struct placed_word *a = left;
	const struct placed_word *b = right;
	if (a->place != b->place)
		return ORDER(a->place, b->place);
	return text_compare(graph_word(graph, a->word), graph_word(graph, b->word));
}

bool ring_sort(struct ring *ring, const struct graph *graph, struct budget *budget)
{
	return budget_sort(budget, ring->words, ring->count, sizeof *ring->words, compare_places,
	                   (void *)graph);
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
