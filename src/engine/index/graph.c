#include "ladder/engine/graph.h"

#include "components.h"
#include "groups.h"
#include "moves.h"
#include "visit.h"

#include <stdlib.h>

enum {
	/* Plain edges are faster to search, but a group of n words has n(n - 1) of them. */
	MAX_PLAIN_GROUP = 64,
	PLAIN_EDGES_PER_WORD = 16,
	PLAIN_EDGES_ALWAYS_ALLOWED = 1 << 20,
	/* Enough to fill any distance cache that is worth having. */
	MAX_TABLE_SLOTS = 4096,
};

/* Returns the size up to which groups become edges, so that memory keeps in step with the list. */
static size_t largest_plain_group(const struct graph *graph, struct id_span groups)
{
	uint64_t edges_by_size[MAX_PLAIN_GROUP + 1] = {0};
	for (struct id_span group; groups_next(&groups, &group);)
		if (group.count <= MAX_PLAIN_GROUP)
			edges_by_size[group.count] += group.count * (group.count - 1);

	const uint64_t allowed = PLAIN_EDGES_ALWAYS_ALLOWED +
	                         (uint64_t)PLAIN_EDGES_PER_WORD * graph->lexicon.words.count;
	uint64_t edges = edges_by_size[2];
	size_t size = 2;
	while (size < MAX_PLAIN_GROUP && (edges += edges_by_size[size + 1]) <= allowed)
		size++;
	return size;
}

/* Lists are built in three steps: count each one's items into `starts`, call this, and `put` every
 * item. Putting fills a list from its end, which leaves `starts` right. */
static bool allocate_counted(struct id_lists *lists, size_t count)
{
	uint64_t total = 0;
	for (size_t i = 0; i <= count; i++) {
		total += lists->starts[i];
		lists->starts[i] = (uint32_t)total;
	}
	if (total > UINT32_MAX - VISIT_PADDING)
		return false;
	lists->items = array_new_dense((size_t)total + VISIT_PADDING, sizeof *lists->items);
	return lists->items != NULL;
}

static void put(struct id_lists *lists, size_t list, uint32_t item)
{
	lists->items[--lists->starts[list]] = item;
}

static bool store_edges(struct graph *graph, struct id_span groups, size_t largest_plain)
{
	struct id_lists *edges = &graph->edges;
	struct id_span group;
	edges->starts = array_new_dense(graph->linked_count + 1, sizeof *edges->starts);
	if (!edges->starts)
		return false;
	for (struct id_span rest = groups; groups_next(&rest, &group);) {
		graph->clique_count += group.count > largest_plain;
		for (size_t i = 0; group.count <= largest_plain && i < group.count; i++)
			edges->starts[group.ids[i]] += (uint32_t)group.count - 1;
	}
	if (!allocate_counted(edges, graph->linked_count))
		return false;
	for (struct id_span rest = groups; groups_next(&rest, &group);)
		for (size_t i = 0; group.count <= largest_plain && i < group.count; i++)
			for (size_t j = 0; j < group.count; j++)
				if (i != j)
					put(edges, group.ids[i], group.ids[j]);
	for (size_t word = 0; word < graph->linked_count; word++)
		ids_sort(edges->items + edges->starts[word], id_lists_at(edges, word).count);
	return true;
}

static bool store_cliques(struct graph *graph, struct id_span groups, size_t largest_plain)
{
	struct id_lists *members = &graph->clique_members;
	struct id_lists *cliques_of = &graph->cliques_of;
	struct id_span group;
	members->starts = array_new(graph->clique_count + 1, sizeof *members->starts);
	cliques_of->starts = array_new(graph->linked_count + 1, sizeof *cliques_of->starts);
	if (!members->starts || !cliques_of->starts)
		return false;

	uint32_t clique = 0;
	for (struct id_span rest = groups; groups_next(&rest, &group);) {
		if (group.count <= largest_plain)
			continue;
		members->starts[clique++] = (uint32_t)group.count;
		for (size_t i = 0; i < group.count; i++)
			cliques_of->starts[group.ids[i]]++;
	}
	if (!allocate_counted(members, graph->clique_count) ||
	    !allocate_counted(cliques_of, graph->linked_count))
		return false;

	clique = 0;
	for (struct id_span rest = groups; groups_next(&rest, &group);) {
		if (group.count <= largest_plain)
			continue;
		for (size_t i = 0; i < group.count; i++) {
			put(members, clique, group.ids[i]);
			put(cliques_of, group.ids[i], clique);
		}
		clique++;
	}
	return true;
}

static bool link_words(struct graph *graph)
{
	struct id_list groups = {0};
	bool ok = groups_find(graph, &groups) && components_arrange(graph, &groups);
	if (ok) {
		const struct id_span all = id_list_span(&groups);
		const size_t largest_plain = largest_plain_group(graph, all);
		ok = store_edges(graph, all, largest_plain) &&
		     (graph->clique_count == 0 || store_cliques(graph, all, largest_plain));
	}
	id_list_free(&groups);
	return ok;
}

static int compare_entries(const void *a, const void *b)
{
	return ORDER(*(const uint64_t *)a, *(const uint64_t *)b);
}

static bool index_anagrams(struct graph *graph)
{
	graph->anagram_index =
		array_new_dense(graph->lexicon.words.count, sizeof *graph->anagram_index);
	if (!graph->anagram_index)
		return false;
	for (word_id id = 0; id < graph->lexicon.words.count; id++) {
		struct letters letters;
		letters_split(&letters, graph_word(graph, id));
		graph->anagram_index[id] = moves_anagram_entry(&letters, id);
	}
	qsort(graph->anagram_index, graph->lexicon.words.count, sizeof *graph->anagram_index,
	      compare_entries);
	return true;
}

static bool make_derived_slots(struct graph *graph)
{
	const size_t slots =
		graph->component_count < MAX_TABLE_SLOTS ? graph->component_count : MAX_TABLE_SLOTS;
	graph->derived =
		array_new(1, sizeof *graph->derived + slots * sizeof *graph->derived->tables);
	graph->table_slots = slots;
	return graph->derived != NULL;
}

struct graph *graph_build(struct lexicon *lexicon, unsigned moves)
{
	struct graph *graph = array_new(1, sizeof *graph);
	if (!graph) {
		lexicon_free(lexicon);
		return NULL;
	}
	graph->lexicon = *lexicon;
	*lexicon = (struct lexicon){0};
	graph->moves = moves;
	for (size_t id = 0; id < graph->lexicon.words.count; id++)
		graph->tiers_in_use |= graph->lexicon.tiers[id];

	if (link_words(graph) && (!(moves & MOVE_ANAGRAM) || index_anagrams(graph)) &&
	    make_derived_slots(graph))
		return graph;
	graph_free(graph);
	return NULL;
}

static size_t lists_bytes(const struct id_lists *lists, size_t count)
{
	return lists->starts ? (count + lists->starts[count]) * sizeof(uint32_t) : 0;
}

size_t graph_bytes(const struct graph *graph)
{
	const size_t per_word = (graph->lexicon.rarities ? 2U : 1U) +
	                        (graph->anagram_index ? sizeof *graph->anagram_index : 0);
	return word_set_bytes(&graph->lexicon.words) + graph->lexicon.words.count * per_word +
	       (graph->linked_count + graph->component_count) * sizeof(uint32_t) +
	       lists_bytes(&graph->edges, graph->linked_count) +
	       lists_bytes(&graph->cliques_of, graph->linked_count) +
	       lists_bytes(&graph->clique_members, graph->clique_count);
}

static void free_lists(struct id_lists *lists)
{
	free(lists->starts);
	free(lists->items);
}

void graph_free(struct graph *graph)
{
	if (!graph)
		return;
	if (graph->derived) {
		free(atomic_load(&graph->derived->stats));
		for (size_t i = 0; i < graph->table_slots; i++)
			free(atomic_load(&graph->derived->tables[i]));
		free(graph->derived);
	}
	lexicon_free(&graph->lexicon);
	word_set_free(&graph->letters);
	free_lists(&graph->edges);
	free_lists(&graph->clique_members);
	free_lists(&graph->cliques_of);

	free(graph->component_of);
	free(graph->component_starts);
	free(graph->anagram_index);
	free(graph);
}
