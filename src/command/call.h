/* What the commands share: reading words, writing headers and paging rows. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "request.h"

/* Makes `raw` canonical in `storage`, which the ref then points into. */
bool call_word(const struct call *call, struct text raw, struct word *storage,
               struct word_ref *ref);

/* The tiers that the request may not cross or show. */
static inline unsigned call_barred(const struct call *call)
{
	return TIER_HIDDEN | (call->request->given & OPTION_ONLY ? TIER_UNCOMMON : 0);
}

/* Gives the reply its page of the `available` rows that follow the request's offset. Returns false,
 * with no error set, where that is over the row limit. */
bool call_page_fits(const struct call *call, uint64_t available);

/* Fails with `too-many`. `total` is the number of all rows, or empty where it is not known. */
bool call_refuse_page(const struct call *call, struct text total);

/* Both of those, for `total` rows before paging. */
bool call_page(const struct call *call, uint64_t total,
               void (*write_row)(struct reply *, struct buffer *));

/* Writes row number `position` of the reply's `ids`, taken `width` words at a time. */
void write_word_row(struct reply *reply, struct buffer *out);

/* Makes the reply's `lines` its rows. */
bool call_send_lines(const struct call *call);

/* Each appends " key=value"; pair_begin leaves the value to the caller. */
__attribute__((always_inline)) static inline void pair_begin(struct buffer *out, const char *key)
{
	const size_t size = strlen(key);
	if (!buffer_reserve(out, size + 2))
		return;
	char *const at = out->data + out->size;
	out->size += size + 2;
	at[0] = ' ';
	*(char *)mempcpy(at + 1, key, size) = '=';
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
