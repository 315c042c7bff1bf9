/* Finds the words in a JSON or YAML document. */
#ifndef WORDLIST_TREE_H
#define WORDLIST_TREE_H

#include "intake.h"
#include "ladder/document.h"

bool tree_take(struct intake *intake, const struct document *document, const struct node *root);

#endif
