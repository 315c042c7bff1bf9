/* Chooses among several columns with words. One list may hold all the others, a game's lists belong
 * together, and a name may settle it. */
#include "choose.h"

/* Adds the column's words to `all`, and counts its distinct ones. Returns false when out of
 * memory. */
static bool gather(const struct column *column, const struct spelling *spelling,
                   struct word_set *all, size_t *distinct)
{
	struct word_set own = {0};
	struct word word;
	bool ok = true;
	for (size_t i = column->first; ok && i < column->ends.count; i++) {
		if (spelling_apply(spelling, column_cell(column, i), &word) != SPELLING_WORD)
			continue;
		ok = word_set_add(&own, word_text(&word)) != NO_WORD;
		if (word_set_add(all, word_text(&word)) == NO_WORD)
			ok = false;
	}
	*distinct = own.count;
	word_set_free(&own);
	return ok;
}

/* Narrows the set to a column that has all the words of the others, if one has. */
static bool narrow_to_superset(const struct table *table, const struct word_sink *sink,
                               column_set *set)
{
	size_t distinct[TABLE_MAX_COLUMNS] = {0};
	struct word_set all = {0};
	bool ok = true;
	FOR_EACH_COLUMN (i, *set)
		if (!gather(&table->columns[i], sink->target->spelling, &all, &distinct[i]))
			ok = false;
	FOR_EACH_COLUMN (i, *set)
		if (distinct[i] == all.count)
			*set = columns_only(i);
	word_set_free(&all);
	if (!ok)
		return error_no_memory(sink->error);
	return true;
}

bool rivals_settle(const struct table *table, struct word_sink *sink, column_set *set)
{
	column_set lists = 0;
	column_set of_game = 0; /* These have names such as "answers" and "allowed". */
	if (table->has_more_lists)
		return advice_refuse_rivals(table, *set, sink->error);
	FOR_EACH_COLUMN (i, *set) {
		const struct column *column = &table->columns[i];
		if (column->is_list || column->is_nested)
			lists |= columns_only(i);
		if (column->is_list && name_is_game_list(column->name))
			of_game |= columns_only(i);
	}
	if (lists != 0 && !narrow_to_superset(table, sink, set))
		return false;
	if (columns_count(*set) == 1)
		return true;
	column_set named = table_with_role(table, ROLE_WORD) & *set;
	if (named == 0)
		named = table_with_role(table, ROLE_LIKELY_WORD) & *set & ~of_game;
	if (columns_count(of_game) > 1 && (named & ~of_game) == 0)
		named = of_game;
	else if (columns_count(named) != 1)
		return advice_refuse_rivals(table, *set, sink->error);
	const column_set lists_left_out = named & lists ? *set & ~named & lists : 0;
	FOR_EACH_COLUMN (i, lists_left_out)
		word_sink_warn(
			sink,
			"there are other words under \"%s\"; set column to the keys that you want",
			excerpt_of(table->columns[i].name).string);
	*set = named;
	return true;
}
