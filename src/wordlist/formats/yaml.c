#include "format.h"

static bool read_yaml(struct word_sink *sink, const struct shape *shape)
{
	struct document document = {0};
	bool ok = document_read_yaml(&document, shape->body.rest, sink->error);
	if (!ok)
		yaml_name_odd_blank(shape->body.rest, sink->error);
	if (ok && document.count > 0)
		ok = tree_take(sink, &document, document.nodes, false);
	document_free(&document);
	return ok;
}

static bool is_announced(const struct sample *sample)
{
	const struct text first = sample->lines[0];
	if (path_has_extension(sample->path, "yaml|yml"))
		return !scan_is_single(first) || text_ends(first, ":");
	return text_ends(first, ":") && text_starts(sample->text, "---\n");
}

const struct format format_yaml = {"yaml", .is_announced = is_announced, .read = read_yaml};
