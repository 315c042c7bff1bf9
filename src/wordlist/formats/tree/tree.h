/* Finds the words in JSON or YAML. */
#ifndef WORDLIST_FORMATS_TREE_TREE_H
#define WORDLIST_FORMATS_TREE_TREE_H

#include "ladder/base/document.h"
#include "wordlist/table/table.h"

/* Hands the words under `root` to the sink. `has_variables` says that the root's keys are a
 * script's names, and so never the words. */
bool tree_take(struct word_sink *sink, const struct document *document, const struct node *root,
               bool has_variables);

#endif
