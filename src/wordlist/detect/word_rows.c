/* Rows of words are told from definitions and from columns by a pattern that those lack. */
#include "rules.h"

/* Matches a line such as "HOT very warm". */
static bool is_defined(struct text line)
{
	struct text token;
	if (!text_token(&line, TOKEN_SEPARATORS, &token) || scan_case(token) != CASE_UPPER)
		return false;
	while (text_token(&line, TOKEN_SEPARATORS, &token))
		if (scan_case(token) != CASE_UPPER)
			return true;
	return false;
}

/* Matches a line such as "hot" and "of high temperature" with several blanks between them. */
static bool has_one_wide_gap(struct text line)
{
	const struct text rest = text_skip(line, text_find(line, ' '));
	return text_starts(rest, "  ") && text_has(scan_trim(rest), ' ') &&
	       !text_contains(scan_trim(rest), "  ");
}

/* Among many words on a line, or in one line of words alone, capitals come first by chance. */
static bool has_definitions(const struct sample *sample, const struct census *census)
{
	enum { LONGER_THAN_A_DEFINITION = 32 };
	if (sample->count > 1 &&
	    is_nearly_all(sample_count(sample, has_one_wide_gap), sample->count))
		return true;
	return is_most(sample_count(sample, is_defined), sample->count) &&
	       census->tokens < LONGER_THAN_A_DEFINITION * sample->count &&
	       (sample->count > 1 || census->glosses > 0 || census->words < census->tokens);
}

/* "hot,warm" has two columns, and "hot,of high temperature" a phrase in its second. */
static bool looks_like_columns(const struct sample *sample, const struct census *census,
                               char delimiter)
{
	size_t cells = sample->count;
	for (size_t i = 0; i < sample->count; i++)
		cells += text_count(sample->lines[i], delimiter);
	const bool is_between_words = strchr(TOKEN_SEPARATORS, delimiter);
	return census->tokens == 2 * sample->count ||
	       (is_between_words && 3 * cells < 2 * census->tokens);
}

/* Holds for "cold cord card" above "ward warm worm". */
static bool are_of_one_length(const struct census *census)
{
	return census->of_first_length == census->tokens;
}

/* Holds for "pear, fig, apple," above "plum, ice cream". The lines break anywhere, where a table's
 * would all be alike. */
static bool are_wrapped(const struct sample *sample, const struct census *census)
{
	const struct text first = sample->lines[0];
	const bool runs_on =
		text_ends(first, ",") && !text_ends(sample->lines[sample->count - 1], ",");
	return text_contains(first, ", ") && census->commas > sample->count &&
	       is_nearly_all(census->commas + sample->count, census->tokens) &&
	       (runs_on || census->commas % sample->count != 0);
}

/* Holds for "apple fig kiwi" above "lime pear plum". */
static bool are_sorted(const struct census *census)
{
	enum { TOO_FEW_TO_TELL = 5 };
	return census->tokens > TOO_FEW_TO_TELL && is_nearly_all(census->in_order, census->tokens);
}

/* Holds for lines like "pear fig apple plum kiwi lime". Definitions would repeat their words, and
 * have small ones. */
static bool are_long_and_varied(const struct sample *sample, const struct census *census)
{
	enum { LONG = 5 };
	return census->tokens >= LONG * sample->count && !is_many(census->glosses, sample->count) &&
	       is_nearly_all(census->distinct, census->tokens);
}

bool word_rows_fit(const struct sample *sample, const struct census *census, char delimiter)
{
	if (sample->count == 0 || census->tokens < 2 * sample->count ||
	    line_is_header(sample->lines[0]) || has_definitions(sample, census))
		return false;
	/* One line is no table, unless it is the header of an empty one. */
	if (sample->count == 1)
		return !sample_is_spreadsheet(sample) ||
		       name_role(scan_unquote(scan_first_token(sample->lines[0]))) != ROLE_WORD;
	if (!is_nearly_all(census->words, census->tokens) ||
	    !is_most(census->distinct, census->tokens) ||
	    (delimiter && looks_like_columns(sample, census, delimiter)))
		return false;
	return are_of_one_length(census) || are_wrapped(sample, census) || are_sorted(census) ||
	       are_long_and_varied(sample, census);
}
