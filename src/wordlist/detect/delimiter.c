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
			return !text_starts(line, "//"); /* https: */
		if (first && bare.size > 0 && !numeral_is(bare) && !text_starts(cell, "\""))
			return false;
	}
	return false;
}

/* The first rows, read as a program would have written them. */
struct first_rows {
	size_t count;
	size_t as_wide;    /* as the first that has several cells */
	size_t with_word;  /* in some cell, and with no blank after the delimiter */
	size_t long_cells; /* of several lines */
};

static bool has_word(const struct sample *sample, const struct csv_row *row)
{
	for (size_t i = 0; i < row->count; i++)
		if (scan_is_word(sample->spelling, row->cells[i]))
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
	for (text.size = MIN(text.size, BYTES); text.size > 0 && rows.count < ROWS;
	     text = text_skip(text, MIN(row.text.size + 1, text.size))) {
		if (!csv_row_read(&row, text, delimiter) || (is_cut && row.text.size == text.size))
			break;
		width = width > 1 ? width : row.count;
		if (width < 2 || scan_trim(row.text).size == 0 ||
		    (row.count != width && line_is_comment(row.text)))
			continue;
		rows.count++;
		rows.as_wide += row.count == width;
		rows.with_word += has_word(sample, &row);
		rows.long_cells += text_has(row.text, '\n');
	}
	buffer_free(&row.unquoted);
	return rows;
}

/* Every row has the same cells, whatever the first of them is like: "A1,hot", "very warm,hot". */
static bool are_regular(struct first_rows rows)
{
	return rows.count > 1 && rows.as_wide == rows.count && is_most(rows.with_word, rows.count);
}

static bool suits_name(const struct sample *sample, char delimiter)
{
	if (delimiter == '\t')
		return sample_is_spreadsheet(sample);
	return strchr(",;", delimiter) && path_has_extension(sample->path, "csv");
}

/* Returns 0 if it is no delimiter. */
static size_t score_of(const struct sample *sample, char delimiter)
{
	/* A row may lack all but its word. */
	const size_t rows = sample->count - sample_count(sample, scan_is_single);
	size_t present = 0;
	size_t clean = 0;
	for (size_t i = 0; i < sample->count; i++) {
		if (text_has(sample->lines[i], delimiter)) {
			present++;
			clean += divides_cleanly(sample, sample->lines[i], delimiter);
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
