/* What the moves do to letters. */
#ifndef ENGINE_INDEX_MOVES_H
#define ENGINE_INDEX_MOVES_H

#include "ladder/base/letters.h"
#include "ladder/engine/graph.h"

/* Room for a word with one letter changed, added or removed. */
struct edit {
	char bytes[2 * WORD_MAX_BYTES];
};

/* Spells the word that has `letter`, which may be empty, in place of the letters `from` up to
 * `to`. */
struct text edit_spell(struct edit *edit, const struct letters *letters, size_t from, size_t to,
                       struct text letter);

/* The same for all anagrams of a word. */
uint64_t moves_anagram_hash(const struct letters *letters);

/* An entry of a graph's anagram index. */
static inline uint64_t moves_anagram_entry(const struct letters *letters, word_id id)
{
	return moves_anagram_hash(letters) << 32 | id;
}

#endif
