#include "ladder/letters.h"

#include "ladder/utf8.h"

#include <utf8proc.h>

enum {
	ZERO_WIDTH_NON_JOINER = 0x200c,
	ZERO_WIDTH_JOINER = 0x200d,
};

static const char sigma[] = "σ";
static const char final_sigma[] = "ς";

bool letter_continues(int32_t point)
{
	const utf8proc_category_t category = utf8proc_category(point);
	return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) ||
	       point == ZERO_WIDTH_NON_JOINER || point == ZERO_WIDTH_JOINER;
}

size_t letter_size_with_marks(struct text text)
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

size_t letters_count(struct text word)
{
	size_t count = 0;
	for (; word.size > 0; word = text_skip(word, letter_size(word)))
		count++;
	return count;
}

void letters_split(struct letters *letters, struct text word)
{
	size_t count = 0;
	size_t last = 0;
	for (size_t at = 0; at < word.size; at += letter_size(text_skip(word, at))) {
		letters->starts[count++] = (uint16_t)at;
		last = at;
	}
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
