/* Finds a graph's components, and numbers its words by them. */
#include "build.h"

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

void components_join(struct build *build, size_t length)
{
	const struct length_bucket *bucket = &build->draft->words.by_length[length];
	word_id *const parents = build->ids;
	const word_id end = bucket->first_ordinal + (word_id)bucket->count;
	for (word_id ordinal = bucket->first_ordinal; ordinal < end; ordinal++)
		parents[ordinal] = ordinal;
	join_all(parents, &build->links[length]);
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

/* A counting sort of the components by falling size. Turns each ordinal's entry of `parents` into
 * its id. `by_root` is zeroed scratch. */
static bool choose_ids(struct graph *graph, word_id *parents, uint32_t *by_root, size_t count)
{
	uint32_t largest = 1;
	for (word_id ordinal = 0; ordinal < count; ordinal++) {
		const word_id root = parents[parents[ordinal]];
		parents[ordinal] = root;
		by_root[root]++;
		largest = MAX(largest, by_root[root]);
	}
	uint32_t *by_size = array_new((size_t)largest + 1, sizeof *by_size);
	if (!by_size)
		return false;
	for (word_id ordinal = 0; ordinal < count; ordinal++)
		by_size[by_root[ordinal]]++;
	const bool ok = list_size_classes(graph, by_size, largest);
	/* A root comes before the rest of its component. Other words have the size 0. */
	for (word_id ordinal = 0; ok && ordinal < count; ordinal++) {
		const uint32_t size = by_root[ordinal];
		by_root[ordinal] = by_size[size];
		by_size[size] += size;
		parents[ordinal] = by_root[parents[ordinal]]++;
	}
	array_free(by_size);
	return ok;
}

struct numbered_word {
	struct text text;
	word_id ordinal;
};

static int compare_words(const void *a, const void *b)
{
	return text_compare(((const struct numbered_word *)a)->text,
	                    ((const struct numbered_word *)b)->text);
}

/* Where a component has several lengths, the order of ordinals is not that of bytes. */
static bool sort_by_bytes(struct build *build)
{
	const size_t linked = build->graph->linked_count;
	struct numbered_word *words = array_new_dense(linked, sizeof *words);
	if (!words)
		return false;
	for (struct word_cursor at = {.buckets = &build->draft->words}; word_cursor_next(&at);)
		if (build->ids[at.ordinal] < linked)
			words[build->ids[at.ordinal]] = (struct numbered_word){at.word, at.ordinal};
	for (word_id id = 0, size; id < linked; id += size) {
		size = graph_component_of(build->graph, id).size;
		qsort(words + id, size, sizeof *words, compare_words);
	}
	for (word_id id = 0; id < linked; id++)
		build->ids[words[id].ordinal] = id;
	array_free(words);
	return true;
}

bool components_arrange(struct build *build)
{
	const size_t count = build->draft->words.count;
	for (size_t length = 0; length < build->lengths && (build->graph->moves & MOVE_ADD_REMOVE);
	     length++)
		components_join(build, length);
	uint32_t *by_root = array_new_dense(count, sizeof *by_root);
	if (!by_root)
		return false;
	const bool ok = choose_ids(build->graph, build->ids, by_root, count);
	array_free(by_root);
	if (!ok)
		return false;
	if (!(build->graph->moves & MOVE_ADD_REMOVE))
		return true;
	return sort_by_bytes(build);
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
	/* Most questions are about the largest: 2% of a query's instructions. */
	if (id < run->size)
		return *run;
	for (size_t count = graph->size_class_count; count > 1; count -= count / 2)
		run += run[count / 2].first <= id ? count / 2 : 0;
	/* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no component is empty. */
	const uint32_t place = (id - run->first) / run->size;
	return (struct component){run->first + place * run->size, run->size, run->index + place};
}
