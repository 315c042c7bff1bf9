/* What the moves do to letters. */
#ifndef ENGINE_MOVES_H
#define ENGINE_MOVES_H

#include "ladder/graph.h"
#include "ladder/letters.h"

/* Looks up the word that has `replacement`, which may be empty, for letters `from` up to `to`. */
word_id moves_find_edited(const struct word_set *words, const struct letters *letters, size_t from,
                          size_t to, struct text replacement);

/* The same for all anagrams of a word. */
uint64_t moves_anagram_hash(const struct letters *letters);

/* An entry of a graph's anagram index. */
static inline uint64_t moves_anagram_entry(const struct letters *letters, word_id id)
{
	return moves_anagram_hash(letters) << 32 | id;
}

#endif
