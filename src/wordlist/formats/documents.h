/* What the JSON and YAML formats are made of. */
#ifndef WORDLIST_FORMATS_DOCUMENTS_H
#define WORDLIST_FORMATS_DOCUMENTS_H

#include "ladder/base/document.h"
#include "wordlist/word_sink.h"

struct tree {
	struct word_sink *sink;
	const struct document *document;
	const struct node *variables; /* or NULL */
};

static inline struct text text_in(const struct tree *tree, const struct node *node)
{
	return document_text(tree->document, node);
}

static inline enum piece piece_in(const struct tree *tree, const struct node *node)
{
	return scan_piece(tree->sink->target->spelling, scan_trim(text_in(tree, node)));
}

/* [{"word": "hot", "count": 9}, ...] or, given a header for the keys, {"hot": {"count": 9}, ...} */
bool take_records(const struct tree *tree, const struct node *records, const char *key_header,
                  const char *column);
/* [["hot", 9], ...] */
bool take_tuples(const struct tree *tree, const struct node *list, const char *column);
/* {"hot": 9, ...}, {"hot": "very warm", ...} or {"1": "hot", ...} */
bool take_pairs(const struct tree *tree, const struct node *mapping, const char *column);

/* Finds the words in a document. `has_variables` says that the root's keys are a script's names,
 * and so never the words. */
bool document_take_words(struct word_sink *sink, const struct document *document,
                         const struct node *root, bool has_variables);

struct script {
	struct buffer json;
	bool is_code;         /* as opposed to bare data */
	size_t loose_strings; /* outside the data */
};

/* Rewrites the data in a JavaScript file as JSON: each array or object at the top level, on its
 * original lines. Among code, each comes after its name as a string, and the code, within the data
 * too, is left out. What is wrong with the data is left in it for the JSON parser to report. */
struct script js_to_json(struct text source);

#endif
