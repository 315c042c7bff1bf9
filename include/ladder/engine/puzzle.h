/* Fair puzzles: ladders of common, visible words that no listed word can shorten. */
#ifndef LADDER_ENGINE_PUZZLE_H
#define LADDER_ENGINE_PUZZLE_H

#include "ladder/engine/workspace.h"

/* Games rely on seeded sequences. Any change to them needs a new number. */
enum { PUZZLE_GENERATOR = 3 };

struct puzzle_spec {
	uint32_t steps;         /* at least 1 */
	size_t length;          /* of the first word; 0 for any */
	word_id from, to;       /* NO_WORD for any; else common and visible */
	const bool *banned;     /* by word: it is in no puzzle, but as a fixed end */
	struct id_span avoided; /* likewise; by rising id */
	bool unique;
	unsigned max_rarity; /* of any word of a solution */
	unsigned everyday;   /* the same for the puzzles that come first, but for a fixed end */
	bool has_detour;     /* then the ends have one length, */
	uint32_t detour;     /* and differ in at most steps - detour places */
	uint64_t seed;
};

/* Replaces `ladders` with up to `limit` solutions of steps + 1 words each, starting at number
 * `offset` of the sequence. The sequence depends on the words' text, never on their ids. */
bool puzzles_find(struct workspace *space, const struct puzzle_spec *spec, uint64_t offset,
                  uint64_t limit, struct id_list *ladders);

/* `ladders` holds the sequence's first days, from an earlier call with the same spec. This adds
 * those that follow, until it has `days` or the sequence ends. */
bool puzzles_extend(struct workspace *space, const struct puzzle_spec *spec, uint64_t days,
                    struct id_list *ladders);

bool puzzles_exist(struct workspace *space, const struct puzzle_spec *spec, bool *exist);

/* Sets the spec's steps, and its length if that is open, to the nearest to the usual ones that have
 * a puzzle. The steps become 0 if none has. */
bool puzzles_choose_usual(struct workspace *space, struct puzzle_spec *spec);

/* Finds the most steps, whatever the spec's, for which it has a puzzle; 0 if none. */
bool puzzles_most_steps(struct workspace *space, const struct puzzle_spec *spec, uint32_t *steps);

#endif
