/* What a verb is given, and the help that all verbs need. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "ladder/command/command.h"
#include "option.h"
#include "rows.h"

/* A request being answered. */
struct call {
	const struct context *context;
	const struct text *arguments;
	size_t argument_count;
	const struct option_values *options;
	const struct dictionary *dictionary; /* where the command takes one; so too the next two */
	const struct graph *graph;
	struct workspace *space;
	struct reply *reply;
	struct rows *rows; /* the reply's, and empty */
	struct error *error;
};

/* Both fail with `bad-word`. */
bool call_spell(const struct call *call, struct text raw, struct word *word);
bool call_refuse_long_word(const struct call *call);

/* Makes `raw` canonical. `word` then points into the graph or into `storage`. */
bool call_word(const struct call *call, struct text raw, struct word *storage,
               struct word_ref *word);

/* Adds the listed words of `avoid` to the rows' `avoided`. */
bool call_read_avoided(const struct call *call);

/* The tiers that the request may not cross or show. */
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
/* Both of those, for `total` rows before paging. */
bool call_page(const struct call *call, uint64_t total);
/* Makes a row of each line of the rows' text. False if one was lost for lack of memory. */
bool call_send_text(const struct call *call);

#endif
