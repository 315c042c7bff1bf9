/* Writes what a refusal of a table says. Whatever it offers must give words when it is typed. */
#include "choose.h"

enum { MOST_SHOWN = 6 };

struct excerpt advice_example(const struct column *column, enum cell_sort sort)
{
	if (column->facts.of_sort[sort] > 0)
		return excerpt_of(column_cell(column, column->facts.first_of_sort[sort]));
	return excerpt_of(column_size(column) > 0 ? column_cell(column, column->first)
	                                          : text_of(""));
}

static struct excerpt label_of(const struct column *column)
{
	return column->name.size > 0 ? excerpt_of(column->name) : advice_example(column, CELL_WORD);
}

static void list_columns(const struct table *table, column_set set, bool as_asked,
                         struct error *error)
{
	size_t shown = 0;
	FOR_EACH_COLUMN (i, set) {
		const struct column *column = &table->columns[i];
		if (shown++ >= MOST_SHOWN)
			continue;
		error_append(error, "%s", shown > 1 ? ", " : "");
		if (as_asked && column->asked != ASK_BY_NUMBER)
			error_append(error, "\"%s\"", label_of(column).string);
		else
			error_append(error, "%zu (\"%s\")", i + 1, label_of(column).string);
	}
	if (table->has_more_lists)
		error_append(error, " and many more");
	else if (shown > MOST_SHOWN)
		error_append(error, " and %zu more", shown - MOST_SHOWN);
}

void advice_list_numbers(const struct table *table, column_set set, struct error *error)
{
	list_columns(table, set, false, error);
}

static column_set those_that_can_be_asked(const struct table *table, column_set set)
{
	FOR_EACH_COLUMN (i, set)
		if (table->columns[i].asked == ASK_NEVER)
			set &= ~columns_only(i);
	return set;
}

/* The keys of {"hot": ["warm"], "dot": ["spot"]} may be the words. Those above a few long lists
 * are not. */
static bool keys_may_be_words(const struct table *table)
{
	column_set lists = 0;
	for (size_t i = 0; i < table->width; i++)
		if (table->columns[i].is_list)
			lists |= columns_only(i);
	return table->has_keys && columns_count(lists) == table->width &&
	       (table->has_more_lists || table_size(table) <= table->width * table->width);
}

bool advice_refuse_rivals(const struct table *table, column_set set, struct error *error)
{
	(void)error_at(error, table_top_line(table), "words are in each of ");
	const column_set offered = those_that_can_be_asked(table, set);
	list_columns(table, offered != 0 ? offered : set, true, error);
	error_append(error, "; ");
	if (offered != 0)
		error_append(error, "set column to those that you want%s, or ",
		             keys_may_be_words(table) ? ", or to 1 for the keys" : "");
	error_append(error, SAVE_A_PLAIN_LIST);
	return false;
}

bool advice_offer(const struct table *table, column_set set, struct error *error)
{
	enum { FEWEST_WORDS = 3 };
	FOR_EACH_COLUMN (i, set) {
		const struct column *column = &table->columns[i];
		if (column->facts.distinct < FEWEST_WORDS ||
		    column_has_labels(column, column->facts.cells))
			set &= ~columns_only(i);
	}
	set = those_that_can_be_asked(table, set);
	error_append(error, "; ");
	if (set != 0) {
		error_append(error, "to take what words there are, set column to %s",
		             columns_count(set) > 1 ? "any of " : "");
		list_columns(table, set, true, error);
		error_append(error, ", or ");
	}
	error_append(error, SAVE_A_PLAIN_LIST);
	return false;
}
