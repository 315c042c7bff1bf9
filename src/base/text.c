#include "ladder/base/text.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static bool is_separator(char byte, const char *separators)
{
	while (*separators != '\0' && *separators != byte)
		separators++;
	return *separators != '\0';
}

bool text_token(struct text *rest, const char *separators, struct text *token)
{
	size_t start = 0;
	while (start < rest->size && is_separator(rest->data[start], separators))
		start++;
	size_t end = start;
	while (end < rest->size && !is_separator(rest->data[end], separators))
		end++;
	if (start == end)
		return false;
	*token = text_skip(text_head(*rest, end), start);
	*rest = text_skip(*rest, end);
	return true;
}

static int ascii_lower(char byte)
{
	return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool text_equal_caseless(struct text a, struct text b)
{
	if (a.size != b.size)
		return false;
	for (size_t i = 0; i < a.size; i++)
		if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
			return false;
	return true;
}

bool text_is_among(struct text text, const char *names)
{
	struct text rest = text_of(names);
	struct text name;
	while (text_cut(&rest, '|', &name))
		if (text_equal_caseless(text, name))
			return true;
	return false;
}

size_t text_find_any(struct text text, const char *bytes)
{
	for (; *bytes != '\0'; bytes++)
		text.size = text_find(text, *bytes);
	return text.size;
}

size_t text_count(struct text text, char byte)
{
	size_t count = 0;
	for (size_t at = 0; at < text.size; at++)
		if (text.data[at] == byte)
			count++;
	return count;
}

size_t text_line_at(struct text text, size_t offset)
{
	return 1 + text_count(text_head(text, offset), '\n');
}

size_t text_unify_line_ends(char *bytes, size_t size, bool *after_cr)
{
	if (!*after_cr && !text_has((struct text){bytes, size}, '\r'))
		return size;
	size_t kept = 0;
	for (size_t at = 0; at < size; at++) {
		const char byte = bytes[at];
		if (byte != '\n' || !*after_cr)
			bytes[kept++] = (char)(byte == '\r' ? '\n' : byte);
		*after_cr = byte == '\r';
	}
	return kept;
}

bool text_to_u64(struct text text, uint64_t *value)
{
	uint64_t sum = 0;
	for (size_t i = 0; i < text.size; i++) {
		const unsigned digit = (unsigned)(text.data[i] - '0');
		if (digit > 9 || sum > (UINT64_MAX - digit) / 10)
			return false;
		sum = sum * 10 + digit;
	}
	*value = sum;
	return text.size > 0;
}

uint64_t text_hash(struct text text, uint64_t seed)
{
	return XXH3_64bits_withSeed(text.data, text.size, seed);
}

uint64_t text_secret_seed;

__attribute__((constructor)) static void choose_secret_seed(void)
{
	arc4random_buf(&text_secret_seed, sizeof text_secret_seed);
}
