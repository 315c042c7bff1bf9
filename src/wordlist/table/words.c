/* The words are in the column that has a well-known name, or else in the only one that could hold
 * them. Otherwise the list is refused. */
#include "table.h"

static column_set with_role(const struct table *table, enum role role)
{
	column_set set = 0;
	for (size_t i = 0; i < table->width; i++)
		set |= (column_set)(name_role(table->columns[i].name) == role) << i;
	return set;
}

/* Whether it has words, or text that may hold them. */
static bool is_text(const struct table *table, const struct column *column)
{
	const struct column_facts *facts = &column->facts;
	const bool is_full =
		2 * (column->ends.count - column->first) >= table->lines.count - table->first_row;
	return is_most(facts->cells - facts->figures, facts->cells) &&
	       !is_most(facts->classes, facts->cells) &&
	       (column->is_list ||
	        (name_role(column->name) != ROLE_OTHER && (is_full || column->is_nested)));
}

/* A few words over and over, such as topics. */
static bool has_labels(const struct column *column, size_t rows)
{
	enum { FEW = 20 };
	return is_most(column->facts.words, column->facts.cells) && column->facts.distinct <= FEW &&
	       column->facts.distinct * FEW <= rows;
}

/* Whether it could hold the words as well as the `first` that could. */
static bool is_rival(const struct table *table, const struct column *column,
                     const struct column *first)
{
	const struct column_facts *facts = &column->facts;
	if (column->is_list || column->is_nested)
		return column->is_list || !has_labels(column, table->lines.count / 4);
	return !table->word_leads && 2 * facts->words >= facts->cells &&
	       4 * facts->distinct > facts->cells && 2 * facts->distinct > first->facts.distinct;
}

/* `passed` gets a column of labels or phrases that stands before them. */
static bool find_candidates(const struct table *table, const struct word_sink *sink,
                            column_set *set, const struct column **passed)
{
	const struct column *first = NULL;
	for (size_t i = 0; i < table->width; i++) {
		const struct column *column = &table->columns[i];
		const struct column_facts *facts = &column->facts;
		if (!is_text(table, column) || (first && !is_rival(table, column, first)))
			continue;
		const bool has_words =
			4 * facts->words >= facts->cells ||
			(table->word_leads && facts->words > 0 && facts->phrases > facts->words);
		if (first || (has_words && !has_labels(column, facts->cells))) {
			first = first ? first : column;
			*set |= UINT64_C(1) << i;
		} else if (is_most(facts->words + facts->phrases, facts->cells)) {
			*passed = column;
			if (table->word_leads)
				break;
		} else {
			/* A later column would only have their translations. */
			return error_at(sink->error, table->lines.ids[table->first_row],
			                "the words of column %zu have marks or notes on them, like "
			                "\"%s\"; " SAVE_A_PLAIN_LIST,
			                i + 1, column_example(column).string);
		}
	}
	return true;
}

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
		*set = distinct[i] == all.count ? UINT64_C(1) << i : *set;
	word_set_free(&all);
	return ok ? true : error_no_memory(sink->error);
}

/* Of several, lists may hold one another or belong together, and a name may settle it. */
static bool narrow(const struct table *table, struct word_sink *sink, column_set *set)
{
	column_set lists = 0;
	column_set of_game = 0;
	FOR_EACH_COLUMN (i, *set) {
		const struct column *column = &table->columns[i];
		lists |= (column_set)(column->is_list || column->is_nested) << i;
		of_game |= (column_set)(column->is_list && name_is_game_list(column->name)) << i;
	}
	if (lists != 0 && !narrow_to_superset(table, sink, set))
		return false;
	if (columns_count(*set) == 1)
		return true;
	column_set named = with_role(table, ROLE_WORD) & *set;
	named = named != 0 ? named : with_role(table, ROLE_LIKELY_WORD) & *set & ~of_game;
	if (columns_count(of_game) > 1 && (named & ~of_game) == 0) {
		named = of_game;
	} else if (columns_count(named) != 1) {
		(void)error_at(sink->error, table_top_line(table), "words are in each of ");
		table_list_columns(table, *set, sink->error);
		error_append(sink->error,
		             "; set column to those that you want%s, or " SAVE_A_PLAIN_LIST,
		             *set == lists ? " by name, or to 1 for the keys" : "");
		return false;
	}
	FOR_EACH_COLUMN (i, named & lists ? *set & ~named & lists : 0)
		word_sink_warn(
			sink,
			"there are other words under \"%s\"; set column to the keys that you want",
			excerpt_of(table->columns[i].name).string);
	*set = named;
	return true;
}

bool words_choose(const struct table *table, struct word_sink *sink, column_set *words)
{
	const struct column *passed = NULL;
	*words = table->width == 1 && table->columns[0].ends.count > 0
	                 ? 1
	                 : with_role(table, ROLE_WORD);
	if ((table->width == 1 && *words != 0) ||
	    (columns_count(*words) == 1 && !table->columns[__builtin_ctzll(*words)].is_list))
		return true;
	*words = 0;
	if (!find_candidates(table, sink, words, &passed))
		return false;
	if (columns_count(*words) > 1 && !narrow(table, sink, words))
		return false;
	if (*words == 0 && !passed)
		return error_at(sink->error, table_top_line(table),
		                "it has no list or column of words; " SAVE_A_PLAIN_LIST);
	const struct column *column =
		*words != 0 ? &table->columns[__builtin_ctzll(*words)] : passed;
	const size_t number = (size_t)(column - table->columns) + 1;
	const size_t distinct = column->facts.distinct;
	const bool repeats = !column->is_list && distinct > 0 &&
	                     column->facts.words >= (distinct <= 2 ? 2 * distinct : 4 * distinct);
	if (*words == 0 || repeats)
		return error_at(sink->error, table_top_line(table),
		                "column %zu %s, like \"%s\"; set column to %zu to take its words "
		                "all the same, or " SAVE_A_PLAIN_LIST,
		                number, repeats ? "repeats its words" : "holds phrases",
		                column_example(column).string, number);
	if (passed && name_role(column->name) != ROLE_LIKELY_WORD)
		word_sink_warn(sink,
		               "took column %zu, and not the one before it with \"%s\"; set column "
		               "to say which is meant",
		               number, column_example(passed).string);
	return true;
}
