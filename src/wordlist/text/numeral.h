/* Numbers as spreadsheets write them: 1,234.5, 1.234,5, 1 234, 2.3E+10, 12%. */
#ifndef WORDLIST_TEXT_NUMERAL_H
#define WORDLIST_TEXT_NUMERAL_H

#include "ladder/base/text.h"

#include <math.h>

bool numeral_is(struct text text);

/* Returns '.' or ',' where the text shows which is its decimal mark, else 0 (as for "1,234"). */
char numeral_decimal_mark(struct text text);

#define NO_NUMBER (-(double)INFINITY)

/* Marks other than `decimal_mark` only group digits. NO_NUMBER where the text is none. */
double numeral_value(struct text text, char decimal_mark);

#endif
