#include "fields.h"

#include "ladder/base/array.h"
#include "ladder/base/text.h"

#include <csv.h>

static void add_words(struct fields *fields, char *text)
{
	for (char *word; fields->count < COUNT_OF(fields->words) && (word = strsep(&text, " \t"));)
		if (*word != '\0')
			fields->words[fields->count++] = word;
}

/* A cell is no longer than the text that it was read from, so it can take that text's place. */
static void on_cell(void *cell, size_t size, void *context)
{
	struct fields *fields = context;
	fields->empties += size == 0;
	if (size == 0)
		return;
	fields->has_gap |= fields->empties > 0;
	memcpy(fields->free, cell, size);
	fields->free[size] = '\0';
	add_words(fields, fields->free);
	fields->free += size + 1;
}

bool fields_cut(struct fields *fields, char *line, size_t size, struct error *error)
{
	*fields = (struct fields){.free = line};
	line[size] = '\0';
	if (strlen(line) < size)
		return error_set(error, ERROR_BAD_REQUEST, "a NUL byte; save the lines as UTF-8");
	if (text_starts(text_of(line), "\ufeff"))
		line += strlen("\ufeff");
	if (!strpbrk(line, ",;\"")) {
		add_words(fields, line);
		return true;
	}
	const char *delimiter = strpbrk(line, ",;");
	const bool is_delimited = delimiter != NULL;
	if (!is_delimited)
		delimiter = strchr(line, '\t') ? "\t" : " ";
	struct csv_parser parser;
	csv_init(&parser, 0);
	csv_set_delim(&parser, (unsigned char)*delimiter);
	size = strlen(line);
	const bool ok = csv_parse(&parser, line, size, on_cell, NULL, fields) == size;
	csv_fini(&parser, on_cell, NULL, fields);
	csv_free(&parser);
	if (!ok)
		return error_no_memory(error);
	if (fields->has_gap && is_delimited)
		return error_set(error, ERROR_BAD_REQUEST, "a cell before a word is empty");
	return true;
}
