/* What the JSON and YAML formats are made of. */
#ifndef WORDLIST_FORMATS_DOCUMENTS_H
#define WORDLIST_FORMATS_DOCUMENTS_H

#include "ladder/base/document.h"
#include "wordlist/word_sink.h"

/* Finds the words in a document. `has_variables` says that the root's keys are a script's names,
 * and so never the words. */
bool document_take_words(struct word_sink *sink, const struct document *document,
                         const struct node *root, bool has_variables);

/* Rewrites the data in a JavaScript file as JSON: each array or object at the top level, on its
 * original lines. In a script, as opposed to bare data, each comes after its name as a string, and
 * `is_script` is set; code, within the data too, is left out. What is wrong with the data is left
 * in it for the JSON parser to report. */
void js_to_json(struct text script, struct buffer *json, bool *is_script);

#endif
