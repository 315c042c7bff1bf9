#include "ladder/base/letters.h"

#include "ladder/base/utf8.h"

#include <unictype.h>
#include <utf8proc.h>

enum {
	SOFT_HYPHEN = 0xad,
	ZERO_WIDTH_NON_JOINER = 0x200c,
	ZERO_WIDTH_JOINER = 0x200d,
	FIRST_LEAD_OF_MARKS = 0xcc, /* the first byte of U+0300 */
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

size_t invisible_size(struct text text)
{
	int32_t point;
	const size_t size = utf8_decode(text, &point);
	return size > 0 && (point == SOFT_HYPHEN || uc_is_property_bidi_control((ucs4_t)point))
	               ? size
	               : 0;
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

static inline bool begins_letter(struct text word, size_t at)
{
	const uint8_t byte = (uint8_t)word.data[at];
	int32_t point;
	if (byte >= FIRST_LEAD_OF_MARKS && at > 0)
		return utf8_decode(text_skip(word, at), &point) == 0 || !letter_continues(point);
	return !utf8_is_continuation(byte);
}

size_t letters_count(struct text word)
{
	size_t count = 0;
	for (size_t at = 0; at < word.size; at++)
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
