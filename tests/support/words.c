/* Makes word lists to order. */
#include "support.h"

#include <utf8proc.h>

uint64_t random_next(uint64_t *state)
{
	uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
	bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
	return bits ^ bits >> 31;
}

const char *doubling_words(size_t length, size_t pairs)
{
	struct buffer list = {0};
	char word[65] = "";
	memset(word, 'a', length);
	buffer_printf(&list, "%s\n", word);
	for (size_t pair = 0; pair < pairs && pair < 25 * length / 2; pair++) {
		char *two = word + 2 * pair % length;
		two[0]++;
		buffer_printf(&list, "%s\n", word);
		two[0]--;
		two[1]++;
		buffer_printf(&list, "%s\n", word);
		two[0]++;
		buffer_printf(&list, "%s\n", word);
	}
	return keep_string(&list);
}

const char *chinese_words(size_t count)
{
	enum { FIRST_IDEOGRAPH = 0x4e00 };
	struct buffer list = {0};
	for (size_t i = 0; i < count; i++) {
		uint8_t bytes[4];
		const size_t size =
			(size_t)utf8proc_encode_char((int32_t)(FIRST_IDEOGRAPH + i), bytes);
		buffer_printf(&list, "%.*s\n", (int)size, (const char *)bytes);
	}
	return keep_string(&list);
}

const char *repeated(const char *piece, size_t count)
{
	struct buffer text = {0};
	while (count-- > 0)
		buffer_add_string(&text, piece);
	return keep_string(&text);
}
