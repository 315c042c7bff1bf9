/* All that a verb needs. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "ladder/base/buffer.h"
#include "ladder/command/command.h"
#include "option.h"
#include "rows.h"

#include <inttypes.h>

/* The key=value pairs of headers and rows. */

/* Each appends " key=value"; pair_begin leaves the value to the caller. Inlined, it knows the key's
 * size, which saves 2% of a query. */
__attribute__((always_inline)) static inline void pair_begin(struct buffer *out, const char *key)
{
	buffer_add_byte(out, ' ');
	buffer_add_string(out, key);
	buffer_add_byte(out, '=');
}

static inline void pair_text(struct buffer *out, const char *key, struct text value)
{
	pair_begin(out, key);
	buffer_add(out, value);
}

__attribute__((always_inline)) static inline void pair_number(struct buffer *out, const char *key,
                                                              uint64_t value)
{
	pair_begin(out, key);
	buffer_add_number(out, value);
}

static inline void pair_boolean(struct buffer *out, const char *key, bool value)
{
	pair_text(out, key, text_of(value ? "yes" : "no"));
}

static inline void pair_checksum(struct buffer *out, const char *key, uint64_t checksum)
{
	buffer_printf(out, " %s=%016" PRIx64, key, checksum);
}

/* What a verb declares, what it is given, and the help that all verbs need. */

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

/* What a last, optional argument names. */
enum extra {
	EXTRA_NONE,
	EXTRA_DICTIONARY,
	EXTRA_VERB,
};

struct command {
	const char *verb;
	const char *alias;
	const char *usage;
	const char *summary;
	size_t words; /* required arguments */
	enum extra extra;
	unsigned options;

	const struct cursor *cursor; /* NULL if there are no rows, or `run` chooses */
	bool shares_work;            /* its slow part is kept with the dictionary */
	enum outcome outcome;
	/* Refuses options that do not go together. May be NULL. */
	bool (*check_options)(const struct option_values *options, struct error *error);
	/* On failure it sets the error, unless memory or the budget ran out. */
	bool (*run)(const struct call *call);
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

/* What the verbs that take `begin end` share. */

#define OWN_LIST_USAGE " [words=w,w]"
#define ORDER_USAGE " [order=best|bytes]"
#define ENDS_USAGE "begin end [dict] [end=listed|any] [avoid=w,w] [only=common]"

/* Fills in the rows' query. */
bool ends_read(const struct call *call);
/* Returns why there can be no ladder, where that needs no search; else NULL. */
const char *ends_obstacle(const struct call *call);
void ends_write_unlisted(const struct call *call);
/* Writes LADDER's keys for no ladder. `obstacle` is NULL where the ends are not connected. */
bool ends_write_no_ladder(const struct call *call, const char *obstacle);

/* Reads the ends, finds the DAG, and writes the header that describes it. */
bool ends_find_ladders(const struct call *call);

/* The key `uncommon` names the uncommon words that were noted, from this many rows of a page. */
enum { UNCOMMON_ROWS = 100 };
bool ends_note_word(const struct call *call, word_id word);
bool ends_write_uncommon(const struct call *call);
/* Both, for the rows of `between_cursor`. */
bool ends_name_uncommon(const struct call *call);

/* A request line, taken apart. */

enum { REQUEST_MAX_ARGUMENTS = 3 };

struct request {
	const struct command *command;
	struct text arguments[REQUEST_MAX_ARGUMENTS];
	size_t argument_count;
	struct option_values options;
};

/* Checks everything that needs no dictionary. A blank line leaves `command` NULL. */
bool request_parse(struct request *request, struct text line, struct error *error);

/* Returns NULL, with the error set, for an unknown verb. */
const struct command *command_find(struct text verb, struct error *error);

/* For words=: sets the call's dictionary and graph. The reply owns that graph. */
bool own_list_open(struct call *call);

#endif
