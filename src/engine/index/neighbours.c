/* The neighbours of any word: from the index if it is listed, else by trying every move. */
#include "moves.h"
#include "visit.h"

/* The cost of one hash lookup. */
enum { LOOKUP_UNITS = 12 };

static bool add_if_listed(struct id_list *list, word_id id)
{
	return id == NO_WORD || id_list_add(list, id);
}

/* Tries each of the graph's letters in place of `replaced` letters, 0 or 1, at each position. */
static bool try_every_letter(struct workspace *space, const struct letters *letters,
                             size_t replaced, struct id_list *list)
{
	const struct graph *graph = space->graph;
	if (!graph->has_length[letters->count + 1 - replaced])
		return true;
	for (size_t at = 0; at + replaced <= letters->count; at++) {
		if (!budget_spend(&space->budget, graph->letters.count * LOOKUP_UNITS))
			return false;
		struct edit edit;
		edit_open(&edit, letters, at, at + replaced);
		for (word_id i = 0; i < graph->letters.count; i++) {
			const struct text letter = word_set_text(&graph->letters, i);
			if (!add_if_listed(list, edit_find(&edit, &graph->lexicon.words, letter)))
				return false;
		}
	}
	return true;
}

static bool try_removals(const struct graph *graph, const struct letters *letters,
                         struct id_list *list)
{
	for (size_t at = 0; at < letters->count; at++)
		if (!add_if_listed(list, moves_find_without(&graph->lexicon.words, letters, at)))
			return false;
	return true;
}

static bool try_anagrams(struct workspace *space, const struct letters *letters, struct text word,
                         struct id_list *list)
{
	const struct graph *graph = space->graph;
	const uint64_t *const index = graph->anagram_index;
	const uint64_t lowest = moves_anagram_entry(letters, 0);
	size_t low = 0;
	for (size_t high = graph->lexicon.words.count; low < high;) {
		const size_t middle = low + (high - low) / 2;
		if (index[middle] < lowest)
			low = middle + 1;
		else
			high = middle;
	}
	for (; low < graph->lexicon.words.count && index[low] >> 32 == lowest >> 32; low++) {
		const word_id id = (word_id)index[low];
		if (!budget_spend(&space->budget, letters->count * LOOKUP_UNITS) ||
		    (moves_connect(MOVE_ANAGRAM, word, graph_word(graph, id)) &&
		     !id_list_add(list, id)))
			return false;
	}
	return true;
}

static bool try_every_move(struct workspace *space, struct text word, struct id_list *list)
{
	const unsigned moves = space->graph->moves;
	struct letters letters;
	letters_split(&letters, word);
	if ((moves & MOVE_CHANGE) && !try_every_letter(space, &letters, 1, list))
		return false;
	if ((moves & MOVE_ADD_REMOVE) && !(try_every_letter(space, &letters, 0, list) &&
	                                   try_removals(space->graph, &letters, list)))
		return false;
	return !(moves & MOVE_ANAGRAM) || try_anagrams(space, &letters, word, list);
}

bool neighbours_list(struct workspace *space, struct word_ref origin, unsigned barred,
                     struct id_list *list)
{
	const struct graph *graph = space->graph;
	const bool listed = origin.id != NO_WORD;
	list->count = 0;
	if (listed ? !id_list_extend(list, visit(space, origin.id, CLIQUES_ALWAYS))
	           : !try_every_move(space, origin.text, list))
		return false;
	if ((!listed || graph->clique_count > 0) &&
	    !word_set_sort(&graph->lexicon.words, list->ids, list->count, &space->budget))
		return false;
	space->budget.left -= (int64_t)list->count;
	if (listed && (barred & graph->tiers_in_use) == 0)
		return true;

	/* Adding or removing either of a doubled letter finds one word twice. */
	size_t kept = 0;
	for (size_t i = 0; i < list->count; i++) {
		const word_id word = list->ids[i];
		if ((graph->lexicon.tiers[word] & barred) == 0 &&
		    (kept == 0 || list->ids[kept - 1] != word))
			list->ids[kept++] = word;
	}
	list->count = kept;
	return true;
}

bool reach_count(struct workspace *space, struct word_ref origin, uint64_t *count)
{
	struct id_list *next = &space->after_begin;
	if (origin.id != NO_WORD) {
		*count = graph_component_of(space->graph, origin.id).size - 1;
		return true;
	}
	if (!neighbours_list(space, origin, 0, next))
		return false;
	ids_sort(next->ids, next->count);
	struct component component = {0, 0};
	*count = 0;
	for (size_t i = 0; i < next->count; i++) {
		if (!component_has(component, next->ids[i])) {
			component = graph_component_of(space->graph, next->ids[i]);
			*count += component.size;
		}
	}
	return true;
}
