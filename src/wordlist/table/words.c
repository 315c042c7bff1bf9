/* Chooses the column of words. It is the one that has a well-known name, or else the only one
 * that could hold them. Otherwise the list is refused. */
#include "choose.h"

static size_t words_in(const struct column *column)
{
	return column->facts.of_sort[CELL_WORD];
}

/* Returns whether the column is a list of its own that ends early, such as three words at the top
 * beside five. A few notes would be scattered. */
static bool is_shorter_list(const struct table *table, const struct column *column)
{
	return !table->word_leads && column->facts.distinct > 2 &&
	       is_nearly_all(column->facts.distinct, column->facts.cells) &&
	       column->rows.ids[column->rows.count - 1] + 1 ==
	               table->first_row + column_size(column);
}

/* Returns whether the column has words, or text that may hold them: not 900, A1 or "noun". */
static bool is_text(const struct table *table, const struct column *column)
{
	const struct column_facts *facts = &column->facts;
	const size_t figures = facts->of_sort[CELL_NUMBER] + facts->of_sort[CELL_CODE];
	const bool has_letters = is_most(facts->cells - figures, facts->cells) ||
	                         is_most(facts->hidden, facts->cells);
	if (!has_letters || is_most(facts->classes, facts->cells))
		return false;
	if (column->is_list)
		return true;
	return column->role != ROLE_OTHER && (column_is_full(table, column) || column->is_nested ||
	                                      is_shorter_list(table, column));
}

/* A vocabulary may have more phrases than words, and a glossary little else. */
static bool has_enough_words(const struct table *table, const struct column *column)
{
	const size_t cells = column->facts.cells;
	const size_t words = words_in(column);
	const size_t phrases = column->facts.of_sort[CELL_PHRASE];
	if (2 * words >= cells || (table->word_leads && words > 0 && phrases > words))
		return true;
	return 4 * words >= cells &&
	       (table->word_leads || !is_many(cells - words - phrases, cells));
}

/* Returns whether the column is mostly phrases or labels. It is asked of columns that were passed
 * over, since any other with so many words would have enough. */
static bool has_phrases(const struct column *column)
{
	const size_t cells = column->facts.cells;
	const size_t plain = words_in(column) + column->facts.of_sort[CELL_PHRASE];
	return is_most(plain, cells) &&
	       (4 * words_in(column) < cells || !is_many(cells - plain, cells));
}

/* Matches a column like "hot (adj.)" and "dot (n.)", but not "Week 1" and "Week 2", which have one
 * word between them. */
static bool has_noted_words(const struct column *column)
{
	return !has_phrases(column) &&
	       is_many(column->facts.distinct + column->facts.hidden, column->facts.cells) &&
	       column->facts.distinct + column->facts.hidden > 1;
}

/* "heiß" beside "hot" could be the word as well. A topic, which repeats, could not. */
static bool is_rival(const struct table *table, const struct column *column,
                     const struct column *first)
{
	const struct column_facts *facts = &column->facts;
	if (column->is_list || column->is_nested)
		return column->is_list || !column_has_labels(column, table->lines.count / 4);
	return !table->word_leads && 2 * words_in(column) >= facts->cells &&
	       is_many(facts->distinct, facts->cells) &&
	       (is_most(facts->distinct, first->facts.distinct) || is_shorter_list(table, column));
}

/* Matches a column such as the "word" in every line of "word=hot,f=9". A list's column may repeat a
 * word for each sense. */
static bool repeats_its_words(const struct column *column)
{
	const size_t distinct = column->facts.distinct;
	return !column->is_list && distinct > 0 &&
	       words_in(column) >= (distinct <= 2 ? 2 * distinct : 4 * distinct);
}

struct candidates {
	column_set text;  /* These columns have any text. */
	column_set words; /* These columns could hold the words. */
	/* These come before the words, and have labels, phrases or other text. */
	column_set passed;
	column_set noted; /* This column has notes on its words, and stopped the search. */
};

static struct candidates find_candidates(const struct table *table)
{
	struct candidates found = {0};
	for (size_t i = 0; i < table->width; i++) {
		const struct column *column = &table->columns[i];
		const struct column_facts *facts = &column->facts;
		if (!is_text(table, column))
			continue;
		found.text |= columns_only(i);
		/* A later column would only have their translations. */
		if (found.noted != 0 || (found.passed != 0 && table->word_leads))
			continue;
		if (found.words != 0) {
			if (is_rival(table, column, &table->columns[columns_first(found.words)]))
				found.words |= columns_only(i);
		} else if (has_enough_words(table, column) &&
		           !column_has_labels(column, facts->cells)) {
			found.words = columns_only(i);
		} else if (has_noted_words(column)) {
			found.noted = columns_only(i);
		} else {
			found.passed |= columns_only(i);
		}
	}
	return found;
}

/* Says what is wrong with the column that came nearest, and offers the `others` too. */
static bool refuse(const struct table *table, const struct word_sink *sink, size_t index,
                   column_set others)
{
	const struct column *column = &table->columns[index];
	struct error *error = sink->error;
	(void)error_at(error, table_top_line(table), "column %zu ", index + 1);
	if (column->asked != ASK_BY_NUMBER && column->name.size > 0)
		(void)error_at(error, table_top_line(table), "\"%s\" ",
		               excerpt_of(column->name).string);
	if (column->is_mixed) {
		error_append(error, "holds records with words in several fields");
		others &= ~columns_only(index);
	} else if (has_enough_words(table, column) && repeats_its_words(column)) {
		error_append(
			error, "repeats its words, like \"%s\"",
			excerpt_of(column_cell(column, column->first + column_size(column) / 2))
				.string);
	} else if (has_phrases(column)) {
		error_append(error, "holds phrases, like \"%s\"",
		             advice_example(column, CELL_PHRASE).string);
	} else {
		error_append(error, "has marks or notes on its words, like \"%s\"",
		             advice_example(column, is_most(column->facts.of_sort[CELL_CODE],
		                                            column->facts.cells)
		                                            ? CELL_CODE
		                                            : CELL_NOTED)
		                     .string);
	}
	/* The other words of a definition are none of the list's. */
	return advice_offer(table, table->word_leads ? others & columns_only(index) : others,
	                    error);
}

/* A name such as "5_letter" may have ruled out a column that has words all the same. */
static bool refuse_all(const struct table *table, struct error *error)
{
	column_set set = 0;
	for (size_t i = 0; i < table->width; i++)
		if (is_most(words_in(&table->columns[i]), table->columns[i].facts.cells))
			set |= columns_only(i);
	(void)error_at(error, table_top_line(table), "%s",
	               set == 0 ? "it has no list or column of words"
	                        : "no column is plainly that of the words");
	return advice_offer(table, set, error);
}

/* Returns the column that needs no look at its cells, if there is one. */
static column_set find_plain_choice(const struct table *table, const struct word_sink *sink,
                                    const struct candidates *found)
{
	const column_set named = table_with_role(table, ROLE_WORD);
	const column_set likely = table_with_role(table, ROLE_LIKELY_WORD) & found->text;
	if (table->width == 1 && column_size(&table->columns[0]) > 0)
		return columns_only(0);
	if (columns_count(named) == 1 && !table->columns[columns_first(named)].is_list)
		return named;
	if (found->noted != 0 && columns_count(likely) == 1 &&
	    has_enough_words(table, &table->columns[columns_first(likely)]))
		return likely;
	/* `format: table` asks for the first word of each line, whatever they are like. */
	if (table->word_leads && !table->is_named && sink->source->format > 0 && found->text != 0)
		return columns_only(columns_first(found->text));
	return 0;
}

/* Returns the column that a refusal should speak of. Words with notes may be what was meant, or
 * else phrases; labels and links hardly are. */
static size_t nearest_miss(const struct table *table, const struct candidates *found)
{
	FOR_EACH_COLUMN (i, found->passed) {
		const struct column *column = &table->columns[i];
		if (has_phrases(column) && !column_has_labels(column, column->facts.cells))
			return i;
	}
	return columns_first(found->noted != 0 ? found->noted : found->passed);
}

bool words_choose(const struct table *table, struct word_sink *sink, column_set *words)
{
	const struct candidates found = find_candidates(table);
	*words = find_plain_choice(table, sink, &found);
	if (*words != 0 && !table->columns[columns_first(*words)].is_mixed)
		return true;
	if (found.text == 0)
		return refuse_all(table, sink->error);
	if (*words == 0)
		*words = found.words;
	if (*words == 0)
		return refuse(table, sink, nearest_miss(table, &found), found.text);
	if (columns_count(*words) > 1 && !rivals_settle(table, sink, words))
		return false;
	const size_t index = columns_first(*words);
	const struct column *column = &table->columns[index];
	if (column->is_mixed || repeats_its_words(column))
		return refuse(table, sink, index, found.text);
	if (found.passed != 0 && column->role != ROLE_LIKELY_WORD)
		word_sink_warn(
			sink,
			"took column %zu, and not the one before it with \"%s\"; set column "
			"to say which is meant",
			index + 1,
			advice_example(&table->columns[columns_first(found.passed)], CELL_PHRASE)
				.string);
	return true;
}
