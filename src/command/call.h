/* This is what a verb is given, and the help that all verbs need. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "ladder/command/command.h"
#include "option.h"
#include "rows.h"

/* A call is a request that is being answered. */
struct call {
	const struct context *context;
	const struct text *arguments;
	size_t argument_count;
	const struct option_values *options;
	/* The dictionary, its graph and the workspace are ready only if the verb takes a
	 * dictionary. */
	const struct dictionary *dictionary;
	const struct graph *graph;
	struct workspace *space;
	struct reply *reply;
	struct rows *rows; /* These are the reply's rows, which start empty. */
	struct error *error;
};

/* Makes `raw` canonical by the dictionary's spelling, or fails with `bad-word`. */
bool call_spell(const struct call *call, struct text raw, struct word *word);
/* Fails with `bad-word`, and states the limits on a word. */
bool call_refuse_long_word(const struct call *call);

/* Makes `raw` canonical, and looks it up. `word` then points into the graph or into `storage`. */
bool call_word(const struct call *call, struct text raw, struct word *storage,
               struct word_ref *word);

/* Adds the listed words of `avoid` to the rows' `avoided`. */
bool call_read_avoided(const struct call *call);

/* Returns the tiers that the request may not cross or show. */
static inline unsigned call_barred(const struct call *call)
{
	return TIER_HIDDEN | (option_given(call->options, OPTION_ONLY) ? TIER_UNCOMMON : 0);
}

static inline uint64_t call_offset(const struct call *call)
{
	return option_number(call->options, OPTION_OFFSET, 0);
}

/* Gives the reply its page of the `available` rows that follow the request's offset. Returns false,
 * with no error set, where that is over the row limit. */
bool call_try_page(const struct call *call, uint64_t available);
/* Fails with `too-many`. The caller may append the total. */
bool call_refuse_page(const struct call *call);
/* Gives the reply its page of `total` rows, or fails with `too-many`. */
bool call_page(const struct call *call, uint64_t total);
/* Makes a row of each line of the rows' text. Returns false if a line was lost for lack of
 * memory. */
bool call_send_text(const struct call *call);

#endif
