/* The Stanford GraphBase's words.dat. */
#include "format.h"

/* A line without its annotation, such as "*3,1". */
static struct text sgb_word(struct text line)
{
	size_t size = line.size;
	while (size > 0 && strchr("0123456789,", line.data[size - 1]))
		size--;
	return size > 1 && strchr("*+ ", line.data[size - 1]) ? text_head(line, size - 1) : line;
}

static bool is_sgb_comment(struct text line)
{
	return text_starts(line, "*");
}

static bool is_annotated_sgb_entry(struct text line)
{
	const struct text word = sgb_word(line);
	return word.size < line.size && line.data[word.size] != ' ';
}

static bool is_sgb_entry(struct text line)
{
	return !is_sgb_comment(line) && scan_is_single(sgb_word(line));
}

static bool is_announced(const struct evidence *evidence)
{
	const struct sample *sample = &evidence->sample;
	const size_t entries = sample->count - sample_count(sample, is_sgb_comment);
	const size_t annotated = sample_count(sample, is_annotated_sgb_entry);
	return entries > 0 && sample_count(sample, is_sgb_entry) == entries &&
	       (is_sgb_comment(sample->lines[0]) ? annotated > 0 : 4 * annotated > entries);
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
		else if (!text_starts(line, "*") &&
		         !word_sink_add(sink, sgb_word(line), lines.number, 0))
			return false;
	}
	return !expects_end ||
	       error_at(sink->error, lines.number, "cut short: no \"* End of file\" line");
}

const struct format format_sgb = {"sgb", .is_announced = is_announced, .read = read_sgb};
