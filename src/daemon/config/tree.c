#include "tree.h"

#include <stdio.h>
#include <stdlib.h>

bool tree_expect_scalar(const struct config_tree *tree, const struct node *key,
                        const struct node *value)
{
	if (node_is_container(value))
		return error_at(tree->error, value->line, "%s takes a single value",
		                tree_string(tree, key));
	return value->text_size > 0 ||
	       error_at(tree->error, key->line, "%s has no value", tree_string(tree, key));
}

bool tree_expect_mapping(const struct config_tree *tree, const char *what, const struct node *value)
{
	if (value->kind != NODE_MAPPING)
		return error_at(tree->error, value->line,
		                "%s must be a mapping of \"key: value\" lines", what);
	struct word_set seen = {0};
	bool ok = true;
	FOR_EACH_KEY (key, value) {
		const size_t known = seen.count;
		if (word_set_add(&seen, document_text(tree->document, key)) == NO_WORD)
			ok = error_no_memory(tree->error);
		else if (seen.count == known)
			ok = error_at(tree->error, key->line, "\"%s\" is given twice",
			              excerpt_of(document_text(tree->document, key)).string);
		if (!ok)
			break;
	}
	word_set_free(&seen);
	return ok;
}

bool tree_read_path(const struct config_tree *tree, const struct node *key,
                    const struct node *value, char **path)
{
	if (!tree_expect_scalar(tree, key, value))
		return false;
	const char *name = tree_string(tree, value);
	if (asprintf(path, "%.*s%s", *name == '/' ? 0 : (int)tree->folder.size, tree->folder.data,
	             name) >= 0)
		return true;
	*path = NULL;
	return error_no_memory(tree->error);
}

void tree_refuse_key(const struct config_tree *tree, const struct node *key)
{
	const struct text name = document_text(tree->document, key);
	(void)error_at(tree->error, key->line, "unknown key \"%s\"%s; the keys here are",
	               excerpt_of(name).string,
	               strstr(name.data, "\u00a0") ? " (it holds a no-break space)" : "");
}
