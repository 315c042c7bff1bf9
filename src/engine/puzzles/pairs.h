/* Which pairs of words are puzzles. Each pair belongs to one of its words, the origin, from which
 * it is searched; the other is a partner of that. The origin is the first word, unless only the
 * last is fixed. */
#ifndef LADDER_ENGINE_PUZZLES_PAIRS_H
#define LADDER_ENGINE_PUZZLES_PAIRS_H

#include "fair.h"
#include "ring.h"

/* In the order in which they come. */
enum puzzle_kind {
	PUZZLE_EVERYDAY,
	PUZZLE_OTHER,
	PUZZLE_KINDS,
};

/* The caller sets the first two, and zeroes the rest. */
struct pairs {
	struct workspace *space;
	const struct puzzle_spec *spec;
	struct ring origins;
	struct ring partners; /* of one origin, not yet sorted */
	bool *hopeless;       /* by word: none is far enough from it */
};

static inline bool pairs_end_at_origin(const struct puzzle_spec *spec)
{
	return spec->from == NO_WORD && spec->to != NO_WORD;
}

/* Lists and sorts the origins. Call pairs_free either way. */
bool pairs_open(struct pairs *pairs);
bool pairs_list_partners(struct pairs *pairs, word_id origin, enum puzzle_kind kind);
void pairs_free(struct pairs *pairs);

#endif
