/* The config's dictionaries and their sources. */
#include "tree.h"

static bool apply(const struct config_tree *tree, const struct node *name, const struct node *value,
                  struct dictionary_spec *spec, struct source *source)
{
	const struct key *key = spec_key(tree_string(tree, name));
	if (!tree_expect_scalar(tree, name, value))
		return false;
	const char *text = tree_string(tree, value);
	if (source ? key->set_source(source, text, tree->error)
	           : key->set_spec(spec, text, tree->error))
		return true;
	error_prepend(tree->error, "%s: ", key->name);
	tree->error->line = value->line;
	return false;
}

/* The key belongs to `source` if that is given, else to `spec`. */
static bool read_key(const struct config_tree *tree, const struct node *name,
                     struct dictionary_spec *spec, struct source *source)
{
	const struct key *key = spec_key(tree_string(tree, name));
	const struct node *value = name + 1;
	if (key && key->set_source && !source)
		return error_at(tree->error, name->line,
		                "%s describes one list, so it goes beside a path: words: {path: "
		                "..., %s: ...}",
		                key->name, key->name);
	if (!key || (source && !key->set_source)) {
		tree_refuse_key(tree, name);
		error_append(tree->error,
		             source ? " path" : " words, common, hidden, frequency, exclude");
		for (key = spec_keys; key->name; key++)
			if ((key->set_source != NULL) == (source != NULL))
				error_append(tree->error, ", %s", key->name);
		return false;
	}
	if (!key->takes_list || value->kind != NODE_LIST)
		return apply(tree, name, value, spec, source);
	FOR_EACH_CHILD (item, value)
		if (!apply(tree, name, item, spec, source))
			return false;
	return value->extent > 1 || error_at(tree->error, value->line, "%s is empty", key->name);
}

static bool read_source(const struct config_tree *tree, const struct node *name,
                        const struct node *value, struct dictionary_spec *spec, enum list_role role)
{
	struct source *source = spec_add_source(spec, role);
	if (!source)
		return error_no_memory(tree->error);
	if (!node_is_container(value))
		return tree_read_path(tree, name, value, &source->path);
	if (!tree_expect_mapping(tree, "a source that is not a path", value))
		return false;
	FOR_EACH_KEY (key, value) {
		const bool is_path = strcmp(tree_string(tree, key), "path") == 0;
		if (!(is_path ? tree_read_path(tree, key, key + 1, &source->path)
		              : read_key(tree, key, spec, source)))
			return false;
	}
	if (!source_suits(source, role, tree->error)) {
		tree->error->line = value->line;
		return false;
	}
	return source->path || error_at(tree->error, value->line, "a source needs a path");
}

static bool read_sources(const struct config_tree *tree, const struct node *name,
                         struct dictionary_spec *spec, enum list_role role)
{
	const struct node *value = name + 1;
	if (value->kind != NODE_LIST)
		return read_source(tree, name, value, spec, role);
	FOR_EACH_CHILD (item, value)
		if (!read_source(tree, name, item, spec, role))
			return false;
	return true;
}

static bool read_keys(const struct config_tree *tree, const struct node *mapping,
                      struct dictionary_spec *spec)
{
	if (!tree_expect_mapping(tree, "a dictionary", mapping))
		return false;
	FOR_EACH_KEY (key, mapping) {
		enum list_role role = LIST_WORDS;
		while (role < LIST_ROLES &&
		       strcmp(tree_string(tree, key), list_role_names[role]) != 0)
			role++;
		if (!(role < LIST_ROLES ? read_sources(tree, key, spec, role)
		                        : read_key(tree, key, spec, NULL)))
			return false;
	}
	return true;
}

static bool is_valid_name(struct text name)
{
	static const struct spelling any_letter;
	while (name.size > 0) {
		struct word word;
		const struct text letter = text_head(name, letter_size(name));
		if (letter.size == 0 ||
		    (!(letter.size == 1 && strchr("0123456789-_.", letter.data[0])) &&
		     spelling_apply(&any_letter, letter, &word) != SPELLING_WORD))
			return false;
		name = text_skip(name, letter.size);
	}
	return true;
}

bool tree_read_spec(const struct config_tree *tree, const struct node *name,
                    struct dictionary_spec *spec)
{
	const struct text text = document_text(tree->document, name);
	if (name->kind == NODE_NULL || text.size == 0 || !is_valid_name(text))
		return error_at(
			tree->error, name->line,
			"\"%s\": a dictionary's name is letters, digits, \"-\", \"_\" and \".\"",
			excerpt_of(text).string);
	if (!string_replace(&spec->name, text.data, tree->error) ||
	    !(name[1].kind == NODE_MAPPING ? read_keys(tree, name + 1, spec)
	                                   : read_sources(tree, name, spec, LIST_WORDS)))
		return false;
	return spec->lists[LIST_WORDS].count > 0 ||
	       error_at(tree->error, name->line, "dictionary \"%s\" needs words", spec->name);
}
