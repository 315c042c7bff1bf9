#include "ladder/base/letters.h"

#include "ladder/base/utf8.h"

#include <utf8proc.h>

enum {
	ZERO_WIDTH_NON_JOINER = 0x200c,
	ZERO_WIDTH_JOINER = 0x200d,
};

static const char sigma[] = "σ";
static const char final_sigma[] = "ς";

bool letter_is_alphabetic(int32_t point)
{
	const utf8proc_category_t category = utf8proc_category(point);
	return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool letter_continues(int32_t point)
{
	const utf8proc_category_t category = utf8proc_category(point);
	return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) ||
	       point == ZERO_WIDTH_NON_JOINER || point == ZERO_WIDTH_JOINER;
}

size_t letter_size(struct text text)
{
	int32_t point;
	size_t size = utf8_decode(text, &point);
	for (;;) {
		const size_t next = utf8_decode(text_skip(text, size), &point);
		if (next == 0 || !letter_continues(point))
			return size;
		size += next;
	}
}

/* Latin, Greek and Cyrillic letters are told from marks by their first byte alone. */
static bool may_begin_mark(uint8_t byte)
{
	return (byte >= 0xcc) & ((uint8_t)(byte - 0xce) >= 4);
}

static inline bool begins_letter(struct text word, size_t at)
{
	const uint8_t byte = (uint8_t)word.data[at];
	int32_t point;
	if (may_begin_mark(byte) && at > 0)
		return utf8_decode(text_skip(word, at), &point) == 0 || !letter_continues(point);
	return !utf8_is_continuation(byte);
}

size_t letters_count(struct text word)
{
	const uint64_t tops = UINT64_C(0x8080808080808080);
	size_t count = 0;
	size_t at = 0;
	/* Eight bytes at a time, while none is 0xcc or above and so none can begin a mark. */
	for (uint64_t block; at + sizeof block <= word.size; at += sizeof block) {
		memcpy(&block, word.data + at, sizeof block);
		if (((block & ~tops) + UINT64_C(0x3434343434343434)) & block & tops)
			break;
		const uint64_t continuations = (block & ~(block << 1) & tops) >> 7;
		count += sizeof block - (size_t)(continuations * (tops >> 7) >> 56);
	}
	for (; at < word.size; at++)
		count += begins_letter(word, at);
	return count;
}

void letters_split(struct letters *letters, struct text word)
{
	size_t count = 0;
	for (size_t at = 0; at < word.size; at++) {
		letters->starts[count] = (uint16_t)at;
		count += begins_letter(word, at);
	}
	const size_t last = letters->starts[count - (count > 0)];
	letters->starts[count] = (uint16_t)word.size;
	letters->count = count;
	memcpy(letters->bytes, word.data, word.size);
	if (text_starts(text_skip(word, last), final_sigma))
		memcpy(letters->bytes + last, sigma, sizeof sigma - 1);
}

void letters_finish_sigma(char *word, size_t size)
{
	if (size == 0 || (uint8_t)word[size - 1] < 0x80)
		return;
	const struct text whole = {word, size};
	for (size_t at = size; at-- > 0;) {
		int32_t point;
		if (utf8_decode(text_skip(whole, at), &point) == 0 || letter_continues(point))
			continue;
		if (text_starts(text_skip(whole, at), sigma))
			memcpy(word + at, final_sigma, sizeof final_sigma - 1);
		return;
	}
}
