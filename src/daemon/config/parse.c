/* Reads the config's YAML by the tables of its keys. Errors carry the line. */
#include "config.h"

#include "ladder/base/document.h"

#include <stdio.h>
#include <stdlib.h>

#define CONFIG(field) offsetof(struct config, field)
static const struct key top_keys[] = {
	{"socket", KEY_PATH, .offset = CONFIG(socket)},
	{"socket-mode", KEY_MODE, CONFIG(socket_mode), .fallback = "0666"},
	{"default", KEY_TEXT, .offset = CONFIG(default_name)},
	{"distance-cache", KEY_SIZE, CONFIG(distance_cache), .fallback = "64M"},
	{"limits", .type = KEY_NESTED},
	{"dictionaries", .type = KEY_NESTED},
	{0},
};

#define LIMIT(field) offsetof(struct limits, field)
static const struct key limit_keys[] = {
	{"connections", KEY_NUMBER, LIMIT(connections), .least = 1, .fallback = "4096"},
	{"rows", KEY_NUMBER, LIMIT(rows), .least = 1, .fallback = "1000000"},
	{"work-seconds", KEY_SECONDS, LIMIT(work_seconds), .fallback = "10"},
	/* Its default depends on work-seconds, so config_parse sets it. */
	{"wait-seconds", KEY_SECONDS, .offset = LIMIT(wait_seconds)},
	{"stall-seconds", KEY_SECONDS, LIMIT(stall_seconds), .fallback = "60"},
	{"reply-memory", KEY_SIZE, LIMIT(reply_memory), .least = 1, .fallback = "256M"},
	{0},
};

struct parser {
	struct document document;
	struct text folder; /* Relative paths start from this, which ends in a slash. */
	struct error *error;
};

/* Reads the value of a nested key, which follows `name`. */
typedef bool nested_reader(const struct parser *parser, const struct key *key,
                           const struct node *name, void *object);

static const char *string_at(const struct parser *parser, const struct node *node)
{
	return document_text(&parser->document, node).data;
}

static bool expect_mapping(const struct parser *parser, const char *what,
                           const struct node *mapping)
{
	if (mapping->kind != NODE_MAPPING)
		return error_at(parser->error, mapping->line,
		                "%s must be a mapping of \"key: value\" lines", what);
	struct word_set seen = {0};
	bool ok = true;
	FOR_EACH_KEY (key, mapping) {
		const struct text name = document_text(&parser->document, key);
		if (word_set_find(&seen, name) != NO_WORD)
			ok = error_at(parser->error, key->line, "\"%s\" is given twice",
			              excerpt_of(name).string);
		else if (word_set_add(&seen, name) == NO_WORD)
			ok = error_no_memory(parser->error);
		if (!ok)
			break;
	}
	word_set_free(&seen);
	return ok;
}

static bool read_scalar(const struct parser *parser, const struct key *key, const struct node *name,
                        const struct node *value, void *object)
{
	if (node_is_container(value))
		return error_at(parser->error, value->line, "%s takes a single value",
		                string_at(parser, name));
	if (value->text_size == 0)
		return error_at(parser->error, name->line, "%s has no value",
		                string_at(parser, name));
	const char *given = string_at(parser, value);
	const int folder_size =
		key->type == KEY_PATH && *given != '/' ? (int)parser->folder.size : 0;
	char *whole;
	if (asprintf(&whole, "%.*s%s", folder_size, parser->folder.data, given) < 0)
		return error_no_memory(parser->error);
	const bool ok = key_set(key, object, whole, parser->error);
	parser->error->line = value->line;
	free(whole);
	return ok;
}

static bool read_pairs(const struct parser *parser, const struct key *key,
                       const struct node *mapping, void *object)
{
	if (!expect_mapping(parser, key->name, mapping))
		return false;
	struct buffer pairs = {0};
	bool is_plain = true;
	FOR_EACH_KEY (from, mapping) {
		if (node_is_container(from + 1) || strpbrk(string_at(parser, from), ", ") ||
		    strpbrk(string_at(parser, from + 1), ", "))
			is_plain = false;
		buffer_printf(&pairs, "%s=%s,", string_at(parser, from),
		              string_at(parser, from + 1));
	}
	buffer_add_byte(&pairs, '\0');
	bool ok;
	if (!is_plain)
		ok = error_at(parser->error, 0, "%s takes single values, without commas or spaces",
		              key->name);
	else if (pairs.failed)
		ok = error_no_memory(parser->error);
	else
		ok = key_set(key, object, pairs.data, parser->error);
	parser->error->line = mapping->line;
	buffer_free(&pairs);
	return ok;
}

static bool read_value(const struct parser *parser, const struct key *key, const struct node *name,
                       void *object)
{
	const struct node *value = name + 1;
	if (key->type == KEY_PAIRS)
		return read_pairs(parser, key, value, object);
	if ((key->type != KEY_CHOICES && key->type != KEY_NAMES) || value->kind != NODE_LIST)
		return read_scalar(parser, key, name, value, object);
	if (value->extent == 1)
		return error_at(parser->error, value->line, "%s is empty", key->name);
	FOR_EACH_CHILD (item, value)
		if (!read_scalar(parser, key, name, item, object))
			return false;
	return true;
}

static bool refuse_key(const struct parser *parser, const struct key *keys, const struct node *node)
{
	const char *name = string_at(parser, node);
	if (keys == dictionary_keys && key_find(source_keys + 1, name))
		return error_at(parser->error, node->line,
		                "%s describes one list, so it goes beside a path: words: {path: "
		                "..., %s: ...}",
		                name, name);
	(void)error_at(parser->error, node->line, "unknown key \"%s\"; the keys here are",
	               excerpt_of(text_of(name)).string);
	for (const struct key *key = keys; key->name; key++)
		error_append(parser->error, "%s %s", key > keys ? "," : "", key->name);
	return false;
}

static bool read_mapping(const struct parser *parser, const char *what, const struct node *mapping,
                         const struct key *keys, void *object, nested_reader *read_nested)
{
	if (!expect_mapping(parser, what, mapping))
		return false;
	FOR_EACH_KEY (name, mapping) {
		const struct key *key = key_find(keys, string_at(parser, name));
		if (!key)
			return refuse_key(parser, keys, name);
		bool ok;
		if (read_nested && key->type == KEY_NESTED)
			ok = read_nested(parser, key, name, object);
		else
			ok = read_value(parser, key, name, object);
		if (!ok)
			return false;
	}
	return true;
}

static bool read_source(const struct parser *parser, const struct node *name,
                        const struct node *value, struct dictionary_spec *spec, enum list_role role)
{
	struct source *source = spec_add_source(spec, role);
	if (!source)
		return error_no_memory(parser->error);
	if (!node_is_container(value))
		return read_scalar(parser, key_find(source_keys, "path"), name, value, source);
	if (!read_mapping(parser, "a source that is not a path", value, source_keys, source, NULL))
		return false;
	if (!source->path)
		return error_at(parser->error, value->line, "a source needs a path");
	const bool suits = source_suits(source, role, parser->error);
	parser->error->line = value->line;
	return suits;
}

static bool read_sources(const struct parser *parser, const struct key *key,
                         const struct node *name, void *spec)
{
	const enum list_role role = (enum list_role)(key - dictionary_keys);
	if (name[1].kind != NODE_LIST)
		return read_source(parser, name, name + 1, spec, role);
	FOR_EACH_CHILD (item, name + 1)
		if (!read_source(parser, name, item, spec, role))
			return false;
	return true;
}

static bool suits_name(struct text character)
{
	static const struct spelling any_letter;
	struct word word;
	if (character.size == 1 && strchr("0123456789-_.", character.data[0]))
		return true;
	return spelling_apply(&any_letter, character, &word) == SPELLING_WORD;
}

static bool is_valid_name(struct text name)
{
	while (name.size > 0) {
		const struct text letter = text_head(name, letter_size(name));
		if (letter.size == 0 || !suits_name(letter))
			return false;
		name = text_skip(name, letter.size);
	}
	return true;
}

static bool read_dictionary(const struct parser *parser, const struct node *name,
                            struct dictionary_spec *spec)
{
	const struct text text = document_text(&parser->document, name);
	if (name->kind == NODE_NULL || text.size == 0 || !is_valid_name(text))
		return error_at(
			parser->error, name->line,
			"\"%s\": a dictionary's name is letters, digits, \"-\", \"_\" and \".\"",
			excerpt_of(text).string);
	if (!string_replace(&spec->name, text.data, parser->error))
		return false;
	if (name[1].kind != NODE_MAPPING &&
	    !read_sources(parser, &dictionary_keys[LIST_WORDS], name, spec))
		return false;
	if (name[1].kind == NODE_MAPPING &&
	    !read_mapping(parser, "a dictionary", name + 1, dictionary_keys, spec, read_sources))
		return false;
	if (spec->lists[LIST_WORDS].count == 0)
		return error_at(parser->error, name->line, "dictionary \"%s\" needs words",
		                spec->name);
	return true;
}

static bool read_section(const struct parser *parser, const struct key *key,
                         const struct node *name, void *object)
{
	struct config *config = object;
	const struct node *mapping = name + 1;
	const bool is_limits = strcmp(key->name, "limits") == 0;
	/* Commenting out every limit leaves the key empty. */
	if (is_limits && mapping->kind == NODE_NULL)
		return true;
	if (is_limits)
		return read_mapping(parser, key->name, mapping, limit_keys, &config->limits, NULL);
	if (!expect_mapping(parser, key->name, mapping))
		return false;
	config->specs = array_new(mapping->extent / 2, sizeof *config->specs);
	if (!config->specs)
		return error_no_memory(parser->error);
	FOR_EACH_KEY (dictionary, mapping)
		if (!read_dictionary(parser, dictionary, &config->specs[config->spec_count++]))
			return false;
	return true;
}

static bool read_config(struct parser *parser, struct text text, struct config *config)
{
	if (!document_read_yaml(&parser->document, text, parser->error))
		return false;
	const struct node *root = parser->document.nodes;
	if (root && !read_mapping(parser, "the config", root, top_keys, config, read_section))
		return false;
	if (!root || config->spec_count == 0)
		return error_at(parser->error, 1,
		                "no dictionaries; name at least one under \"dictionaries:\"");
	for (; config->default_index < config->spec_count; config->default_index++)
		if (!config->default_name ||
		    strcmp(config->specs[config->default_index].name, config->default_name) == 0)
			return true;
	const struct node *name = root + 1;
	while (strcmp(string_at(parser, name), "default") != 0)
		name = node_next(name + 1);
	return error_at(parser->error, name->line, "default: no dictionary \"%s\"",
	                excerpt_of(text_of(config->default_name)).string);
}

void config_init(struct config *config)
{
	*config = (struct config){0};
	keys_set_fallbacks(top_keys, config);
	keys_set_fallbacks(limit_keys, &config->limits);
}

bool config_parse(struct config *config, const char *path, struct text text, struct error *error)
{
	const char *slash = strrchr(path, '/');
	struct parser parser = {.folder = slash ? (struct text){path, (size_t)(slash + 1 - path)}
	                                        : text_of("./"),
	                        .error = error};
	config_init(config);
	const bool ok = read_config(&parser, text, config);
	document_free(&parser.document);
	struct limits *limits = &config->limits;
	if (limits->wait_seconds == 0)
		limits->wait_seconds = WAIT_OVER_WORK * MAX(limits->work_seconds, 10);
	for (size_t i = 0; i < config->spec_count; i++)
		config->specs[i].stall_seconds = limits->stall_seconds;
	if (ok)
		return true;
	yaml_name_odd_blank(text, error);
	error_locate(error, path);
	return false;
}

void config_free(struct config *config)
{
	for (size_t i = 0; i < config->spec_count; i++)
		spec_free(&config->specs[i]);
	free(config->specs);
	keys_free(top_keys, config);
	*config = (struct config){0};
}
