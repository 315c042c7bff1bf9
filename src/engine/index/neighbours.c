/* This finds the neighbours of any word: from the index if it is listed, else by trying every
 * move. */
#include "build.h"
#include "visit.h"

/* This is a word, with the hashes of what stands before each letter and of what starts with it. */
struct hashed_word {
	struct letters letters;
	struct piece_hash heads[WORD_MAX_LETTERS + 1];
	struct piece_hash tails[WORD_MAX_LETTERS + 1];
};

/* A tail stays at the end, and so keeps its final form. A head does not. */
static void hash_pieces(struct hashed_word *hashed, struct text word, enum finals finals)
{
	const struct letters *letters = &hashed->letters;
	letters_split(&hashed->letters, word, finals);
	hashed->heads[0] = hashed->tails[letters->count] = piece_hash_of(text_of(""));
	for (size_t at = 0; at < letters->count; at++)
		hashed->heads[at + 1] =
			piece_hash_join(hashed->heads[at], piece_hash_of(letters_at(letters, at)));
	for (size_t at = letters->count; at-- > 0; word.size = letters->starts[at])
		hashed->tails[at] = piece_hash_join(
			piece_hash_of(text_skip(word, letters->starts[at])), hashed->tails[at + 1]);
}

static bool try_edit(struct workspace *space, const struct letters *letters, size_t from, size_t to,
                     struct text letter, struct id_list *list)
{
	struct edit edit;
	const word_id id = word_table_find(&space->graph->lexicon.words,
	                                   edit_spell(&edit, letters, from, to, letter));
	if (!budget_spend(&space->budget, UNITS_PER_LOOKUP))
		return false;
	if (id == NO_WORD)
		return true;
	return id_list_add(list, id);
}

/* Tries each of the graph's letters in place of `replaced` letters, 0 or 1, at each position. */
static bool try_every_letter(struct workspace *space, const struct hashed_word *word,
                             size_t replaced, struct id_list *list)
{
	const struct graph *graph = space->graph;
	const struct alphabet *alphabet = &graph->alphabet;
	if (!graph->has_length[word->letters.count + 1 - replaced])
		return true;
	for (size_t at = 0; at + replaced <= word->letters.count; at++) {
		if (!budget_spend(&space->budget, alphabet->letters.count * UNITS_PER_FILTER_PROBE))
			return false;
		const struct piece_hash head = word->heads[at];
		const struct piece_hash tail = word->tails[at + replaced];
		for (word_id i = 0; i < alphabet->letters.count; i++) {
			const struct piece_hash edited =
				piece_hash_join(piece_hash_join(head, alphabet->hashes[i]), tail);
			if (!word_table_may_have(&graph->lexicon.words, edited))
				continue;
			if (!try_edit(space, &word->letters, at, at + replaced,
			              word_set_text(&alphabet->letters, i), list))
				return false;
		}
	}
	return true;
}

static bool try_removals(struct workspace *space, const struct letters *letters,
                         struct id_list *list)
{
	for (size_t at = 0; at < letters->count; at++)
		if (!try_edit(space, letters, at, at + 1, text_of(""), list))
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
		if (!budget_spend(&space->budget, letters->count * UNITS_PER_LOOKUP))
			return false;
		if (!moves_connect(MOVE_ANAGRAM, word, graph_word(graph, id)))
			continue;
		if (!id_list_add(list, id))
			return false;
	}
	return true;
}

static bool try_every_move(struct workspace *space, struct text word, struct id_list *list)
{
	const unsigned moves = space->graph->moves;
	struct hashed_word hashed;
	hash_pieces(&hashed, word, moves_finals(moves));
	if ((moves & MOVE_CHANGE) && !try_every_letter(space, &hashed, 1, list))
		return false;
	if ((moves & MOVE_ADD_REMOVE) && !try_every_letter(space, &hashed, 0, list))
		return false;
	if ((moves & MOVE_ADD_REMOVE) && !try_removals(space, &hashed.letters, list))
		return false;
	if (!(moves & MOVE_ANAGRAM))
		return true;
	return try_anagrams(space, &hashed.letters, word, list);
}

bool neighbours_list(struct workspace *space, struct word_ref origin, unsigned barred,
                     struct id_list *list)
{
	const struct graph *graph = space->graph;
	const bool listed = origin.id != NO_WORD;
	list->count = 0;
	if (listed && !id_list_extend(list, visit(space, origin.id, CLIQUES_ALWAYS)))
		return false;
	if (!listed && !try_every_move(space, origin.text, list))
		return false;
	if ((!listed || graph->clique_count > 0) &&
	    !word_table_sort(&graph->lexicon.words, list->ids, list->count, &space->budget))
		return false;
	budget_charge(&space->budget, list->count);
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
	struct component component = {0};
	*count = 0;
	for (size_t i = 0; i < next->count; i++) {
		if (!component_has(component, next->ids[i])) {
			component = graph_component_of(space->graph, next->ids[i]);
			*count += component.size;
		}
	}
	return true;
}
