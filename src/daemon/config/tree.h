/* Reading values out of the config's YAML tree. Errors carry the line. */
#ifndef DAEMON_CONFIG_TREE_H
#define DAEMON_CONFIG_TREE_H

#include "ladder/base/document.h"
#include "ladder/catalog/dictionary_spec.h"

struct config_tree {
	const struct document *document;
	struct text folder; /* of the file, with its slash */
	struct error *error;
};

static inline const char *tree_string(const struct config_tree *tree, const struct node *node)
{
	return document_text(tree->document, node).data;
}

/* These two check `value`, which belongs to `key`. A mapping must not repeat a key. */
bool tree_expect_scalar(const struct config_tree *tree, const struct node *key,
                        const struct node *value);
bool tree_expect_mapping(const struct config_tree *tree, const char *what,
                         const struct node *value);

/* Stores a path, made relative to the config's folder. */
bool tree_read_path(const struct config_tree *tree, const struct node *key,
                    const struct node *value, char **path);

/* Begins the error; the caller appends the keys that are known. */
void tree_refuse_key(const struct config_tree *tree, const struct node *key);

/* Reads the entry of `dictionaries` that begins at `name`. */
bool tree_read_spec(const struct config_tree *tree, const struct node *name,
                    struct dictionary_spec *spec);

#endif
