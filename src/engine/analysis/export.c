/* This lists and counts the words and edges that an export shows. */
#include "ladder/engine/export.h"

/* Words of other lengths are passed over so fast that this many cost a unit of budget. */
enum { SKIPPED_PER_UNIT = 64 };

static bool shows_all(const struct export_cursor *cursor)
{
	return cursor->length == 0 && !(cursor->barred & cursor->graph->tiers_in_use);
}

static bool is_shown(const struct export_cursor *cursor, word_id word)
{
	return !(cursor->graph->lexicon.tiers[word] & cursor->barred) &&
	       (cursor->length == 0 || cursor->graph->lexicon.lengths[word] == cursor->length);
}

static size_t count_shown(const struct export_cursor *cursor, struct id_span words,
                          struct budget *budget)
{
	if (shows_all(cursor))
		return words.count;
	size_t count = 0;
	for (size_t i = 0; i < words.count; i++)
		if (is_shown(cursor, words.ids[i]))
			count++;
	budget_charge(budget, UNITS_PER_WORD * words.count);
	return count;
}

/* Returns the first word from `word` on that has the cursor's length, or `end`. */
static word_id skip_to_length(const struct export_cursor *cursor, size_t word, size_t end)
{
	return lexicon_next_of_length(&cursor->graph->lexicon, cursor->length, (word_id)word,
	                              (word_id)end);
}

bool export_next_word(struct export_cursor *cursor, struct budget *budget)
{
	while (budget_spend(budget, UNITS_PER_WORD)) {
		cursor->words[0] =
			skip_to_length(cursor, cursor->list, cursor->graph->lexicon.words.count);
		cursor->list = (size_t)cursor->words[0] + 1;
		if (is_shown(cursor, cursor->words[0]))
			return true;
	}
	return false;
}

bool export_count_words(const struct export_cursor *cursor, struct budget *budget, uint64_t *count)
{
	const size_t end = cursor->graph->lexicon.words.count;
	if (shows_all(cursor)) {
		*count = end;
		return true;
	}
	*count = 0;
	budget_charge(budget, end / SKIPPED_PER_UNIT);
	for (word_id word = 0; (word = skip_to_length(cursor, word, end)) < end; word++) {
		if (is_shown(cursor, word))
			(*count)++;
		if (!budget_spend(budget, UNITS_PER_WORD))
			return false;
	}
	return true;
}

size_t export_count_neighbours(const struct graph *graph, word_id word, unsigned barred,
                               struct budget *budget)
{
	const struct export_cursor any_length = {graph, .barred = barred};
	if (word >= graph->linked_count)
		return 0;
	size_t count = count_shown(&any_length, id_lists_at(&graph->edges, word), budget);
	if (graph->clique_count == 0)
		return count;
	const struct id_span cliques = id_lists_at(&graph->cliques_of, word);
	for (size_t i = 0; i < cliques.count; i++) {
		const struct id_span members = id_lists_at(&graph->clique_members, cliques.ids[i]);
		/* The word itself is one of the members. */
		count += count_shown(&any_length, members, budget) - 1;
	}
	return count;
}

/* The lists have each pair just once in either direction. The direction with rising ids is
 * taken. */
bool export_next_edge(struct export_cursor *cursor, struct budget *budget)
{
	const struct graph *graph = cursor->graph;
	word_id *const pair = cursor->words;
	while (budget_spend(budget, 2 * UNITS_PER_WORD)) {
		if (cursor->list < graph->linked_count)
			cursor->list = skip_to_length(cursor, cursor->list, graph->linked_count);
		const bool is_clique = cursor->list >= graph->linked_count;
		const struct id_span partners =
			is_clique ? id_lists_at(&graph->clique_members,
		                                cursor->list - graph->linked_count)
				  : id_lists_at(&graph->edges, cursor->list);
		pair[0] = is_clique ? partners.ids[cursor->member] : (word_id)cursor->list;
		if (cursor->partner < partners.count && is_shown(cursor, pair[0])) {
			pair[1] = partners.ids[cursor->partner++];
			if (pair[0] < pair[1] && is_shown(cursor, pair[1]))
				return true;
			continue;
		}
		cursor->partner = 0;
		if (is_clique && cursor->member + 1 < partners.count) {
			cursor->member++;
		} else {
			cursor->member = 0;
			cursor->list++;
		}
	}
	return false;
}

bool export_count_edges(const struct export_cursor *cursor, struct budget *budget, uint64_t *count)
{
	const struct graph *graph = cursor->graph;
	uint64_t twice = 0;
	const size_t end = graph->linked_count;
	budget_charge(budget, end / SKIPPED_PER_UNIT);
	for (word_id word = 0; (word = skip_to_length(cursor, word, end)) < end; word++) {
		if (is_shown(cursor, word))
			twice += count_shown(cursor, id_lists_at(&graph->edges, word), budget);
		if (!budget_spend(budget, UNITS_PER_WORD))
			return false;
	}
	for (size_t clique = 0; clique < graph->clique_count; clique++) {
		const uint64_t members =
			count_shown(cursor, id_lists_at(&graph->clique_members, clique), budget);
		if (members > 0)
			twice += members * (members - 1);
		if (!budget_spend(budget, UNITS_PER_WORD))
			return false;
	}
	*count = twice / 2;
	return true;
}
