/* What the moves do to letters. */
#ifndef ENGINE_INDEX_MOVES_H
#define ENGINE_INDEX_MOVES_H

#include "ladder/base/letters.h"
#include "ladder/engine/graph.h"

/* A word with a gap in it, to be filled with one letter after another. */
struct edit {
	struct text after;
	size_t gap_start;
	size_t gap_size; /* as last filled */
	char bytes[2 * WORD_MAX_BYTES];
};

/* Opens a gap in place of the letters `from` up to `to`. `letters` must outlive the edit. */
void edit_open(struct edit *edit, const struct letters *letters, size_t from, size_t to);

/* Looks up the word that has `letter` in the gap. */
word_id edit_find(struct edit *edit, const struct word_set *words, struct text letter);

word_id moves_find_without(const struct word_set *words, const struct letters *letters,
                           size_t position);

/* The same for all anagrams of a word. */
uint64_t moves_anagram_hash(const struct letters *letters);

/* An entry of a graph's anagram index. */
static inline uint64_t moves_anagram_entry(const struct letters *letters, word_id id)
{
	return moves_anagram_hash(letters) << 32 | id;
}

#endif
