/* Compares a row near the top with the rows below it. */
#include "choose.h"

#include <ctype.h>

/* This describes a sample of the cells under one cell. */
struct below {
	bool is_full; /* Most rows have a cell here. */
	size_t cells;
	size_t of_sort[CELL_SORTS];
	size_t capitalized, upper; /* These count words only. */
	size_t equal, as_long;     /* These equal the cell above, or are as long as it. */
	size_t same_lead;
};

/* Matches a cell such as "n/a", which stands where a figure would and says nothing of its row. */
static bool is_missing_value(struct text cell)
{
	return text_is_among(cell, "n/a|na|nan|null|none|inf|infinity|-|?|#N/A|#REF!|#VALUE!|"
	                           "#DIV/0!|#NAME?|#NUM!|#NULL!");
}

/* Returns the "https:" of a link, the "n." of a definition, or else the whole cell. */
static struct text lead_of(struct text cell)
{
	const size_t sign = text_find_any(cell, ".:");
	return sign < cell.size ? text_head(cell, sign + 1) : cell;
}

static struct below look_below(const struct table *table, const struct spelling *spelling,
                               size_t row, size_t index)
{
	enum { SAMPLE = 512 };
	const struct column *column = &table->columns[index];
	const struct text above = table_cell(table, row, index);
	const struct text lead = lead_of(above);
	const size_t first = column_seek(column, row + 1);
	const size_t count = column->ends.count - first;
	struct below below = {.is_full = is_most(count, table->lines.count - row - 1)};
	for (size_t i = first; i < column->ends.count; i += count / SAMPLE + 1) {
		const struct text cell = column_cell(column, i);
		/* The next row may be the header, under one that groups its columns. */
		if (is_missing_value(cell) ||
		    (i == first && count > 2 && name_role(cell) != ROLE_UNKNOWN))
			continue;
		const enum cell_sort sort = cell_sort_of(spelling, cell);
		below.cells++;
		below.of_sort[sort]++;
		if (sort == CELL_WORD && scan_case(cell) == CASE_CAPITALIZED)
			below.capitalized++;
		if (sort == CELL_WORD && scan_case(cell) == CASE_UPPER)
			below.upper++;
		if (text_equal(cell, above))
			below.equal++;
		if (cell.size == above.size)
			below.as_long++;
		if (text_equal(lead_of(cell), lead))
			below.same_lead++;
	}
	return below;
}

/* "fadbec" above 3f09a1 is an id that happens to have no digit. */
static bool is_id_like_those(struct text cell, const struct below *below)
{
	enum { SHORTEST_ID = 6 };
	return cell.size >= SHORTEST_ID && is_nearly_all(below->as_long, below->cells) &&
	       is_most(below->of_sort[CELL_CODE], below->cells);
}

/* Returns whether the cell is text where the rows below have figures. A name that is not well known
 * must be the only such text, or nearly: "unknown" may be a value. */
static bool is_label(struct text cell, enum cell_sort sort, const struct below *below)
{
	const size_t numbers = below->of_sort[CELL_NUMBER];
	const size_t figures = numbers + below->of_sort[CELL_CODE];
	if (!below->is_full || figures == 0 || sort == CELL_NUMBER || isdigit((uint8_t)*cell.data))
		return false;
	if (name_role(cell) != ROLE_UNKNOWN)
		return 2 * (sort == CELL_CODE ? numbers : figures) >= below->cells;
	if (below->equal > 0 || is_id_like_those(cell, below))
		return false;
	const bool may_be_code = sort == CELL_CODE || sort == CELL_NOTED;
	return is_nearly_all(may_be_code ? numbers : figures, below->cells);
}

/* Returns whether the cell recurs below as one of a few classes or levels does, and not as a word
 * that a long list repeats by chance. */
static bool recurs(const struct below *below)
{
	enum { MOST_CLASSES = 16 };
	return below->same_lead > 0 && below->same_lead * MOST_CLASSES >= below->cells;
}

/* A column of "done" and "todo" may well be named "done", but none is named "noun", "TRUE"
 * or "Week 1" for one of its values. */
static bool is_value(struct text cell, enum cell_sort sort, const struct below *below)
{
	return recurs(below) && (sort != CELL_WORD || scan_is_word_class(cell) ||
	                         text_is_among(cell, "true|false|yes|no"));
}

static bool is_name(struct text cell)
{
	for (size_t i = 0; i < cell.size; i++) {
		const uint8_t byte = (uint8_t)cell.data[i];
		if (byte < 0x80 && !isalnum(byte) && byte != '_')
			return false;
	}
	return true;
}

static bool has_words(const struct below *below)
{
	return below->cells > 0 && 2 * below->of_sort[CELL_WORD] >= below->cells;
}

static bool is_lone_capital(struct text cell, const struct below *below)
{
	return scan_case(cell) == CASE_CAPITALIZED && has_words(below) &&
	       below->of_sort[CELL_WORD] > 1 && below->capitalized == 0;
}

/* Outside a spreadsheet a name may lead a list in lower case, but hardly one in capitals. */
static bool may_be_headed_by_case(const struct table *table, size_t index,
                                  const struct below *below)
{
	return table->is_spreadsheet || (!table->word_leads && table->width > 1) ||
	       (index == 0 && is_nearly_all(below->upper, below->of_sort[CELL_WORD]));
}

static bool starts_numbering(const struct column *column, size_t row)
{
	const size_t i = column_seek(column, row + 1);
	const double first = column_number(column, i);
	return first >= 0 && first <= 1 && fabs(column_number(column, i + 1) - first - 1) < 0.5;
}

/* As a header, a phrase is short, and mostly has a well-known name: "example sentence". */
static void weigh_phrase(struct row_facts *facts, struct text phrase)
{
	enum { MOST_WORDS_IN_A_NAME = 3 };
	size_t words = 0;
	size_t known = 0;
	if (scan_is_small_word(scan_first_token(phrase)))
		facts->definitions++;
	for (struct text word; text_token(&phrase, BLANKS "\n", &word); words++)
		if (name_role(word) != ROLE_UNKNOWN)
			known++;
	if (words > MOST_WORDS_IN_A_NAME)
		facts->has_long_phrase = true;
	if (known == 0)
		facts->has_unknown_phrase = true;
}

static void weigh_name(struct row_facts *facts, struct text cell, enum cell_sort sort,
                       const struct below *below)
{
	/* A definition or a link may have "count" in it by chance. "English" may fill a column. */
	const bool is_like_rest =
		(sort > CELL_WORD && is_most(below->of_sort[sort], below->cells)) ||
		(below->equal > 1 && recurs(below));
	const enum role role = is_like_rest ? ROLE_UNKNOWN : name_role(cell);
	if (role != ROLE_UNKNOWN)
		facts->known++;
	if (role != ROLE_UNKNOWN || scan_case(cell) != CASE_LOWER)
		facts->titled++;
	if (sort == CELL_WORD || role != ROLE_UNKNOWN || is_name(cell))
		facts->names++;
	if (role == ROLE_WORD)
		facts->names_words = true;
	if (role == ROLE_WORD || role == ROLE_LIKELY_WORD)
		facts->may_name_words = true;
	if (sort == CELL_PHRASE && scan_case(cell) == CASE_LOWER)
		weigh_phrase(facts, cell);
}

static void compare_cell(struct row_facts *facts, const struct table *table, size_t index,
                         struct text cell, enum cell_sort sort, const struct below *below)
{
	const bool is_lone = below->cells > 0 && below->of_sort[sort] == 0;
	const bool has_capital = sort == CELL_WORD && is_lone_capital(cell, below);
	const bool has_label = is_label(cell, sort, below);
	if (sort == CELL_WORD)
		facts->words++;
	if (sort == CELL_NUMBER)
		facts->numbers++;
	if (has_label)
		facts->labels++;
	if (has_label && name_role(cell) != ROLE_UNKNOWN)
		facts->has_known_label = true;
	if (sort == CELL_CODE && is_most(below->of_sort[sort], below->cells) && below->as_long > 0)
		facts->codes_alike++;
	if (is_value(cell, sort, below))
		facts->values++;
	if (recurs(below) && name_role(cell) == ROLE_UNKNOWN)
		facts->may_have_value = true;
	if (sort <= CELL_CODE && is_lone && has_words(below))
		facts->codes_over_words++;
	if (sort == CELL_WORD && has_words(below) && !has_capital)
		facts->has_plain_word = true;
	if (is_lone && sort > CELL_CODE && below->cells > 1 && below->of_sort[CELL_WORD] == 0 &&
	    !is_id_like_those(cell, below))
		facts->has_lone_name = true;
	if (has_capital && may_be_headed_by_case(table, index, below))
		facts->has_lone_capital = true;
	if (is_lone || has_capital || has_label)
		facts->is_odd = true;
}

struct row_facts row_compare(const struct table *table, const struct spelling *spelling, size_t row)
{
	struct row_facts facts = {0};
	size_t usual = 0;  /* This counts the columns that most rows fill. */
	size_t filled = 0; /* This counts the usual columns that this row fills. */
	for (size_t i = 0; i < table->width; i++) {
		/* The file itself has said what this column is. */
		if (table->columns[i].role == ROLE_OTHER)
			continue;
		const struct text cell = table_cell(table, row, i);
		const struct below below = look_below(table, spelling, row, i);
		if (below.is_full)
			usual++;
		if (below.is_full && cell.size > 0)
			filled++;
		if (cell.size > 0)
			facts.cells++;
		if (cell.size == 0) {
			if (starts_numbering(&table->columns[i], row))
				facts.heads_numbering = true;
		} else if (!is_missing_value(cell)) {
			const enum cell_sort sort = cell_sort_of(spelling, cell);
			weigh_name(&facts, cell, sort, &below);
			compare_cell(&facts, table, i, cell, sort, &below);
		}
	}
	if (facts.cells + 1 != table->width || facts.words == 0)
		facts.heads_numbering = false;
	facts.is_short = usual > 0 && 2 * filled <= usual && facts.cells <= MAX(usual / 2, 1) &&
	                 !facts.heads_numbering;
	if (facts.is_short)
		facts.is_odd = true;
	return facts;
}
