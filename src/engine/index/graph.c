/* This builds a graph from a draft. */
#include "build.h"

/* This many tables are enough to fill any distance cache that is worth having. */
enum { MAX_TABLE_SLOTS = 4096 };

/* The entries stand by rising id, so a stable sort by the hashes above the ids is enough. This is a
 * radix sort, whose four passes end in the array where they began. */
static bool sort_entries(uint64_t *entries, size_t count)
{
	uint64_t *const spare = array_new_dense(count, sizeof *spare);
	uint64_t *from = entries;
	uint64_t *to = spare;
	if (!spare)
		return false;
	for (unsigned shift = 32; shift < 64; shift += 8) {
		size_t next[UINT8_MAX + 2] = {0};
		for (size_t i = 0; i < count; i++)
			next[(uint8_t)(from[i] >> shift) + 1]++;
		for (size_t byte = 1; byte <= UINT8_MAX; byte++)
			next[byte] += next[byte - 1];
		for (size_t i = 0; i < count; i++)
			to[next[(uint8_t)(from[i] >> shift)]++] = from[i];
		uint64_t *const sorted = to;
		to = from;
		from = sorted;
	}
	array_free(spare);
	return true;
}

static bool index_anagrams(struct graph *graph)
{
	graph->anagram_index =
		array_new_dense(graph->lexicon.words.count, sizeof *graph->anagram_index);
	if (!graph->anagram_index)
		return false;
	for (word_id id = 0; id < graph->lexicon.words.count; id++) {
		struct letters letters;
		letters_split(&letters, graph_word(graph, id), moves_finals(graph->moves));
		graph->anagram_index[id] = moves_anagram_entry(&letters, id);
	}
	return sort_entries(graph->anagram_index, graph->lexicon.words.count);
}

static void free_links(struct build *build)
{
	for (size_t length = 0; length < build->lengths; length++) {
		id_list_free(&build->links[length].pairs);
		id_list_free(&build->links[length].groups);
	}
}

static bool index_words(struct build *build)
{
	return lexicon_index(&build->graph->lexicon, build->draft, build->ids);
}

static bool store_summary(struct build *build)
{
	const struct lexicon_draft *draft = build->draft;
	struct graph *graph = build->graph;
	unsigned tiers = 0;
	for (size_t ordinal = 0; ordinal < draft->words.count; ordinal++)
		tiers |= draft->tiers[ordinal];
	graph->tiers_in_use = tiers;
	for (size_t length = 0; length < build->lengths; length++)
		graph->has_length[length] = draft->words.by_length[length].count > 0;
	return alphabet_collect(&graph->alphabet, &draft->words);
}

static bool store_edges(struct build *build)
{
	const bool ok = edges_store(build);
	free_links(build);
	return ok;
}

/* These fill different parts of the graph, and so may run at once. */
static bool (*const stages[])(struct build *) = {store_edges, index_words, store_summary};

static bool run_stages(void *build, struct jobs *jobs)
{
	for (size_t stage; jobs_take(jobs, &stage);)
		if (!stages[stage](build))
			return false;
	return true;
}

static bool make_derived_slots(struct graph *graph)
{
	const size_t linked = graph->size_classes[graph->size_class_count - 1].index;
	const size_t slots = MIN(linked, MAX_TABLE_SLOTS);
	graph->derived =
		array_new(1, sizeof *graph->derived + slots * sizeof *graph->derived->tables);
	graph->table_slots = slots;
	return graph->derived != NULL;
}

static bool run_build(struct build *build, struct length_buckets *words)
{
	struct graph *graph = build->graph;
	const size_t threads = length_buckets_threads(words, words->count);
	build->ids = array_new_dense(words->count, sizeof *build->ids);
	if (!build->ids)
		return false;
	if (!parallel_run(threads, build->lengths, groups_find, build))
		return false;
	if (!components_arrange(build))
		return false;
	if (!parallel_run(threads, COUNT_OF(stages), run_stages, build))
		return false;
	if (!word_table_take_text(&graph->lexicon.words, words, build->ids))
		return false;
	if ((graph->moves & MOVE_ANAGRAM) && !index_anagrams(graph))
		return false;
	return make_derived_slots(graph);
}

struct graph *graph_build(struct lexicon_draft *draft, unsigned moves)
{
	struct graph *graph = array_new(1, sizeof *graph);
	if (!graph)
		return NULL;
	graph->moves = moves;
	struct build build = {.graph = graph, .draft = draft, .lengths = draft->words.lengths};
	const bool ok = run_build(&build, &draft->words);
	array_free(build.ids);
	free_links(&build);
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
	array_free(lists->starts);
	array_free(lists->items);
}

void graph_free(struct graph *graph)
{
	if (!graph)
		return;
	if (graph->derived) {
		array_free(atomic_load(&graph->derived->stats));
		for (size_t i = 0; i < graph->table_slots; i++)
			for (enum table_kind kind = 0; kind < TABLE_KINDS; kind++)
				array_free(atomic_load(&graph->derived->tables[i][kind]));
		array_free(graph->derived);
	}
	lexicon_free(&graph->lexicon);
	alphabet_free(&graph->alphabet);
	free_lists(&graph->edges);
	free_lists(&graph->clique_members);
	free_lists(&graph->cliques_of);
	array_free(graph->size_classes);
	array_free(graph->anagram_index);
	array_free(graph);
}
