#include "ladder/base/document.h"

#include "ladder/base/array.h"

#include <stdlib.h>

bool document_add(struct document *document, enum node_kind kind, struct text text, size_t line,
                  struct error *error)
{
	const struct node node = {
		.kind = kind,
		.line = (uint32_t)line,
		.extent = 1,
		.text_start = (uint32_t)document->text.size,
		.text_size = (uint32_t)text.size,
	};
	if (node_is_container(&node) && document->depth == DOCUMENT_MAX_DEPTH)
		return error_at(error, line, "nested more than %d levels deep", DOCUMENT_MAX_DEPTH);
	buffer_add(&document->text, text);
	buffer_add_byte(&document->text, '\0');
	if (document->text.failed)
		return error_no_memory(error);
	if (!ARRAY_RESERVE(document->nodes, document->capacity, document->count + 1))
		return error_no_memory(error);
	if (node_is_container(&node))
		document->open[document->depth++] = document->count;
	document->nodes[document->count++] = node;
	return true;
}

void document_close(struct document *document)
{
	const size_t container = document->open[--document->depth];
	document->nodes[container].extent = (uint32_t)(document->count - container);
}

void document_free(struct document *document)
{
	free(document->nodes);
	buffer_free(&document->text);
	*document = (struct document){0};
}
