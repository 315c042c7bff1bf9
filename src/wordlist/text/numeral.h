/* Numbers as spreadsheets write them: 1,234.5, 1.234,5, 1 234, 2.3E+10, 12%. */
#ifndef WORDLIST_TEXT_NUMERAL_H
#define WORDLIST_TEXT_NUMERAL_H

#include "ladder/base/text.h"

bool numeral_is(struct text text);

/* Returns '.' or ',' where the text shows which is its decimal mark, else 0 (as for "1,234"). */
char numeral_decimal_mark(struct text text);

/* Marks other than `decimal_mark` only group digits. False where the text is no number. */
bool numeral_value(struct text text, char decimal_mark, double *value);

#endif
