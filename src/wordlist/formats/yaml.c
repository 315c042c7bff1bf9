/* Reads the format `yaml`. */
#include "format.h"
#include "wordlist/formats/tree/tree.h"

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

const struct format format_yaml = {"yaml", read_yaml};
