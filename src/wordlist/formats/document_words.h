/* Finds the words in a JSON or YAML document. */
#ifndef WORDLIST_FORMATS_DOCUMENT_WORDS_H
#define WORDLIST_FORMATS_DOCUMENT_WORDS_H

#include "ladder/base/document.h"
#include "wordlist/word_sink.h"

/* `has_variables` says that the root's keys are a script's names, and so never the words. */
bool document_take_words(struct word_sink *sink, const struct document *document,
                         const struct node *root, bool has_variables);

#endif
