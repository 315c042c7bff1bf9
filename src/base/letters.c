#include "ladder/base/letters.h"

#include "ladder/base/array.h"
#include "ladder/base/utf8.h"

#include <unictype.h>
#include <utf8proc.h>

enum {
	SOFT_HYPHEN = 0xad,
	ZERO_WIDTH_NON_JOINER = 0x200c,
	ZERO_WIDTH_JOINER = 0x200d,
	FIRST_LEAD_OF_MARKS = 0xcc, /* U+0300, the first mark, begins with this byte. */
};

/* These are sigma and then the Hebrew kaf, mem, nun, pe and tsadi. Both forms take two bytes. */
static const struct {
	int32_t plain, final;
} two_forms[] = {
	{0x3c3, 0x3c2}, {0x5db, 0x5da}, {0x5de, 0x5dd},
	{0x5e0, 0x5df}, {0x5e4, 0x5e3}, {0x5e6, 0x5e5},
};

static size_t pairs_among(enum finals finals)
{
	return finals == FINALS_SIGMA ? 1 : COUNT_OF(two_forms);
}

int32_t letter_plain(int32_t point, enum finals finals)
{
	for (size_t i = 0; i < pairs_among(finals); i++)
		if (point == two_forms[i].final)
			return two_forms[i].plain;
	return point;
}

static int32_t letter_final(int32_t point, enum finals finals)
{
	for (size_t i = 0; i < pairs_among(finals); i++)
		if (point == two_forms[i].plain)
			return two_forms[i].final;
	return point;
}

bool letter_has_final(int32_t point, enum finals finals)
{
	return letter_final(point, finals) != point;
}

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

bool letter_is_invisible(int32_t point)
{
	return point == SOFT_HYPHEN || uc_is_property_bidi_control((ucs4_t)point);
}

bool letters_have_raised(struct text word)
{
	for (size_t at = 0; at < word.size; at++) {
		const uint8_t byte = (uint8_t)word.data[at];
		int32_t point;
		/* The second range has Greek, Cyrillic, Hebrew and Arabic, which need no
		 * decoding. */
		if (byte < 0xc2 || (byte >= FIRST_LEAD_OF_MARKS && byte <= 0xe0) ||
		    utf8_decode(text_skip(word, at), &point) == 0)
			continue;
		if (utf8proc_get_property(point)->decomp_type == UTF8PROC_DECOMP_TYPE_SUPER &&
		    uc_is_script((ucs4_t)point, uc_script('a')))
			return true;
	}
	return false;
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
		if (begins_letter(word, at))
			count++;
	return count;
}

static void respell_last(char *word, size_t size, int32_t (*form_of)(int32_t, enum finals),
                         enum finals finals)
{
	if (size == 0 || (uint8_t)word[size - 1] < 0x80)
		return;
	for (size_t at = size; at-- > 0;) {
		int32_t point;
		if (utf8_decode((struct text){word + at, size - at}, &point) > 0 &&
		    !letter_continues(point)) {
			utf8proc_encode_char(form_of(point, finals), (uint8_t *)word + at);
			return;
		}
	}
}

void letters_split(struct letters *letters, struct text word, enum finals finals)
{
	size_t count = 0;
	for (size_t at = 0; at < word.size; at++)
		if (begins_letter(word, at))
			letters->starts[count++] = (uint16_t)at;
	letters->starts[count] = (uint16_t)word.size;
	letters->count = count;
	letters->finals = finals;
	memcpy(letters->bytes, word.data, word.size);
	respell_last(letters->bytes, word.size, letter_plain, finals);
}

void letters_finish(char *word, size_t size, enum finals finals)
{
	respell_last(word, size, letter_final, finals);
}
