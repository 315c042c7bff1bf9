/* A dictionary remembers its puzzles here. A day takes as long to work out as all those before it,
 * while a game asks for the same day all day, and then for the next. */
#ifndef COMMAND_VERBS_PUZZLE_MEMO_H
#define COMMAND_VERBS_PUZZLE_MEMO_H

#include "command/call.h"
#include "ladder/engine/puzzle.h"

/* These are the steps and the length of a sequence, which its request may have left open. */
struct puzzle_size {
	uint32_t steps; /* The steps are 0 if no number of them has a puzzle. */
	uint32_t length;
};

/* The days run from `first` to just before `end`. */
struct days {
	uint64_t first, end;
};

/* These two recall and keep a size, under all the request's options but its seed and its paging. */
bool puzzle_memo_recall_size(const struct call *call, struct puzzle_size *size);
void puzzle_memo_keep_size(const struct call *call, struct puzzle_size size);

/* If all the days are known, puts those of them that exist in the rows' ids. */
bool puzzle_memo_recall_days(const struct call *call, struct days days, struct puzzle_size *size);

/* Works out the days, from as far on as is known, remembers them, and puts those that exist in the
 * rows' ids. */
bool puzzle_memo_find_days(const struct call *call, const struct puzzle_spec *spec,
                           struct days days);

#endif
