/* Reads the Stanford GraphBase's words.dat. */
#include "format.h"

struct text sgb_word(struct text line)
{
	size_t size = line.size;
	while (size > 0 && strchr("0123456789,", line.data[size - 1]))
		size--;
	return size > 1 && strchr("*+ ", line.data[size - 1]) ? text_head(line, size - 1) : line;
}

/* Adds up a line's counts. Each is from another text, and may be left empty. */
static double sum_of_counts(struct text line)
{
	double sum = 0;
	uint64_t count;
	struct text rest = text_skip(line, sgb_word(line).size);
	for (struct text field; text_token(&rest, "*+ ,", &field);)
		if (text_to_u64(field, &count))
			sum += (double)count;
	return sum;
}

static bool read_entry(struct word_sink *sink, struct text line, size_t number)
{
	const double count = sum_of_counts(line);
	if (count > 0)
		word_sink_set_scale(sink, SCALE_COUNTS, true);
	return word_sink_add(sink, sgb_word(line), number, count);
}

static bool read_sgb(struct word_sink *sink, const struct shape *shape)
{
	struct lines lines = shape->body;
	bool expects_end = false;
	for (struct text line; lines_next(&lines, &line);) {
		/* The GraphBase's own files open and close with these lines. */
		if (text_starts(line, "* File \""))
			expects_end = true;
		else if (text_starts(line, "* End of file"))
			expects_end = false;
		else if (!text_starts(line, "*") && !read_entry(sink, line, lines.number))
			return false;
	}
	if (expects_end)
		return error_at(sink->error, lines.number, "cut short: no \"* End of file\" line");
	return true;
}

const struct format format_sgb = {"sgb", read_sgb};
