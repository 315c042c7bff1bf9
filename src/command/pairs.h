/* These functions write the key=value pairs of headers and rows. */
#ifndef COMMAND_PAIRS_H
#define COMMAND_PAIRS_H

#include "ladder/base/buffer.h"

/* Appends " key=", and leaves the value to the caller. When it is inlined it knows the key's size,
 * which saves 2% of a query. */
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

/* Appends a checksum as 16 hexadecimal digits. A remembered puzzle has two, and printf would double
 * its instructions. */
__attribute__((always_inline)) static inline void pair_checksum(struct buffer *out, const char *key,
                                                                uint64_t checksum)
{
	static const char hex[] = "0123456789abcdef";
	char digits[2 * sizeof checksum];
	for (size_t end = sizeof digits; end > 0; end -= 2, checksum >>= 8) {
		digits[end - 1] = hex[checksum & 0xf];
		digits[end - 2] = hex[checksum >> 4 & 0xf];
	}
	pair_begin(out, key);
	buffer_add(out, (struct text){digits, sizeof digits});
}

#endif
