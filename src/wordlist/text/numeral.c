/* Reads numbers, whichever signs group their digits. */
#include "numeral.h"

#include "ladder/base/utf8.h"

#include <stdlib.h>

struct plain {
	char string[64];
};

static bool is_decoration(int32_t point)
{
	return point == ' ' || point == '\'' || point == 0x2019 || point == '_' || point == '%' ||
	       point == ')' || (point >= 0x80 && utf8_is_odd_blank(point));
}

/* Reduces the text to ASCII digits, points, commas, signs and exponents. */
static bool simplify(struct text text, struct plain *plain)
{
	enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };
	size_t size = 0;
	while (text.size > 0) {
		int32_t point;
		const size_t taken = utf8_decode(text, &point);
		if (taken == 0 || size + 1 == sizeof plain->string)
			return false;
		text = text_skip(text, taken);
		if (point >= FULL_WIDTH_FIRST && point <= FULL_WIDTH_LAST)
			point += '!' - FULL_WIDTH_FIRST;
		if (point > 0 && point < 0x80 && strchr("0123456789.,+-eE", point))
			plain->string[size++] = (char)point;
		else if (!is_decoration(point))
			return false;
	}
	plain->string[size] = '\0';
	return true;
}

double numeral_value(struct text text, char decimal_sign)
{
	struct plain plain;
	if (!simplify(text, &plain))
		return NO_NUMBER;
	char *kept = plain.string;
	for (const char *at = plain.string; *at != '\0'; at++) {
		if (*at == decimal_sign)
			*kept++ = '.';
		else if (*at != '.' && *at != ',')
			*kept++ = *at;
	}
	*kept = '\0';
	char *end;
	const double value = strtod(plain.string, &end);
	return end == kept && end != plain.string ? value : NO_NUMBER;
}

bool numeral_is(struct text text)
{
	return numeral_value(text, 0) > NO_NUMBER;
}

char numeral_decimal_sign(struct text text)
{
	struct plain plain;
	if (!simplify(text, &plain))
		return 0;
	const char *first = strpbrk(plain.string, ".,");
	if (!first)
		return 0;
	const char *second = strpbrk(first + 1, ".,");
	const size_t before = (size_t)(first - plain.string);
	const bool could_group = before >= 1 && before <= 3 && plain.string[0] != '0' &&
	                         strspn(first + 1, "0123456789") == 3 && !strpbrk(first, "eE");
	if (second)
		return *first == '.' ? ',' : '.';
	if (could_group)
		return 0;
	return *first;
}
