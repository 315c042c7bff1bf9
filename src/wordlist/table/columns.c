#include "columns.h"

#include <ctype.h>

enum { STUDIED_ROWS = 2048 };

static bool continues_sequence(const struct table *table, size_t row, size_t column)
{
	double value;
	double next;
	return row + 1 == table_rows(table) ||
	       (numeral_value(table_cell(table, row, column), 0, &value) &&
	        numeral_value(table_cell(table, row + 1, column), 0, &next) && next - value == 1);
}

/* Counts the runs of letters outside brackets. A digit makes it a code or a figure, with none. */
static size_t count_words(struct text cell)
{
	size_t words = 0;
	bool in_word = false;
	int32_t point;
	for (size_t size; (size = utf8_decode(cell, &point)) > 0; cell = text_skip(cell, size)) {
		if (words > 0 && point < 0x80 && strchr("([{</", point))
			break;
		if (point < 0x80 && isdigit(point))
			return 0;
		if (point == '<') {
			size = text_find(cell, '>') + text_has(cell, '>');
			continue;
		}
		words += !in_word && letter_is_alphabetic(point);
		in_word = letter_is_alphabetic(point) || (in_word && point != ' ');
	}
	return words;
}

static bool study_column(struct column *facts, const struct table *table, size_t column,
                         size_t first_row, size_t stride, const struct spelling *spelling)
{
	struct word_set seen = {0};
	size_t decimal_points = 0;
	size_t decimal_commas = 0;
	bool ok = true;
	for (size_t row = first_row; ok && row < table_rows(table); row += stride) {
		const struct text cell = table_cell(table, row, column);
		const enum piece piece = scan_piece(spelling, cell);
		facts->filled += piece != PIECE_EMPTY;
		facts->figures += piece == PIECE_NUMBER ||
		                  (piece == PIECE_OTHER && isdigit((uint8_t)cell.data[0]));
		facts->word_classes +=
			text_is_among(text_head(cell, text_find(cell, '.')),
		                      "n|v|a|adj|adv|vt|vi|prep|noun|verb|adjective|adverb");
		if (piece == PIECE_OTHER) {
			facts->decorated += count_words(cell) == 1;
			facts->phrases += count_words(cell) > 1;
		} else if (piece == PIECE_WORD) {
			facts->words++;
			facts->capitalized += scan_case(cell) == CASE_CAPITALIZED;
			facts->upper += scan_case(cell) == CASE_UPPER;
			ok = word_set_add(&seen, cell) != NO_WORD;
		} else if (piece == PIECE_NUMBER) {
			facts->numbers++;
			facts->counting += continues_sequence(table, row, column);
			decimal_points += numeral_decimal_mark(cell) == '.';
			decimal_commas += numeral_decimal_mark(cell) == ',';
		}
	}
	if (decimal_points + decimal_commas > 0)
		facts->decimal_mark = decimal_commas > decimal_points ? ',' : '.';
	facts->distinct_words = seen.count;
	word_set_free(&seen);
	return ok;
}

bool columns_study(struct columns *columns, const struct table *table, size_t first_row,
                   const struct spelling *spelling)
{
	const size_t rows = table_rows(table) - first_row;
	const size_t stride = rows / STUDIED_ROWS + 1;
	*columns = (struct columns){.rows = (rows + stride - 1) / stride};
	for (size_t column = 0; column < table->width; column++)
		if (!study_column(&columns->at[column], table, column, first_row, stride, spelling))
			return false;
	return true;
}
