/* The config's top level and limits. */
#include "config.h"
#include "ladder/command/command.h"
#include "tree.h"

#include <stdlib.h>

struct parser {
	struct config_tree tree;
	struct config *config;
	const struct node *default_name;
};

struct setting {
	const char *name;
	bool (*read)(struct parser *parser, const struct node *key);
};

/* `settings` ends with a NULL name. */
static bool read_mapping(struct parser *parser, const char *what, const struct node *mapping,
                         const struct setting *settings)
{
	if (!tree_expect_mapping(&parser->tree, what, mapping))
		return false;
	FOR_EACH_KEY (key, mapping) {
		const struct setting *setting = settings;
		while (setting->name && strcmp(setting->name, tree_string(&parser->tree, key)) != 0)
			setting++;
		if (!setting->name) {
			tree_refuse_key(&parser->tree, key);
			for (setting = settings; setting->name; setting++)
				error_append(parser->tree.error, "%s %s",
				             setting > settings ? "," : "", setting->name);
			return false;
		}
		if (!setting->read(parser, key))
			return false;
	}
	return true;
}

static struct text value_of(const struct parser *parser, const struct node *key)
{
	return document_text(parser->tree.document, key + 1);
}

static bool refuse_value(const struct parser *parser, const struct node *key, const char *expected)
{
	return tree_expect_scalar(&parser->tree, key, key + 1) &&
	       error_at(parser->tree.error, key[1].line, "%s takes %s, not \"%s\"",
	                tree_string(&parser->tree, key), expected,
	                excerpt_of(value_of(parser, key)).string);
}

static bool read_count(const struct parser *parser, const struct node *key, uint64_t *count)
{
	return (text_to_u64(value_of(parser, key), count) && *count > 0) ||
	       refuse_value(parser, key, "a whole number from 1");
}

static bool read_seconds(const struct parser *parser, const struct node *key, double *seconds)
{
	char *end;
	*seconds = strtod(value_of(parser, key).data, &end);
	return (*end == '\0' && *seconds >= 0.001 && *seconds <= 1e9) ||
	       refuse_value(parser, key, "seconds, from 0.001");
}

static bool read_size(const struct parser *parser, const struct node *key, uint64_t *bytes)
{
	static const char *const units[] = {"|B", "K|KB|KiB", "M|MB|MiB", "G|GB|GiB"};
	const struct text value = value_of(parser, key);
	const size_t digits = strspn(value.data, "0123456789");
	const struct text unit = text_skip(value, digits + (value.data[digits] == ' '));
	uint64_t number;
	for (size_t i = 0; i < COUNT_OF(units); i++) {
		if (text_is_among(unit, units[i]) &&
		    text_to_u64(text_head(value, digits), &number) &&
		    number <= UINT64_MAX >> 10 * i) {
			*bytes = number << 10 * i;
			return true;
		}
	}
	return refuse_value(parser, key, "a size such as 64M or 2G");
}

static bool read_reply_memory(struct parser *parser, const struct node *key)
{
	uint64_t *bytes = &parser->config->limits.reply_memory;
	return read_size(parser, key, bytes) &&
	       (*bytes > 0 || refuse_value(parser, key, "a size above 0"));
}

static bool read_wait_seconds(struct parser *parser, const struct node *key)
{
	return read_seconds(parser, key, &parser->config->limits.wait_seconds);
}

static bool read_connections(struct parser *parser, const struct node *key)
{
	return read_count(parser, key, &parser->config->limits.connections);
}

static bool read_rows(struct parser *parser, const struct node *key)
{
	return read_count(parser, key, &parser->config->limits.rows);
}

static bool read_work_seconds(struct parser *parser, const struct node *key)
{
	return read_seconds(parser, key, &parser->config->limits.work_seconds);
}

static bool read_stall_seconds(struct parser *parser, const struct node *key)
{
	return read_seconds(parser, key, &parser->config->limits.stall_seconds);
}

static bool read_limits(struct parser *parser, const struct node *key)
{
	static const struct setting settings[] = {
		{"connections", read_connections},
		{"rows", read_rows},
		{"work-seconds", read_work_seconds},
		{"wait-seconds", read_wait_seconds},
		{"stall-seconds", read_stall_seconds},
		{"reply-memory", read_reply_memory},
		{0},
	};
	/* Commenting out every limit leaves the key empty. */
	return key[1].kind == NODE_NULL || read_mapping(parser, "limits", key + 1, settings);
}

static bool read_socket(struct parser *parser, const struct node *key)
{
	return tree_read_path(&parser->tree, key, key + 1, &parser->config->socket);
}

static bool read_socket_mode(struct parser *parser, const struct node *key)
{
	struct text digits = value_of(parser, key);
	if (text_starts(digits, "0o"))
		digits = text_skip(digits, 2);
	const unsigned long mode = strtoul(digits.data, NULL, 8);
	parser->config->socket_mode = (mode_t)mode;
	return (digits.size >= 3 && strspn(digits.data, "01234567") == digits.size &&
	        mode <= 0777) ||
	       refuse_value(parser, key, "octal permissions such as \"0660\"");
}

static bool read_distance_cache(struct parser *parser, const struct node *key)
{
	return read_size(parser, key, &parser->config->distance_cache);
}

static bool read_default(struct parser *parser, const struct node *key)
{
	parser->default_name = key + 1;
	return tree_expect_scalar(&parser->tree, key, key + 1);
}

static bool read_dictionaries(struct parser *parser, const struct node *key)
{
	struct config *config = parser->config;
	const struct node *mapping = key + 1;
	if (!tree_expect_mapping(&parser->tree, "dictionaries", mapping))
		return false;
	config->specs = array_new(mapping->extent / 2, sizeof *config->specs);
	if (!config->specs)
		return error_no_memory(parser->tree.error);
	FOR_EACH_KEY (name, mapping)
		if (!tree_read_spec(&parser->tree, name, &config->specs[config->spec_count++]))
			return false;
	return true;
}

static bool find_default(const struct parser *parser)
{
	struct config *config = parser->config;
	const char *name = tree_string(&parser->tree, parser->default_name);
	for (; config->default_index < config->spec_count; config->default_index++)
		if (strcmp(config->specs[config->default_index].name, name) == 0)
			return true;
	return error_at(parser->tree.error, parser->default_name->line,
	                "default: no dictionary \"%s\"", excerpt_of(text_of(name)).string);
}

static bool read_root(struct parser *parser)
{
	static const struct setting settings[] = {
		{"socket", read_socket},
		{"socket-mode", read_socket_mode},
		{"default", read_default},
		{"distance-cache", read_distance_cache},
		{"limits", read_limits},
		{"dictionaries", read_dictionaries},
		{0},
	};
	const struct document *document = parser->tree.document;
	if (document->count > 0 && !read_mapping(parser, "the config", document->nodes, settings))
		return false;
	if (parser->config->spec_count == 0)
		return error_at(parser->tree.error, 1,
		                "no dictionaries; name at least one under \"dictionaries:\"");
	return !parser->default_name || find_default(parser);
}

bool config_parse(struct config *config, const char *path, struct text text, struct error *error)
{
	*config = (struct config){
		.socket_mode = 0666,
		.distance_cache = 64 << 20,
		.limits = {.connections = 4096,
	                   .rows = DEFAULT_MAX_ROWS,
	                   .work_seconds = 10,
	                   .stall_seconds = DEFAULT_STALL_SECONDS,
	                   .reply_memory = 256 << 20},
	};
	const char *slash = strrchr(path, '/');
	const struct text folder =
		slash ? (struct text){path, (size_t)(slash + 1 - path)} : text_of("./");
	struct document document = {0};
	struct parser parser = {.tree = {&document, folder, error}, .config = config};
	const bool ok = document_read_yaml(&document, text, error) && read_root(&parser);
	document_free(&document);
	struct limits *limits = &config->limits;
	if (limits->wait_seconds == 0)
		limits->wait_seconds = limits->work_seconds > 10 ? 6 * limits->work_seconds : 60;
	for (size_t i = 0; i < config->spec_count; i++)
		config->specs[i].stall_seconds = limits->stall_seconds;
	if (!ok)
		error_locate(error, path);
	return ok;
}
