/* This stores small groups as edges, and large ones as cliques. */
#include "build.h"
#include "visit.h"

#include <stdlib.h>

enum {
	/* Plain edges are faster to search, but a group of n words has n(n - 1) of them. */
	MAX_PLAIN_GROUP = 64,
	PLAIN_EDGES_PER_WORD = 10,
	PLAIN_EDGES_ALWAYS_ALLOWED = 1 << 20,
};

/* This goes through the groups of all lengths. */
struct group_cursor {
	const struct build *build;
	size_t length;
	struct id_span rest;
	struct id_span group;
};

static inline bool next_group(struct group_cursor *cursor)
{
	while (!groups_next(&cursor->rest, &cursor->group)) {
		if (cursor->length == cursor->build->lengths)
			return false;
		cursor->rest = id_list_span(&cursor->build->links[cursor->length++].groups);
	}
	return true;
}

/* Turns the ordinals into ids. Returns the size up to which groups become edges, so that
 * memory keeps in step with the list. */
static size_t prepare_links(struct build *build)
{
	uint64_t edges_by_size[MAX_PLAIN_GROUP + 1] = {0};
	for (const struct links *links = build->links; links < build->links + build->lengths;
	     links++) {
		const struct id_list *groups = &links->groups;
		for (size_t i = 0; i < links->pairs.count; i++)
			links->pairs.ids[i] = build->ids[links->pairs.ids[i]];
		edges_by_size[2] += links->pairs.count;
		for (size_t head = 0; head < groups->count; head += 1 + groups->ids[head]) {
			const size_t size = groups->ids[head];
			for (size_t i = 1; i <= size; i++)
				groups->ids[head + i] = build->ids[groups->ids[head + i]];
			if (size <= MAX_PLAIN_GROUP)
				edges_by_size[size] += size * (size - 1);
		}
	}
	const uint64_t allowed = PLAIN_EDGES_ALWAYS_ALLOWED +
	                         (uint64_t)PLAIN_EDGES_PER_WORD * build->draft->words.count;
	uint64_t edges = edges_by_size[2];
	size_t size = 2;
	while (size < MAX_PLAIN_GROUP && edges + edges_by_size[size + 1] <= allowed)
		edges += edges_by_size[++size];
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

static bool store_plain_edges(struct build *build, size_t largest_plain)
{
	struct graph *graph = build->graph;
	struct id_lists *edges = &graph->edges;
	edges->starts = array_new_dense(graph->linked_count + 1, sizeof *edges->starts);
	if (!edges->starts)
		return false;
	for (struct group_cursor at = {.build = build}; next_group(&at);) {
		if (at.group.count > largest_plain) {
			graph->clique_count++;
			continue;
		}
		for (size_t i = 0; i < at.group.count; i++)
			edges->starts[at.group.ids[i]] += (uint32_t)at.group.count - 1;
	}
	for (const struct links *links = build->links; links < build->links + build->lengths;
	     links++)
		for (size_t i = 0; i < links->pairs.count; i++)
			edges->starts[links->pairs.ids[i]]++;
	if (!allocate_counted(edges, graph->linked_count))
		return false;
	for (struct links *links = build->links; links < build->links + build->lengths; links++) {
		for (size_t i = 0; i < links->pairs.count; i++)
			put(edges, links->pairs.ids[i], links->pairs.ids[i ^ 1]);
		id_list_free(&links->pairs);
	}

	for (struct group_cursor at = {.build = build}; next_group(&at);) {
		if (at.group.count > largest_plain)
			continue;
		for (size_t i = 1; i < at.group.count; i++)
			for (size_t j = 0; j < i; j++) {
				put(edges, at.group.ids[i], at.group.ids[j]);
				put(edges, at.group.ids[j], at.group.ids[i]);
			}
	}
	for (size_t word = 0; word < graph->linked_count; word++)
		ids_sort(edges->items + edges->starts[word], id_lists_at(edges, word).count);
	return true;
}

/* No two groups have the same first two members, and their members come in a set order. */
static int compare_groups(const void *left, const void *right)
{
	const word_id *a = ((const struct id_span *)left)->ids;
	const word_id *b = ((const struct id_span *)right)->ids;
	return a[0] != b[0] ? ORDER(a[0], b[0]) : ORDER(a[1], b[1]);
}

static bool store_cliques(struct graph *graph, const struct id_span *cliques)
{
	struct id_lists *members = &graph->clique_members;
	struct id_lists *cliques_of = &graph->cliques_of;
	members->starts = array_new(graph->clique_count + 1, sizeof *members->starts);
	cliques_of->starts = array_new(graph->linked_count + 1, sizeof *cliques_of->starts);
	if (!members->starts || !cliques_of->starts)
		return false;
	for (uint32_t clique = 0; clique < graph->clique_count; clique++) {
		members->starts[clique] = (uint32_t)cliques[clique].count;
		for (size_t i = 0; i < cliques[clique].count; i++)
			cliques_of->starts[cliques[clique].ids[i]]++;
	}
	if (!allocate_counted(members, graph->clique_count))
		return false;
	if (!allocate_counted(cliques_of, graph->linked_count))
		return false;
	for (uint32_t clique = 0; clique < graph->clique_count; clique++) {
		for (size_t i = 0; i < cliques[clique].count; i++) {
			put(members, clique, cliques[clique].ids[i]);
			put(cliques_of, cliques[clique].ids[i], clique);
		}
	}
	return true;
}

/* The cliques' order shows in what is exported, so it must not depend on a hash. */
static bool sort_and_store_cliques(const struct build *build, size_t largest_plain)
{
	struct id_span *cliques = array_new(build->graph->clique_count, sizeof *cliques);
	if (!cliques)
		return false;
	size_t count = 0;
	for (struct group_cursor at = {.build = build}; next_group(&at);)
		if (at.group.count > largest_plain)
			cliques[count++] = at.group;
	qsort(cliques, count, sizeof *cliques, compare_groups);
	const bool ok = store_cliques(build->graph, cliques);
	array_free(cliques);
	return ok;
}

bool edges_store(struct build *build)
{
	const size_t largest_plain = prepare_links(build);
	if (!store_plain_edges(build, largest_plain))
		return false;
	if (build->graph->clique_count == 0)
		return true;
	return sort_and_store_cliques(build, largest_plain);
}
