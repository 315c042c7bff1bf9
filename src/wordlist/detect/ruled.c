/* Finds a header that the file shows to be one, mostly by a rule under it. */
#include "rules.h"

static bool has_bar(struct text line)
{
	return text_has(line, '|');
}

/* What stands above a table is a title, though a word in lower case may have been meant. */
static bool skip_preamble(struct word_sink *sink, struct lines *lines, size_t end)
{
	struct lines ahead = *lines;
	for (struct text line; lines_next(&ahead, &line) && ahead.number < end; *lines = ahead) {
		struct word word;
		if (!losses_find_word(sink->target->spelling, line, &word) || word.had_capital ||
		    line_is_rule(lines_peek(ahead))) {
			sink->report->titles++;
			continue;
		}
		word_sink_skip_stray(sink, line, ahead.number);
		if (!word_sink_suspect_loss(sink, line, ahead.number))
			return false;
	}
	return true;
}

bool ruled_take_bars(const struct sample *sample, struct word_sink *sink, struct shape *shape)
{
	if (!is_most(sample_count(sample, has_bar), sample->count))
		return true;
	struct lines lines = shape->body;
	for (struct text line; lines_next(&lines, &line) && !has_bar(line);)
		continue;
	/* A plain ----- may as well underline a title that has a bar in it. */
	const struct text rule = lines_peek(lines);
	if (!line_is_rule(rule) || text_find_any(rule, "|+") == rule.size)
		return true;
	shape->delimiter = '|';
	return skip_preamble(sink, &shape->body, lines.number);
}

/* R heads a lone column that has no name with "x". */
static bool is_name_from_r(const char *path, struct text line, struct lines below)
{
	return scan_is_single(lines_peek(below)) &&
	       (text_is(line, "\"x\"") ||
	        (text_is(line, "x") && path_has_extension(path, "csv|tsv")));
}

/* Under a title that has a rule of its own, a second rule may as well divide the list. */
static bool is_ruled_header(struct text text, struct text line, struct lines below)
{
	const struct text rule = lines_peek(below);
	struct lines title = {.rest = text};
	struct text first = line;
	lines_next(&title, &first);
	const bool title_has_rule = first.data != line.data && lines_peek(title).size > 0 &&
	                            line_is_blank(lines_peek(title));
	return line_is_rule(rule) &&
	       (!title_has_rule || !line_is_blank(rule) || name_role(line) != ROLE_UNKNOWN);
}

void ruled_take_header(struct text text, struct word_sink *sink, struct shape *shape)
{
	struct lines below = shape->body;
	struct text line;
	if (shape->has_no_header || !lines_next(&below, &line))
		return;
	const bool is_ruled = is_ruled_header(text, line, below);
	if (!is_ruled &&
	    (sink->source->knows_header || !is_name_from_r(sink->source->path, line, below)))
		return;
	const bool may_be_words = shape->format == &format_tokens && !scan_is_single(line) &&
	                          scan_case(line) == CASE_LOWER && !line_is_header(line);
	if (!is_ruled || may_be_words)
		word_sink_doubt_line(sink, scan_unquote(line), below.number, "a header");
	shape->header_line = below.number;
	if (shape->format == &format_table)
		return;
	shape->body = below;
	if (!sink->source->knows_header)
		sink->report->was_chosen = true;
	word_sink_describe(sink, "header on line %zu", below.number);
}
