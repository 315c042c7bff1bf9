/* Reads numbers as spreadsheets write them: 1,234.5, 1.234,5, 1 234, 2.3E+10, 12%. */
#ifndef WORDLIST_TEXT_NUMERAL_H
#define WORDLIST_TEXT_NUMERAL_H

#include "ladder/base/text.h"

#include <math.h>

bool numeral_is(struct text text);

/* Returns '.' or ',' where the text shows which is its decimal sign, and else 0, as for "1,234". */
char numeral_decimal_sign(struct text text);

#define NO_NUMBER (-(double)INFINITY)

/* Returns the text's value, or NO_NUMBER if it is no number. A point or comma other than
 * `decimal_sign` only groups digits. */
double numeral_value(struct text text, char decimal_sign);

#endif
