/* Finds what sorts of cell a column has. */
#include "choose.h"

#include <ctype.h>

/* Tells "very warm" from a word with a note, such as "hot (n.)". */
static bool is_phrase(const struct spelling *spelling, struct text cell)
{
	size_t words = 0;
	cell.size = text_find_any(cell, "([{</");
	for (struct text token; words < 2 && text_token(&cell, " ,.;:!?\"", &token);)
		if (scan_is_word(spelling, token))
			words++;
	return words == 2;
}

/* Returns whether the cell has no letter, or has a digit before any note. */
static bool is_number_or_code(struct text cell)
{
	bool has_letter = false;
	for (size_t i = 0; i < cell.size && !(has_letter && strchr(" ([{</", cell.data[i])); i++) {
		if (isdigit((uint8_t)cell.data[i]))
			return true;
		if (isalpha((uint8_t)cell.data[i]) || (uint8_t)cell.data[i] >= 0xc0)
			has_letter = true;
	}
	return !has_letter;
}

enum cell_sort cell_sort_of(const struct spelling *spelling, struct text cell)
{
	if (scan_is_word(spelling, cell))
		return CELL_WORD;
	if (is_number_or_code(cell))
		return numeral_is(cell) ? CELL_NUMBER : CELL_CODE;
	return is_phrase(spelling, cell) ? CELL_PHRASE : CELL_NOTED;
}

static bool add_hidden_word(struct word_set *hidden, const struct spelling *spelling,
                            struct text cell)
{
	struct word word;
	if (!losses_find_word(spelling, cell, &word))
		return true;
	return word_set_add(hidden, word_text(&word)) != NO_WORD;
}

/* Fills in the column's facts. Returns false when out of memory. */
static bool study(struct column *column, const struct spelling *spelling)
{
	struct column_facts facts = {0};
	struct word_set seen = {0};
	struct word_set hidden = {0};
	size_t points = 0;
	size_t commas = 0;
	bool ok = true;
	for (size_t i = column->first; ok && i < column->ends.count; i += column_stride(column)) {
		const struct text cell = column_cell(column, i);
		const enum cell_sort sort = cell_sort_of(spelling, cell);
		facts.cells++;
		if (facts.of_sort[sort]++ == 0)
			facts.first_of_sort[sort] = i;
		if (scan_is_word_class(cell))
			facts.classes++;
		if (sort == CELL_WORD)
			ok = word_set_add(&seen, cell) != NO_WORD;
		if (sort == CELL_NOTED || (sort == CELL_CODE && text_has(cell, ' ')))
			ok = add_hidden_word(&hidden, spelling, cell);
		if (sort <= CELL_CODE) {
			if (numeral_decimal_sign(cell) == '.')
				points++;
			if (numeral_decimal_sign(cell) == ',')
				commas++;
		}
	}
	if (points + commas > 0)
		facts.decimal_sign = commas > points ? ',' : '.';
	facts.distinct = seen.count;
	facts.hidden = hidden.count;
	column->facts = facts;
	word_set_free(&hidden);
	word_set_free(&seen);
	return ok;
}

bool table_study(struct table *table, const struct word_sink *sink)
{
	for (size_t i = 0; i < table->width && !table->failed; i++) {
		struct column *column = &table->columns[i];
		column->first = column_seek(column, table->first_row);
		if (!study(column, sink->target->spelling))
			table->failed = true;
	}
	if (table->failed)
		return error_no_memory(sink->error);
	return true;
}

bool column_has_labels(const struct column *column, size_t rows)
{
	enum { FEW = 20 };
	const struct column_facts *facts = &column->facts;
	return is_most(facts->of_sort[CELL_WORD], facts->cells) && facts->distinct <= FEW &&
	       facts->distinct * FEW <= rows;
}
