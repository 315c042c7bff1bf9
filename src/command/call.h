/* What the commands share: reading words, writing headers and paging rows. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "request.h"

/* Makes `raw` canonical in `storage`, which the term then points into. */
bool call_term(const struct call *call, struct text raw, struct word *storage, struct term *term);

/* The tiers that the request may not cross or show. */
static inline unsigned call_barred(const struct call *call)
{
	return TIER_HIDDEN | (call->request->given & OPTION_ONLY ? TIER_UNCOMMON : 0);
}

/* Gives the reply its page of the `available` rows that follow the request's offset. `total` is the
 * number of all rows as text, for the error when the page is too large. */
bool call_page_after_offset(const struct call *call, uint64_t available, struct text total);

/* The same for `total` rows before paging. */
bool call_page(const struct call *call, uint64_t total,
               void (*write_row)(struct reply *, struct buffer *));

/* Writes row number `position` of the reply's `ids`, taken `width` words at a time. */
void write_word_row(struct reply *reply, struct buffer *out);

/* Makes the reply's `lines` its rows. */
bool call_send_lines(const struct call *call);

/* Each appends " key=value"; pair_begin leaves the value to the caller. */
static inline void pair_begin(struct buffer *out, const char *key)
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

static inline void pair_number(struct buffer *out, const char *key, uint64_t value)
{
	pair_begin(out, key);
	buffer_add_number(out, value);
}

static inline void pair_boolean(struct buffer *out, const char *key, bool value)
{
	pair_text(out, key, text_of(value ? "yes" : "no"));
}

void pair_checksum(struct buffer *out, const struct dictionary *dictionary);

#endif
