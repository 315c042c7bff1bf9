/* Of several columns with words, lists may hold one another or belong together, and a name may
 * settle it. */
#include "choose.h"

/* Adds the column's words to `all`, and counts its distinct ones. False when out of memory. */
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
		ok &= word_set_add(all, word_text(&word)) != NO_WORD;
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
		ok &= gather(&table->columns[i], sink->target->spelling, &all, &distinct[i]);
	FOR_EACH_COLUMN (i, *set)
		*set = distinct[i] == all.count ? columns_only(i) : *set;
	word_set_free(&all);
	return ok ? true : error_no_memory(sink->error);
}

bool rivals_settle(const struct table *table, struct word_sink *sink, column_set *set)
{
	column_set lists = 0;
	column_set of_game = 0; /* "answers" and "allowed" */
	if (table->has_more_lists)
		return advice_refuse_rivals(table, *set, sink->error);
	FOR_EACH_COLUMN (i, *set) {
		const struct column *column = &table->columns[i];
		lists |= column->is_list || column->is_nested ? columns_only(i) : 0;
		of_game |= column->is_list && name_is_game_list(column->name) ? columns_only(i) : 0;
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
	FOR_EACH_COLUMN (i, named & lists ? *set & ~named & lists : 0)
		word_sink_warn(
			sink,
			"there are other words under \"%s\"; set column to the keys that you want",
			excerpt_of(table->columns[i].name).string);
	*set = named;
	return true;
}
