/* What a dictionary remembers of its puzzles. A day takes as long to work out as all those before
 * it, while a game asks for the same day all day, and then for the next. */
#ifndef COMMAND_VERBS_PUZZLE_MEMO_H
#define COMMAND_VERBS_PUZZLE_MEMO_H

#include "command/call.h"
#include "ladder/engine/puzzle.h"

/* The steps and the length of a sequence, where its request may have left them open. */
struct puzzle_size {
	uint32_t steps; /* They are 0 if no number of them has a puzzle. */
	uint32_t length;
};

/* The days from `first` up to `end`. */
struct days {
	uint64_t first, end;
};

/* These two are by all the request's options but its seed and its paging. */
bool puzzle_memo_recall_size(const struct call *call, struct puzzle_size *size);
void puzzle_memo_keep_size(const struct call *call, struct puzzle_size size);

/* If all the days are known, puts those of them that exist in the rows' ids. */
bool puzzle_memo_recall_days(const struct call *call, struct days days, struct puzzle_size *size);

/* Does the same by working them out, from as far on as is known, and remembers them. */
bool puzzle_memo_find_days(const struct call *call, const struct puzzle_spec *spec,
                           struct days days);

#endif
