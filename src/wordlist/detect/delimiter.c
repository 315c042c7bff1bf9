/* Finds the character that divides lines into cells. */
#include "rules.h"

#include "ladder/wordlist/csv_row.h"

/* "hot,very warm" and "12,hot" are divided by their comma. "hot very warm, boiling" is not: its
 * first cell would be a phrase. */
static bool divides_cleanly(const struct sample *sample, struct text line, char delimiter)
{
	struct text cell;
	for (bool first = true; text_cut(&line, delimiter, &cell); first = false) {
		const struct text bare = scan_unquote(scan_trim(cell));
		if (scan_is_word(sample->spelling, bare))
			/* A link such as https://a.org is not divided. */
			return !text_starts(line, "//");
		if (first && bare.size > 0 && !numeral_is(bare) && !text_starts(cell, "\""))
			return false;
	}
	return false;
}

/* This describes the first rows, when they are read as a program would have written them. */
struct first_rows {
	size_t count;
	size_t as_wide; /* These are as wide as the first row that has several cells. */
	/* These have a word in some cell, with no blank after the delimiter. */
	size_t with_word;
	size_t long_cells; /* These have a cell of several lines. */
};

static bool has_word(const struct sample *sample, const struct csv_row *row, char delimiter)
{
	/* A blank after a comma is a sign of prose, but bars are often padded. */
	for (size_t i = 0; i < row->count; i++)
		if (scan_is_word(sample->spelling,
		                 delimiter == '|' ? scan_trim(row->cells[i]) : row->cells[i]))
			return true;
	return false;
}

static struct first_rows read_first_rows(const struct sample *sample, char delimiter)
{
	enum { ROWS = 256, BYTES = 1 << 18 };
	struct text text =
		text_skip(sample->text, (size_t)(sample->lines[0].data - sample->text.data));
	struct first_rows rows = {0};
	struct csv_row row = {0};
	size_t width = 0;
	const bool is_cut = text.size > BYTES;
	text.size = MIN(text.size, BYTES);
	/* This spares a plain list the search for a first row: a fifth of the shipped config's
	 * load. */
	if (!text_has(text, delimiter))
		return rows;
	for (; text.size > 0 && rows.count < ROWS;
	     text = text_skip(text, MIN(row.text.size + 1, text.size))) {
		if (!csv_row_read(&row, text, delimiter) || (is_cut && row.text.size == text.size))
			break;
		if (width < 2)
			width = row.count;
		const struct text line = scan_trim(row.text);
		if (width < 2 || line.size == 0 || line_is_rule(line) || line_is_footer(line) ||
		    (row.count != width && line_is_comment(row.text)))
			continue;
		rows.count++;
		if (row.count == width)
			rows.as_wide++;
		if (has_word(sample, &row, delimiter))
			rows.with_word++;
		if (text_has(row.text, '\n'))
			rows.long_cells++;
	}
	buffer_free(&row.unquoted);
	return rows;
}

/* Returns whether every row has the same cells, whatever the first of them is like, as in "A1,hot"
 * or "very warm,hot". */
static bool are_regular(struct first_rows rows)
{
	return rows.count > 1 && rows.as_wide == rows.count && is_most(rows.with_word, rows.count);
}

/* Returns whether the file's extension suggests this delimiter. */
static bool suits_name(const struct sample *sample, char delimiter)
{
	if (delimiter == '\t')
		return sample_is_spreadsheet(sample);
	return strchr(",;", delimiter) && path_has_extension(sample->path, "csv");
}

/* Returns how well the character divides the sample, or 0 if it is no delimiter. */
static size_t score_of(const struct sample *sample, char delimiter)
{
	/* A row may lack all but its word. */
	const size_t rows = sample->count - sample_count(sample, scan_is_single);
	size_t present = 0;
	size_t clean = 0;
	for (size_t i = 0; i < sample->count; i++) {
		if (text_has(sample->lines[i], delimiter)) {
			present++;
			if (divides_cleanly(sample, sample->lines[i], delimiter))
				clean++;
		}
	}
	/* A few notes in a plain list make no table. */
	const bool is_usual = is_most(present, rows) && 10 * present > sample->count;
	const bool is_of_glossary = strchr(":=", delimiter);
	if (is_usual && !is_of_glossary && are_regular(read_first_rows(sample, delimiter)))
		return present + clean + sample->count / 2 + 1;
	if (suits_name(sample, delimiter) && clean > 0)
		return present + clean;
	const bool needs_no_proof =
		delimiter == '\t' || (sample_is_spreadsheet(sample) && strchr(",;", delimiter));
	return is_usual && (needs_no_proof || 4 * clean >= present) ? present + clean : 0;
}

char delimiter_of_long_cells(const struct sample *sample)
{
	for (const char *delimiter = "\t;,"; sample->count > 0 && *delimiter != '\0'; delimiter++) {
		const struct first_rows rows = read_first_rows(sample, *delimiter);
		if (are_regular(rows) && rows.long_cells > 0)
			return *delimiter;
	}
	return 0;
}

char delimiter_find(const struct sample *sample)
{
	char best = 0;
	size_t best_score = 0;
	for (const char *delimiter = "\t;,|:="; *delimiter != '\0'; delimiter++) {
		const size_t score = score_of(sample, *delimiter);
		if (score > best_score) {
			best = *delimiter;
			best_score = score;
		}
	}
	return best;
}

static bool has_word_between(const struct spelling *spelling, struct text line, struct text sign)
{
	for (const char *end; (end = memmem(line.data, line.size, sign.data, sign.size));) {
		const struct text cell = text_head(line, (size_t)(end - line.data));
		if (scan_is_word(spelling, scan_unquote(scan_trim(cell))))
			return true;
		line = text_skip(line, cell.size + sign.size);
	}
	return scan_is_word(spelling, scan_unquote(scan_trim(line)));
}

static bool cuts_out_words(const struct sample *sample, struct text sign)
{
	size_t lines = 0;
	for (size_t i = 0; i < sample->count; i++)
		if (has_word_between(sample->spelling, sample->lines[i], sign))
			lines++;
	return is_most(lines, sample->count);
}

struct text delimiter_to_offer(const struct sample *sample, char used)
{
	enum { MOST_TRIED = 8 };
	const struct text none = text_of("");
	if (sample->count < 2 || cuts_out_words(sample, (struct text){&used, 1}))
		return none;
	struct text rest = sample->lines[sample->count / 2];
	int32_t point;
	for (size_t tried = 0, size; tried < MOST_TRIED && (size = utf8_decode(rest, &point)) > 0;
	     rest = text_skip(rest, size)) {
		const bool is_of_text =
			letter_is_alphabetic(point) || letter_continues(point) ||
			(point < 0x80 && strchr("0123456789 .,-\"'*()[]{}<>", point));
		if (is_of_text)
			continue;
		if (cuts_out_words(sample, text_head(rest, size)))
			return point == '\t' ? text_of("tab") : text_head(rest, size);
		tried++;
	}
	return none;
}
