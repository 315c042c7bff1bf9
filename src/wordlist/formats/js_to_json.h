/* Rewrites the data in a JavaScript file as JSON, which passes through unchanged. */
#ifndef WORDLIST_FORMATS_JS_TO_JSON_H
#define WORDLIST_FORMATS_JS_TO_JSON_H

#include "ladder/base/buffer.h"

/* Writes each array or object at the top level, on its original lines. In a script, as opposed to
 * bare data, each comes after its name as a string, and `is_script` is set; code, within the data
 * too, is left out. What is wrong with the data is left in it for the JSON parser to report. */
void js_to_json(struct text script, struct buffer *json, bool *is_script);

#endif
