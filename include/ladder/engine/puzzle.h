/* This sets fair puzzles. A fair puzzle has a ladder of common, visible words that no listed word
 * can shorten. */
#ifndef LADDER_ENGINE_PUZZLE_H
#define LADDER_ENGINE_PUZZLE_H

#include "ladder/engine/workspace.h"

/* Games rely on seeded sequences. Any change to them needs a new number. */
enum { PUZZLE_GENERATOR = 3 };

struct puzzle_spec {
	uint32_t steps;     /* There is at least 1. */
	size_t length;      /* The first word has this many letters, or any number if it is 0. */
	word_id from, to;   /* A fixed end is common and visible; NO_WORD leaves it open. */
	const bool *banned; /* A word whose flag is set is in no puzzle, except as a fixed end. */
	struct id_span avoided; /* These words are treated as banned. They stand by rising id. */
	bool unique;
	unsigned max_rarity; /* No word of a solution is rarer than this. */
	/* The puzzles that come first have no word rarer than this, except a fixed end. */
	unsigned everyday;
	/* With a detour, the ends have one length, and differ in at most steps - detour places. */
	bool has_detour;
	uint32_t detour;
	uint64_t seed;
};

/* Replaces `ladders` with up to `limit` solutions of steps + 1 words each, starting at number
 * `offset` of the sequence. The sequence depends on the words' text, never on their ids. */
bool puzzles_find(struct workspace *space, const struct puzzle_spec *spec, uint64_t offset,
                  uint64_t limit, struct id_list *ladders);

/* Adds days to `ladders` until it has `days` or the sequence ends. It must hold the sequence's
 * first days, from an earlier call with the same spec. */
bool puzzles_extend(struct workspace *space, const struct puzzle_spec *spec, uint64_t days,
                    struct id_list *ladders);

bool puzzles_exist(struct workspace *space, const struct puzzle_spec *spec, bool *exist);

/* Sets the spec's steps, and its length if that is open, to the nearest to the usual ones that have
 * a puzzle. The steps become 0 if none has. */
bool puzzles_choose_usual(struct workspace *space, struct puzzle_spec *spec);

/* Finds the most steps for which the spec has a puzzle, or 0 if it has none. The spec's own steps
 * are ignored. */
bool puzzles_most_steps(struct workspace *space, const struct puzzle_spec *spec, uint32_t *steps);

#endif
