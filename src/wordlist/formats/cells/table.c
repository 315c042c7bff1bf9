/* Reads the format `table`, whose cells a delimiter or blanks divide. */
#include "cells.h"

static void name_columns(struct table *table, const struct shape *shape)
{
	struct text rest = shape->column_names;
	struct text name;
	table->is_named = rest.size > 0;
	for (size_t i = 0; i < table->width && text_cut(&rest, shape->delimiter, &name); i++)
		column_set_name(&table->columns[i], scan_trim(name));
	FOR_EACH_COLUMN (i, shape->columns_aside)
		table->columns[i].role = ROLE_OTHER;
}

static bool read_table(struct word_sink *sink, const struct shape *shape)
{
	struct table table = {.is_spreadsheet = path_has_extension(sink->source->path, "csv|tsv"),
	                      .header_line = shape->header_line,
	                      .has_no_header = shape->has_no_header};
	bool ok = true;
	if (shape->delimiter)
		ok = delimited_split(&table, sink, shape);
	else
		spaced_split(&table, sink->target->spelling, shape);
	name_columns(&table, shape);
	if (ok)
		ok = table_take(&table, sink, sink->source->column);
	table_free(&table);
	return ok;
}

const struct format format_table = {"table", read_table};
