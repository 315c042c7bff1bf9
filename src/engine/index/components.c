#include "components.h"

#include "groups.h"

#include <stdlib.h>

static word_id find_root(word_id *parents, word_id word)
{
	while (parents[word] != word) {
		parents[word] = parents[parents[word]];
		word = parents[word];
	}
	return word;
}

/* Union-find. Each word ends up pointing at the lowest id of its component. */
static void find_roots(word_id *roots, size_t count, struct id_span groups)
{
	for (word_id word = 0; word < count; word++)
		roots[word] = word;
	for (struct id_span group; groups_next(&groups, &group);) {
		for (size_t i = 1; i < group.count; i++) {
			const word_id a = find_root(roots, group.ids[0]);
			const word_id b = find_root(roots, group.ids[i]);
			roots[a > b ? a : b] = a > b ? b : a;
		}
	}
	for (word_id word = 0; word < count; word++)
		roots[word] = roots[roots[word]];
}

/* A counting sort of the components by falling size. Turns each root's entry of `sizes` into its
 * component's first id, and records those. */
static bool place_components(struct graph *graph, uint32_t *sizes)
{
	const size_t count = graph->lexicon.words.count;
	uint32_t largest = 1;
	for (size_t root = 0; root < count; root++) {
		largest = sizes[root] > largest ? sizes[root] : largest;
		graph->component_count += sizes[root] > 1;
	}
	uint32_t *by_size = array_new((size_t)largest + 1, sizeof *by_size);
	graph->component_starts = array_new(graph->component_count + 1, sizeof(word_id));
	if (!by_size || !graph->component_starts) {
		free(by_size);
		return false;
	}
	for (size_t root = 0; root < count; root++)
		by_size[sizes[root]]++;

	word_id next = 0;
	size_t index = 0;
	for (uint32_t size = largest; size > 1; size--) {
		const uint32_t components = by_size[size];
		by_size[size] = next;
		for (uint32_t i = 0; i < components; i++, next += size)
			graph->component_starts[index++] = next;
	}
	by_size[1] = graph->component_starts[index] = next;
	graph->linked_count = next;

	for (size_t root = 0; root < count; root++) {
		const uint32_t size = sizes[root];
		sizes[root] = by_size[size];
		by_size[size] += size;
	}
	free(by_size);
	return true;
}

/* Fills `new_ids`. It and `order` are as long as the graph has words, and zeroed. */
static bool choose_ids(struct graph *graph, struct id_span groups, word_id *new_ids, word_id *order)
{
	const size_t count = graph->lexicon.words.count;
	word_id *roots = array_new_dense(count, sizeof *roots);
	if (!roots)
		return false;
	find_roots(roots, count, groups);

	uint32_t *const by_root = new_ids;
	for (word_id word = 0; word < count; word++)
		by_root[roots[word]]++;
	const bool placed = place_components(graph, by_root);
	for (word_id word = 0; placed && word < count; word++)
		order[by_root[roots[word]]++] = word;
	free(roots);
	if (!placed)
		return false;

	struct budget unlimited = budget_lasting(0, NULL);
	for (size_t i = 0; i < graph->component_count; i++) {
		const struct component component = graph_component(graph, i);
		if (!word_set_sort(&graph->lexicon.words, order + component.first, component.size,
		                   &unlimited))
			return false;
	}
	for (word_id id = 0; id < count; id++)
		new_ids[order[id]] = id;
	return true;
}

static bool renumber(struct graph *graph, struct id_list *groups, const word_id *new_ids)
{
	for (size_t head = 0; head < groups->count; head += 1 + groups->ids[head])
		for (size_t i = 1; i <= groups->ids[head]; i++)
			groups->ids[head + i] = new_ids[groups->ids[head + i]];
	return lexicon_renumber(&graph->lexicon, new_ids);
}

static bool label_words(struct graph *graph)
{
	graph->component_of = array_new_dense(graph->linked_count, sizeof *graph->component_of);
	if (!graph->component_of)
		return false;
	for (uint32_t index = 0; index < graph->component_count; index++)
		for (word_id id = graph->component_starts[index];
		     id < graph->component_starts[index + 1]; id++)
			graph->component_of[id] = index;
	return true;
}

bool components_arrange(struct graph *graph, struct id_list *groups)
{
	word_id *new_ids = array_new_dense(graph->lexicon.words.count, sizeof *new_ids);
	word_id *order = array_new_dense(graph->lexicon.words.count, sizeof *order);
	bool ok = new_ids && order && choose_ids(graph, id_list_span(groups), new_ids, order);
	free(order);
	ok = ok && renumber(graph, groups, new_ids);
	free(new_ids);
	return ok && label_words(graph);
}
