/* Builds a graph from a draft. */
#include "alphabet.h"

#include "layout.h"
#include "moves.h"

#include <stdlib.h>

/* Enough to fill any distance cache that is worth having. */
enum { MAX_TABLE_SLOTS = 4096 };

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

static void free_links(struct layout *layout)
{
	for (size_t length = 0; length < LENGTHS; length++) {
		id_list_free(&layout->links[length].pairs);
		id_list_free(&layout->links[length].groups);
	}
}

static bool index_words(struct layout *layout)
{
	return lexicon_index(&layout->graph->lexicon, layout->draft, layout->ids);
}

static bool store_summary(struct layout *layout)
{
	const struct lexicon_draft *draft = layout->draft;
	struct graph *graph = layout->graph;
	unsigned tiers = 0;
	for (size_t rank = 0; rank < draft->words.count; rank++)
		tiers |= draft->tiers[rank];
	graph->tiers_in_use = tiers;
	for (size_t length = 0; length < LENGTHS; length++)
		graph->has_length[length] = draft->words.by_length[length].count > 0;
	return alphabet_collect(&graph->alphabet, &draft->words);
}

static bool store_edges(struct layout *layout)
{
	const bool ok = edges_store(layout);
	free_links(layout);
	return ok;
}

/* These fill different parts of the graph, and so may run at once. */
static bool (*const stages[])(struct layout *) = {store_edges, index_words, store_summary};

static bool run_stages(void *layout, struct jobs *jobs)
{
	for (size_t stage; jobs_take(jobs, &stage);)
		if (!stages[stage](layout))
			return false;
	return true;
}

static bool make_derived_slots(struct graph *graph)
{
	const size_t linked = graph->size_classes[graph->size_class_count - 1].index;
	const size_t slots = linked < MAX_TABLE_SLOTS ? linked : MAX_TABLE_SLOTS;
	graph->derived =
		array_new(1, sizeof *graph->derived + slots * sizeof *graph->derived->tables);
	graph->table_slots = slots;
	return graph->derived != NULL;
}

struct graph *graph_build(struct lexicon_draft *draft, unsigned moves)
{
	struct graph *graph = array_new(1, sizeof *graph);
	if (!graph)
		return NULL;
	graph->moves = moves;
	const size_t threads = length_buckets_threads(&draft->words, draft->words.count);
	struct layout layout = {.graph = graph,
	                        .draft = draft,
	                        .ids = array_new_dense(draft->words.count, sizeof *layout.ids)};
	const bool ok = layout.ids && parallel_run(threads, LENGTHS, groups_find, &layout) &&
	                components_arrange(&layout) &&
	                parallel_run(threads, COUNT_OF(stages), run_stages, &layout) &&
	                word_table_take_text(&graph->lexicon.words, &draft->words, layout.ids) &&
	                (!(moves & MOVE_ANAGRAM) || index_anagrams(graph)) &&
	                make_derived_slots(graph);
	free(layout.ids);
	free_links(&layout);
	if (ok)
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
	return lexicon_bytes(&graph->lexicon) +
	       (graph->anagram_index ? graph->lexicon.words.count * sizeof *graph->anagram_index
	                             : 0) +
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
	alphabet_free(&graph->alphabet);
	free_lists(&graph->edges);
	free_lists(&graph->clique_members);
	free_lists(&graph->cliques_of);

	free(graph->size_classes);
	free(graph->anagram_index);
	free(graph);
}
