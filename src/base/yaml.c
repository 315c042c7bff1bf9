/* This reads YAML into a document from libyaml's events, since libyaml's own loader accepts cyclic
 * aliases and any depth. */
#include "ladder/base/document.h"
#include "ladder/base/utf8.h"
#include "ladder/base/word_set.h"

#include <ctype.h>
#include <uniname.h>
#include <yaml.h>

/* Aliases of aliases grow exponentially, and whoever reads the document copies each value. */
enum { MAX_ALIASED_NODES = 100000, MAX_ALIASED_MIB = 16 };

enum { MAX_TAG_DIRECTIVES = 1000 };

struct reader {
	struct document *document;
	struct error *error;
	struct word_set anchors;
	struct id_list anchored_nodes; /* This has the node of each anchor. */
	size_t aliased_nodes;
	uint64_t aliased_bytes;
	/* For the mapping that is open at each depth, this says whether a value comes next. */
	bool expects_value[DOCUMENT_MAX_DEPTH + 1];
};

static bool record_anchor(struct reader *reader, const yaml_char_t *name)
{
	if (!name)
		return true;
	const word_id anchor = word_set_add(&reader->anchors, text_of((const char *)name));
	if (anchor == NO_WORD)
		return error_no_memory(reader->error);
	const bool is_new = anchor == reader->anchored_nodes.count;
	if (is_new && !id_list_add(&reader->anchored_nodes, 0))
		return error_no_memory(reader->error);
	reader->anchored_nodes.ids[anchor] = (uint32_t)reader->document->count;
	return true;
}

/* Takes the next place in the open container. */
static bool take_place(struct reader *reader, bool is_container, size_t line)
{
	const struct document *document = reader->document;
	const size_t depth = document->depth;
	if (depth == 0 && document->count > 0)
		return error_at(reader->error, line, "a second YAML document; only one is read");
	if (depth == 0 || document->nodes[document->open[depth - 1]].kind != NODE_MAPPING)
		return true;
	const bool is_key = !reader->expects_value[depth];
	reader->expects_value[depth] = is_key;
	if (is_key && is_container)
		return error_at(reader->error, line, "a key must be plain text");
	return true;
}

/* Copies earlier nodes to the document's end. */
static bool repeat_nodes(struct reader *reader, size_t first, size_t count, size_t line)
{
	struct document *document = reader->document;
	reader->aliased_nodes += count;
	if (reader->aliased_nodes > MAX_ALIASED_NODES)
		return error_at(reader->error, line, "aliases repeat over %d values",
		                MAX_ALIASED_NODES);
	for (size_t i = first; i < first + count; i++)
		reader->aliased_bytes += document->nodes[i].text_size;
	if (reader->aliased_bytes > MAX_ALIASED_MIB << 20)
		return error_at(reader->error, line, "aliases repeat over %d MiB of text",
		                MAX_ALIASED_MIB);
	if (!ARRAY_RESERVE(document->nodes, document->capacity, document->count + count))
		return error_no_memory(reader->error);
	memcpy(document->nodes + document->count, document->nodes + first,
	       count * sizeof *document->nodes);
	document->count += count;
	return true;
}

/* Returns how deep the containers in a node nest. A finished node is within the limit on depth,
 * which bounds the recursion. */
static size_t height_of(const struct node *node)
{
	size_t below = 0;
	FOR_EACH_CHILD (child, node) {
		const size_t height = height_of(child);
		below = MAX(below, height);
	}
	return node_is_container(node) ? below + 1 : below;
}

static bool add_alias(struct reader *reader, struct text name, size_t line)
{
	const struct document *document = reader->document;
	const word_id anchor = word_set_find(&reader->anchors, name);
	if (anchor >= reader->anchored_nodes.count)
		return error_at(reader->error, line, "no anchor \"%s\"", excerpt_of(name).string);
	const size_t original = reader->anchored_nodes.ids[anchor];
	for (size_t i = 0; i < document->depth; i++)
		if (document->open[i] == original)
			return error_at(reader->error, line, "an alias inside its own anchor");
	if (document->depth + height_of(&document->nodes[original]) > DOCUMENT_MAX_DEPTH)
		return error_at(reader->error, line, "this alias nests more than %d levels deep",
		                DOCUMENT_MAX_DEPTH);
	if (!take_place(reader, node_is_container(&document->nodes[original]), line))
		return false;
	return repeat_nodes(reader, original, document->nodes[original].extent, line);
}

/* Lists the keys of `mapping` that `names` lacks, and adds them to it. */
static bool list_new_keys(struct reader *reader, const struct node *mapping, struct word_set *names,
                          struct id_list *keys)
{
	if (mapping->kind != NODE_MAPPING)
		return error_at(reader->error, mapping->line,
		                "<< takes a mapping, or a list of them");
	FOR_EACH_KEY (key, mapping) {
		const size_t known = names->count;
		const word_id id = word_set_add(names, document_text(reader->document, key));
		if (id == NO_WORD)
			return error_no_memory(reader->error);
		if (id == known && !id_list_add(keys, (uint32_t)(key - reader->document->nodes)))
			return error_no_memory(reader->error);
	}
	return true;
}

/* Closes a mapping, and appends what its "<<" keys bring in. Its own keys win over merged ones, and
 * earlier merges over later. */
static bool close_mapping(struct reader *reader, size_t line)
{
	struct document *document = reader->document;
	const size_t mapping = document->open[document->depth - 1];
	document_close(document);
	const struct node *const own = &document->nodes[mapping];
	struct word_set names = {0};
	struct id_list keys = {0};
	bool has_merge = false;
	bool ok = true;
	for (const struct node *key = own + 1; ok && key < node_next(own);
	     key = node_next(key + 1)) {
		if (key->kind != NODE_MERGE)
			continue;
		if (!has_merge) {
			ok = list_new_keys(reader, own, &names, &keys);
			keys.count = 0;
		}
		has_merge = true;
		const struct node *from = key + 1;
		if (from->kind == NODE_LIST)
			from++;
		for (; ok && from < node_next(key + 1); from = node_next(from))
			ok = list_new_keys(reader, from, &names, &keys);
	}
	for (size_t i = 0; ok && i < keys.count; i++)
		ok = repeat_nodes(reader, keys.ids[i], 1 + document->nodes[keys.ids[i] + 1].extent,
		                  line);
	document->nodes[mapping].extent = (uint32_t)(document->count - mapping);
	word_set_free(&names);
	id_list_free(&keys);
	return ok;
}

static bool add_node(struct reader *reader, enum node_kind kind, const yaml_char_t *anchor,
                     struct text text, size_t line)
{
	if (!take_place(reader, kind == NODE_LIST || kind == NODE_MAPPING, line))
		return false;
	if (!record_anchor(reader, anchor))
		return false;
	return document_add(reader->document, kind, text, line, reader->error);
}

static bool add_scalar(struct reader *reader, const yaml_event_t *event, size_t line)
{
	const struct text text = {(const char *)event->data.scalar.value,
	                          event->data.scalar.length};
	/* "null", "no" and "true" stay text: they are words. */
	const bool is_plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
	const bool is_null = is_plain && (text.size == 0 || text_is(text, "~"));
	if (is_null && reader->document->depth == 0)
		return true;
	if (text_has(text, '\0'))
		return error_at(reader->error, line, "a NUL character in a value");
	const enum node_kind kind = is_plain && text_is(text, "<<") ? NODE_MERGE : NODE_STRING;
	return add_node(reader, is_null ? NODE_NULL : kind, event->data.scalar.anchor, text, line);
}

static bool take_event(struct reader *reader, const yaml_event_t *event)
{
	const size_t line = event->start_mark.line + 1;
	switch (event->type) {
	case YAML_SCALAR_EVENT:
		return add_scalar(reader, event, line);
	case YAML_ALIAS_EVENT:
		return add_alias(reader, text_of((const char *)event->data.alias.anchor), line);
	case YAML_SEQUENCE_START_EVENT:
		return add_node(reader, NODE_LIST, event->data.sequence_start.anchor, text_of(""),
		                line);
	case YAML_MAPPING_START_EVENT:
		return add_node(reader, NODE_MAPPING, event->data.mapping_start.anchor, text_of(""),
		                line);
	case YAML_MAPPING_END_EVENT:
		return close_mapping(reader, line);
	case YAML_SEQUENCE_END_EVENT:
		document_close(reader->document);
		return true;
	default:
		return true;
	}
}

static bool describe_failure(const yaml_parser_t *parser, struct text text, struct error *error)
{
	if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
		return error_no_memory(error);
	if (parser->error == YAML_READER_ERROR) {
		const size_t offset =
			parser->problem_offset < text.size ? parser->problem_offset : text.size;
		return error_at(error, text_line_at(text, offset), "%s", parser->problem);
	}
	return error_at(error, parser->problem_mark.line + 1, "not valid YAML: %s%s%s",
	                parser->problem, parser->context ? " " : "",
	                parser->context ? parser->context : "");
}

/* Refuses too many %TAG directives, since libyaml compares each with all before it. */
static bool limit_tag_directives(struct text text, struct error *error)
{
	size_t count = 0;
	for (const char *at = text.data;
	     (at = memmem(at, text.size - (size_t)(at - text.data), "%TAG", 4)); at++)
		if (++count > MAX_TAG_DIRECTIVES)
			return error_at(error, text_line_at(text, (size_t)(at - text.data)),
			                "over %d %%TAG directives", MAX_TAG_DIRECTIVES);
	return true;
}

bool document_read_yaml(struct document *document, struct text text, struct error *error)
{
	if (!limit_tag_directives(text, error))
		return false;
	yaml_parser_t parser;
	if (!yaml_parser_initialize(&parser))
		return error_no_memory(error);
	yaml_parser_set_input_string(&parser, (const unsigned char *)text.data, text.size);

	struct reader reader = {.document = document, .error = error};
	bool ok = true;
	for (bool ended = false; ok && !ended;) {
		yaml_event_t event;
		if (!yaml_parser_parse(&parser, &event)) {
			ok = describe_failure(&parser, text, error);
			break;
		}
		ended = event.type == YAML_STREAM_END_EVENT;
		ok = take_event(&reader, &event);
		yaml_event_delete(&event);
	}
	yaml_parser_delete(&parser);
	word_set_free(&reader.anchors);
	id_list_free(&reader.anchored_nodes);
	return ok;
}

void yaml_name_odd_blank(struct text text, struct error *error)
{
	size_t number = 1;
	for (struct text line; text_cut(&text, '\n', &line); number++) {
		bool is_indent = true;
		int32_t point;
		for (size_t size; (size = utf8_decode(line, &point)) > 0 && point != '#';
		     line = text_skip(line, size)) {
			char name[UNINAME_MAX] = "tab";
			if (point != ' ' && point != '\t')
				is_indent = false;
			const bool is_suspect =
				point == '\t' ? is_indent : utf8_is_odd_blank(point);
			if (!is_suspect)
				continue;
			unicode_character_name((ucs4_t)point, name);
			for (char *at = name; *at != '\0'; at++)
				*at = (char)tolower((uint8_t)*at);
			error_append(
				error,
				"; line %zu has %s %s (U+%04X), which YAML does not take for a "
				"space",
				number, strchr("aeio", *name) ? "an" : "a", name, (unsigned)point);
			return;
		}
	}
}
