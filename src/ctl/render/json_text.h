/* This file writes JSON's strings to standard output. */
#ifndef CTL_RENDER_JSON_TEXT_H
#define CTL_RENDER_JSON_TEXT_H

#include "ladder/base/text.h"

/* Writes `text`, which may be any bytes, as a string. What could steer a terminal or pass unseen
 * becomes a \u escape, and a byte that is not UTF-8 becomes the four characters \xNN. */
void json_write_string(struct text text);

/* Writes an array of the strings that `separator` divides. */
void json_write_strings(struct text items, char separator);

/* Writes a short text that is JSON already. */
void json_write_raw(struct text json);

#endif
