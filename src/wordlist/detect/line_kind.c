/* Tells what a line with no delimiter is. */
#include "rules.h"

#include <ctype.h>

struct prefixes {
	size_t count;
	size_t numbers;
};

static struct prefixes skip_prefixes(const struct spelling *spelling, struct text *line)
{
	struct prefixes prefixes = {0};
	bool has_figure = false;
	for (struct text prefix; spaced_take_prefix(spelling, line, has_figure, &prefix);
	     prefixes.count++) {
		if (numeral_is(prefix))
			prefixes.numbers++;
		if (prefixes.numbers > 0 || isdigit((uint8_t)*prefix.data))
			has_figure = true;
	}
	return prefixes;
}

static bool has_digit_after_capital(struct text line)
{
	for (size_t at = 1; at < line.size; at++)
		if (isdigit((uint8_t)line.data[at]) && isupper((uint8_t)line.data[at - 1]))
			return true;
	return false;
}

/* Matches "bake V: baked", "hot noun 900" and "HAND HH AE1 N D", but not "ICE CREAM". */
static bool is_tagged(struct text first, struct text rest)
{
	struct text second;
	if (!text_token(&rest, BLANKS ",;:", &second) || !spaced_is_tag(second))
		return false;
	return scan_case(first) != CASE_UPPER || scan_case(second) != CASE_UPPER ||
	       has_digit_after_capital(rest);
}

/* "Week 1" and "Week 2" head parts of a list in which no other word has a number. The two
 * senses "Bark 1" and "Bark 2" would have no line between them. */
static struct text find_heading(const struct sample *sample)
{
	const struct text none = text_of("");
	struct text heading = none;
	size_t count = 0;
	for (size_t i = 0; i < sample->count; i++) {
		if (!spaced_is_numbered(sample->lines[i]))
			continue;
		const struct text word = scan_first_token(sample->lines[i]);
		if (count > 0 &&
		    (!text_equal(word, heading) || spaced_is_numbered(sample->lines[i - 1])))
			return none;
		count++;
		heading = word;
	}
	return count > 1 && scan_case(heading) != CASE_LOWER ? heading : none;
}

struct spacing line_kind_spacing(const struct sample *sample)
{
	enum { MOST_NUMBERS = 6 };
	/* This counts the lines by how many numbers lead them. */
	size_t with_numbers[MOST_NUMBERS + 1] = {0};
	size_t usual = 0;
	size_t upper = 0;
	size_t tagged = 0;
	for (size_t i = 0; i < sample->count; i++) {
		struct text line = line_without_comment(sample->lines[i]);
		struct text first = line;
		const struct prefixes prefixes = skip_prefixes(sample->spelling, &line);
		const size_t numbers = MIN(prefixes.numbers, MOST_NUMBERS);
		with_numbers[numbers]++;
		if (with_numbers[numbers] >= with_numbers[usual])
			usual = numbers;
		text_token(&line, BLANKS, &first);
		if (first.size > 1 && scan_case(first) == CASE_UPPER)
			upper++;
		if (is_tagged(first, line))
			tagged++;
	}
	return (struct spacing){.with_capitals = is_most(upper, sample->count),
	                        .at_tag = is_most(tagged, sample->count),
	                        .numbers = usual,
	                        .heading = find_heading(sample)};
}

/* Returns whether the words are too many for an entry, as in "hot of high temperature", "dot a
 * spot" or "dot small spot [n]". */
static bool reads_as_gloss(struct text entry, size_t words, bool has_bracket)
{
	const struct text second = scan_first_token(text_skip(entry, scan_first_token(entry).size));
	return words > 3 || (words > 2 && (has_bracket || text_is_among(second, "a|an|to")));
}

enum line_kind line_kind_of(const struct spelling *spelling, struct spacing spacing,
                            struct text line)
{
	struct text entry;
	struct text next = text_of("");
	line = line_without_comment(line);
	const bool has_prefix = skip_prefixes(spelling, &line).count > 0;
	const size_t words = spaced_take_entry(spelling, spacing, &line, &entry);
	const bool has_colon = line.data[-1] == ':' || text_starts(line, "\t");
	text_token(&line, BLANKS, &next);
	const bool has_bracket = next.size > 0 && strchr("[(<{", *next.data);
	if ((has_colon && next.size > 0) || text_is_among(next, "-|--|–|—|:|=|->") ||
	    (spacing.at_tag && spaced_is_tag(next)))
		return words == 1 ? LINE_DEFINED : LINE_DEFINED_PHRASE;
	if (has_prefix || cell_sort_of(spelling, next) == CELL_NUMBER)
		return words == 1 ? LINE_COUNTED : LINE_COUNTED_PHRASE;
	if (words > 1)
		return reads_as_gloss(entry, words, has_bracket) ? LINE_GLOSS : LINE_PHRASE;
	if (next.size == 0)
		return LINE_BARE;
	return has_bracket || scan_is_word_class(next) || spacing.with_capitals ? LINE_DEFINED
	                                                                        : LINE_NOTED;
}
