/* A title is set apart from the rest, and reads differently. What stands above a table's header
 * needs no such proof. */
#include "wordlist/formats/format.h"

static bool starts_capitalized(struct text line)
{
	return scan_case(scan_first_token(line)) == CASE_CAPITALIZED;
}

static bool is_bare_word(struct text line)
{
	return scan_is_single(line) && letters_count(line) > 1;
}

static bool names_a_list(struct text line)
{
	for (struct text token; text_token(&line, " \t,.:()", &token);)
		if (text_is_among(token,
		                  "list|wordlist|words|dictionary|lexicon|vocabulary|copyright"))
			return true;
	return false;
}

/* Moves past the first paragraph, if it is short, has no lone word and is followed by a blank. */
static bool skip_paragraph(struct lines *lines)
{
	enum { MAX_TITLE_LINES = 8 };
	struct lines ahead = *lines;
	struct text line;
	for (size_t i = 0; i < MAX_TITLE_LINES && text_cut(&ahead.rest, '\n', &line); i++) {
		ahead.number++;
		line = scan_trim(line);
		if (scan_is_blank(line)) {
			*lines = ahead;
			return true;
		}
		if (scan_is_single(line))
			return false;
	}
	return false;
}

struct lines sample_skip_title(struct sample *sample)
{
	const struct lines whole = {.rest = sample->text};
	struct lines body = whole;
	struct text title;
	if (!lines_next(&body, &title))
		return whole;
	const bool is_set_apart = skip_paragraph(&body);
	sample_take(sample, body.rest);
	const char delimiter = sample_delimiter(sample);
	const bool stands_out = starts_capitalized(title) &&
	                        !is_most(sample_count(sample, starts_capitalized), sample->count);
	const bool is_unbroken = !memmem(body.rest.data, scan_trim(body.rest).size, "\n\n", 2);
	const size_t bare = sample_count(sample, is_bare_word);

	bool is_title = text_ends(title, ":");
	if (sample->count == 0 || (delimiter != 0 && text_has(title, delimiter) && !is_title))
		is_title = false; /* it is a row */
	else if (scan_is_single(title))
		is_title |= bare == 0 && (stands_out || (is_set_apart && is_unbroken));
	else if (is_set_apart)
		is_title |= stands_out || (names_a_list(title) &&
		                           (is_unbroken || is_nearly_all(bare, sample->count)));
	else
		is_title |= stands_out && names_a_list(title);
	if (is_title)
		return body;
	sample_take(sample, whole.rest);
	return whole;
}
