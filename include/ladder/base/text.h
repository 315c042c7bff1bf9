/* A text is a borrowed run of bytes. It need not end in NUL. */
#ifndef LADDER_BASE_TEXT_H
#define LADDER_BASE_TEXT_H

#include <endian.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct text {
	const char *data;
	size_t size;
};

static inline struct text text_of(const char *string)
{
	return (struct text){string, strlen(string)};
}

static inline struct text text_head(struct text text, size_t size)
{
	return (struct text){text.data, size};
}

static inline struct text text_skip(struct text text, size_t size)
{
	return (struct text){text.data + size, text.size - size};
}

static inline bool text_equal(struct text a, struct text b)
{
	return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool text_is(struct text text, const char *string)
{
	return text_equal(text, text_of(string));
}

static inline bool text_starts(struct text text, const char *prefix)
{
	return text.size >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

static inline bool text_ends(struct text text, const char *suffix)
{
	return text.size >= strlen(suffix) &&
	       text_starts(text_skip(text, text.size - strlen(suffix)), suffix);
}

/* Returns the offset of the first `byte`, or the text's size. */
static inline size_t text_find(struct text text, char byte)
{
	const char *found = text.size > 0 ? memchr(text.data, byte, text.size) : NULL;
	return found ? (size_t)(found - text.data) : text.size;
}

static inline bool text_has(struct text text, char byte)
{
	return text_find(text, byte) < text.size;
}

static inline bool text_contains(struct text text, const char *part)
{
	return text.size > 0 && memmem(text.data, text.size, part, strlen(part));
}

/* Moves what precedes the next `separator` from `rest` to `piece`. Returns false once `rest` is
 * empty. */
static inline bool text_cut(struct text *rest, char separator, struct text *piece)
{
	if (rest->size == 0)
		return false;
	*piece = text_head(*rest, text_find(*rest, separator));
	/* This skips the separator, if there is one. An `if` adds 0.4% to a load's instructions. */
	*rest = text_skip(*rest, piece->size + (piece->size < rest->size));
	return true;
}

/* Compares two texts by their bytes, as memcmp does. */
static inline int text_compare(struct text a, struct text b)
{
	const int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
	return order != 0 ? order : (a.size > b.size) - (a.size < b.size);
}

/* Returns eight bytes as a number, which sorts as the bytes do. */
static inline uint64_t text_block(const char *bytes)
{
	uint64_t block;
	memcpy(&block, bytes, sizeof block);
	return be64toh(block);
}

/* Returns a mask for the first `size` bytes of a block, or for all eight if `size` is more. */
static inline uint64_t text_block_mask(size_t size)
{
	static const uint64_t masks[] = {0,
	                                 UINT64_MAX << 56,
	                                 UINT64_MAX << 48,
	                                 UINT64_MAX << 40,
	                                 UINT64_MAX << 32,
	                                 UINT64_MAX << 24,
	                                 UINT64_MAX << 16,
	                                 UINT64_MAX << 8,
	                                 UINT64_MAX};
	return masks[size < sizeof(uint64_t) ? size : sizeof(uint64_t)];
}

/* Works like text_cut, but cuts at runs of any of the `separators`, so a token is never empty. */
bool text_token(struct text *rest, const char *separators, struct text *token);

/* Returns whether the texts are equal but for the case of ASCII letters. */
bool text_equal_caseless(struct text a, struct text b);

static inline bool text_is_caseless(struct text text, const char *string)
{
	return text_equal_caseless(text, text_of(string));
}

/* Returns whether `text` is, in any case, one of the `names`, which `|` separates. */
bool text_is_among(struct text text, const char *names);

/* Returns the offset of the first of any of the `bytes`, or the text's size. */
size_t text_find_any(struct text text, const char *bytes);

size_t text_count(struct text text, char byte);

/* Returns the 1-based line that the byte at `offset` stands on. */
size_t text_line_at(struct text text, size_t offset);

/* Turns CR and CRLF into LF, and returns the new size. `after_cr` is kept from piece to piece. */
size_t text_unify_line_ends(char *bytes, size_t size, bool *after_cr);

/* Reads a number of up to 2^64-1. Returns false unless the text is decimal digits alone. */
bool text_to_u64(struct text text, uint64_t *value);

/* Returns a hash that is the same on every machine and in every release. */
uint64_t text_hash(struct text text, uint64_t seed);

/* Maps a hash to a number below `limit`, which is at most 2^32, by its high bits. */
static inline size_t hash_below(uint64_t hash, size_t limit)
{
	return (size_t)(((hash >> 32) * limit) >> 32);
}

/* This seed differs from process to process, so that no list can be made to crowd a hash table. */
extern uint64_t text_secret_seed;

#endif
