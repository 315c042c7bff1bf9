/* A document is a JSON or YAML tree that remembers its line numbers. Nodes lie in one array, each
 * parent before its children; a mapping's children are its keys and values in turn. */
#ifndef LADDER_BASE_DOCUMENT_H
#define LADDER_BASE_DOCUMENT_H

#include "ladder/base/buffer.h"

enum node_kind {
	NODE_STRING,
	NODE_NULL,
	/* This is YAML's key "<<". What it brings in is repeated at the mapping's end. */
	NODE_MERGE,
	NODE_LIST,
	NODE_MAPPING,
};

struct node {
	enum node_kind kind;
	uint32_t line;
	uint32_t extent; /* This counts the nodes of its subtree, itself included. */
	uint32_t text_start;
	uint32_t text_size;
};

enum { DOCUMENT_MAX_DEPTH = 16 };

/* A zeroed document is empty. Its root is nodes[0]. */
struct document {
	struct node *nodes;
	size_t count;
	size_t capacity;
	struct buffer text;
	size_t open[DOCUMENT_MAX_DEPTH];
	size_t depth;
};

static inline const struct node *node_next(const struct node *node)
{
	return node + node->extent;
}

#define FOR_EACH_CHILD(child, parent)                                                              \
	for (const struct node *(child) = (parent) + 1; (child) < node_next(parent);               \
	     (child) = node_next(child))

static inline const struct node *key_from(const struct node *key, const struct node *mapping)
{
	while (key < node_next(mapping) && key->kind == NODE_MERGE)
		key = node_next(key + 1);
	return key;
}

/* Loops over a mapping's keys, except "<<". A key is a single node, so its value is `key + 1`. */
#define FOR_EACH_KEY(key, mapping)                                                                 \
	for (const struct node *(key) = key_from((mapping) + 1, mapping);                          \
	     (key) < node_next(mapping); (key) = key_from(node_next((key) + 1), mapping))

static inline bool node_is_container(const struct node *node)
{
	return node->kind == NODE_LIST || node->kind == NODE_MAPPING;
}

/* Returns a node's text, which is followed by a NUL. A container's text is empty. */
static inline struct text document_text(const struct document *document, const struct node *node)
{
	return (struct text){document->text.data + node->text_start, node->text_size};
}

/* Appends a node. A container stays open, and takes the nodes that follow, until document_close. */
bool document_add(struct document *document, enum node_kind kind, struct text text, size_t line,
                  struct error *error);
void document_close(struct document *document);

/* Reads the one YAML document in UTF-8 `text`. Empty text leaves the document empty. */
bool document_read_yaml(struct document *document, struct text text, struct error *error);

void document_free(struct document *document);
/* Adds to an error in reading `text` the name of a tab or an unusual blank in it, which may be the
 * unseen cause. */
void yaml_name_odd_blank(struct text text, struct error *error);

#endif
