/* Finds a graph's components, and numbers its words by them. */
#include "layout.h"

#include <stdlib.h>

static word_id find_root(word_id *parents, word_id word)
{
	while (parents[word] != word) {
		parents[word] = parents[parents[word]];
		word = parents[word];
	}
	return word;
}

/* Union-find. A word's parent is never above it. */
static inline void join(word_id *parents, word_id a, word_id b)
{
	a = find_root(parents, a);
	b = find_root(parents, b);
	parents[a > b ? a : b] = a > b ? b : a;
}

static void join_all(word_id *parents, const struct links *links)
{
	for (size_t i = 0; i < links->pairs.count; i += 2)
		join(parents, links->pairs.ids[i], links->pairs.ids[i + 1]);
	for (struct id_span rest = id_list_span(&links->groups), group; groups_next(&rest, &group);)
		for (size_t i = 1; i < group.count; i++)
			join(parents, group.ids[0], group.ids[i]);
}

void components_join(struct layout *layout, size_t length)
{
	const struct length_bucket *bucket = &layout->draft->words.by_length[length];
	word_id *const parents = layout->ids;
	const word_id end = bucket->first_rank + (word_id)bucket->count;
	for (word_id rank = bucket->first_rank; rank < end; rank++)
		parents[rank] = rank;
	join_all(parents, &layout->links[length]);
}

/* Turns each entry of `by_size` from a number of components into the id where they start. */
static bool list_size_classes(struct graph *graph, uint32_t *by_size, uint32_t largest)
{
	size_t classes = 1;
	for (uint32_t size = 2; size <= largest; size++)
		classes += by_size[size] > 0;
	graph->size_classes = array_new(classes, sizeof *graph->size_classes);
	if (!graph->size_classes)
		return false;
	for (struct component next = {.size = largest}; next.size > 0; next.size--) {
		const uint32_t components = by_size[next.size];
		if (components > 0 || next.size == 1)
			graph->size_classes[graph->size_class_count++] = next;
		by_size[next.size] = next.first;
		next.first += components * next.size;
		next.index += components;
	}
	graph->linked_count = by_size[1];
	return true;
}

/* A counting sort of the components by falling size. Turns each rank's entry of `parents` into its
 * id. `by_root` is zeroed scratch. */
static bool choose_ids(struct graph *graph, word_id *parents, uint32_t *by_root, size_t count)
{
	uint32_t largest = 1;
	for (word_id rank = 0; rank < count; rank++) {
		const uint32_t size = ++by_root[parents[rank] = parents[parents[rank]]];
		largest = size > largest ? size : largest;
	}
	uint32_t *by_size = array_new((size_t)largest + 1, sizeof *by_size);
	for (word_id rank = 0; by_size && rank < count; rank++)
		by_size[by_root[rank]]++;
	const bool ok = by_size && list_size_classes(graph, by_size, largest);
	/* A root comes before the rest of its component. Other words have the size 0. */
	for (word_id rank = 0; ok && rank < count; rank++) {
		const uint32_t size = by_root[rank];
		by_root[rank] = by_size[size];
		by_size[size] += size;
		parents[rank] = by_root[parents[rank]]++;
	}
	free(by_size);
	return ok;
}

struct ranked_word {
	struct text text;
	word_id rank;
};

static int compare_words(const void *a, const void *b)
{
	return text_compare(((const struct ranked_word *)a)->text,
	                    ((const struct ranked_word *)b)->text);
}

/* Where a component has several lengths, the order of ranks is not that of bytes. */
static bool sort_by_bytes(struct layout *layout)
{
	const size_t linked = layout->graph->linked_count;
	struct ranked_word *words = array_new_dense(linked, sizeof *words);
	if (!words)
		return false;
	for (struct word_cursor at = {.buckets = &layout->draft->words}; word_cursor_next(&at);)
		if (layout->ids[at.rank] < linked)
			words[layout->ids[at.rank]] = (struct ranked_word){at.word, at.rank};
	for (word_id id = 0, size; id < linked; id += size) {
		size = graph_component_of(layout->graph, id).size;
		qsort(words + id, size, sizeof *words, compare_words);
	}
	for (word_id id = 0; id < linked; id++)
		layout->ids[words[id].rank] = id;
	free(words);
	return true;
}

bool components_arrange(struct layout *layout)
{
	const size_t count = layout->draft->words.count;
	for (size_t length = 0; length < LENGTHS && (layout->graph->moves & MOVE_ADD_REMOVE);
	     length++)
		components_join(layout, length);
	uint32_t *by_root = array_new_dense(count, sizeof *by_root);
	const bool ok = by_root && choose_ids(layout->graph, layout->ids, by_root, count);
	free(by_root);
	return ok && (!(layout->graph->moves & MOVE_ADD_REMOVE) || sort_by_bytes(layout));
}

struct component graph_component(const struct graph *graph, size_t index)
{
	const struct component *run = graph->size_classes;
	while (run->size > 1 && run[1].index <= index)
		run++;
	return (struct component){run->first + (uint32_t)(index - run->index) * run->size,
	                          run->size, (uint32_t)index};
}

struct component graph_component_of(const struct graph *graph, word_id id)
{
	const struct component *run = graph->size_classes;
	if (id < run->size)
		return *run;
	for (size_t count = graph->size_class_count; count > 1; count -= count / 2)
		run += run[count / 2].first <= id ? count / 2 : 0;
	/* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no component is empty. */
	const uint32_t place = (id - run->first) / run->size;
	return (struct component){run->first + place * run->size, run->size, run->index + place};
}
