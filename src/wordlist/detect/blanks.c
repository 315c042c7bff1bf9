/* Says what the blanks of a list with no delimiter do. The first rule that holds decides. */
#include "rules.h"

#include <ctype.h>
#include <unictype.h>

struct evidence {
	const struct sample *sample;
	const struct census *census;
	size_t lines;
	size_t kinds[LINE_KINDS];
	size_t noted;   /* These lines have a word, and something after or before it. */
	size_t phrases; /* These lines have an entry of several words. */
};

/* Matches a line such as "art. 这", which defines the "the" on the line above it. */
static bool begins_with_class(struct text line)
{
	const struct text first = scan_first_token(line);
	return text_ends(first, ".") && first.size < line.size && scan_is_word_class(first);
}

static bool definitions_have_own_lines(const struct evidence *seen)
{
	return is_many(sample_count(seen->sample, begins_with_class), seen->lines) &&
	       10 * seen->kinds[LINE_BARE] > seen->lines;
}

/* Holds for "red tape - needless rules", or for "ice cream 90" beside "hot 900". */
static bool phrases_end_as_words_do(const struct evidence *seen)
{
	const size_t defined = seen->kinds[LINE_DEFINED_PHRASE];
	return seen->phrases > 1 &&
	       is_most(seen->kinds[LINE_COUNTED_PHRASE] + defined, seen->phrases) &&
	       (seen->noted > 0 || defined > 0);
}

static bool begins_in_lower_case(struct text line)
{
	int32_t point;
	return utf8_decode(line, &point) > 0 && uc_is_lower((ucs4_t)point);
}

/* Returns whether the line has a sentence, in any script. That takes a stop with more after it, or
 * a stop at the end of a line that is no gloss in lower case. */
static bool has_sentence(struct text line)
{
	int32_t point;
	const bool may_begin_one = !begins_in_lower_case(line);
	for (size_t size; (size = utf8_decode(line, &point)) > 0;) {
		line = text_skip(line, size);
		if (uc_is_property_sentence_terminal((ucs4_t)point) &&
		    (line.size == 0 ? may_begin_one : text_starts(line, " ")))
			return true;
	}
	return false;
}

static bool is_wordy(const struct evidence *seen)
{
	return seen->census->tokens >= 3 * seen->lines;
}

/* Matches "It rained. We stayed in." Its second word has a stop, and so makes no phrase with the
 * first. */
static bool opens_with_short_sentence(struct text line)
{
	struct text token;
	if (begins_in_lower_case(line) || !text_token(&line, BLANKS, &token) ||
	    !text_token(&line, BLANKS, &token))
		return false;
	const size_t size = scan_word_size(token);
	return size > 0 && !scan_is_word_class(token) && has_sentence(text_skip(token, size));
}

/* Holds for lines like "The dog sat on a log." A glossary of sentences would have its lines in
 * order. */
static bool lines_are_sentences(const struct evidence *seen)
{
	const size_t running =
		seen->phrases + sample_count(seen->sample, opens_with_short_sentence);
	return is_most(running, seen->lines) && seen->phrases > 0 && is_wordy(seen) &&
	       is_many(sample_count(seen->sample, has_sentence), seen->lines) &&
	       (seen->lines < 3 || !is_nearly_all(seen->census->lines_in_order, seen->lines));
}

/* Holds for "of the 900" above "of a 700". A word has one line, or a few, so first words that
 * repeat begin phrases. */
static bool first_words_repeat(const struct evidence *seen)
{
	return is_most(seen->phrases, seen->lines) &&
	       3 * seen->census->distinct_first < 2 * seen->lines;
}

/* Matches a line such as "a cold fish/////an unfriendly person". */
static bool has_run_of_signs(struct text line)
{
	for (size_t at = 1; at + 2 < line.size; at++) {
		const char *run = line.data + at;
		if (isalpha((uint8_t)run[-1]) && ispunct((uint8_t)*run) && *run != '.' &&
		    run[1] == *run && run[2] == *run)
			return true;
	}
	return false;
}

static bool phrases_end_at_signs(const struct evidence *seen)
{
	return is_most(seen->phrases, seen->lines) &&
	       is_most(sample_count(seen->sample, has_run_of_signs), seen->lines);
}

/* Holds if nearly every line is like "hot sehr warm (Adj.)" or "ran run 900". */
static bool phrases_run_into_notes(const struct evidence *seen)
{
	return is_nearly_all(seen->phrases, seen->lines) &&
	       is_most(seen->census->tokens - seen->census->words, seen->lines);
}

/* Holds if nearly every line is like "hot of high temperature". */
static bool all_lines_are_glosses(const struct evidence *seen)
{
	const struct census *census = seen->census;
	return is_nearly_all(seen->phrases, seen->lines) && is_wordy(seen) &&
	       (is_many(census->glosses, seen->lines) ||
	        !is_most(census->distinct, census->tokens));
}

/* Holds if nearly every line is like "hot heiß". */
static bool all_lines_are_phrases(const struct evidence *seen)
{
	return is_nearly_all(seen->phrases, seen->lines);
}

static bool has_glosses(const struct evidence *seen)
{
	return 10 * seen->kinds[LINE_GLOSS] > seen->lines;
}

/* Holds if lines like "once in a while" stand among lines like "hot". */
static bool glosses_mix_with_bare_words(const struct evidence *seen)
{
	return has_glosses(seen) && is_many(seen->kinds[LINE_BARE], seen->lines);
}

/* Holds if most lines are like "hot 900" or "hot [hɒt]". */
static bool most_words_have_notes(const struct evidence *seen)
{
	return is_most(seen->noted, seen->lines);
}

/* Holds if one line in fifty is like "hot (adj.)". A single "catch 22" in a plain list is a
 * phrase. */
static bool some_words_are_defined(const struct evidence *seen)
{
	const size_t counted = seen->kinds[LINE_COUNTED] > 1 ? seen->kinds[LINE_COUNTED] : 0;
	return 50 * (seen->kinds[LINE_DEFINED] + counted) >= seen->lines;
}

/* Holds for lines like "hot", with an "ice cream" now and then. */
static bool half_the_lines_are_bare(const struct evidence *seen)
{
	return 2 * seen->kinds[LINE_BARE] >= seen->lines;
}

static const struct {
	bool (*holds)(const struct evidence *seen);
	enum blanks verdict;
} rules[] = {
	{definitions_have_own_lines, BLANKS_IN_DEFINITIONS},
	{phrases_end_as_words_do, BLANKS_AFTER_ENTRY},
	{lines_are_sentences, BLANKS_IN_PROSE},
	{first_words_repeat, BLANKS_IN_IDIOMS},
	{phrases_end_at_signs, BLANKS_IN_IDIOMS},
	{phrases_run_into_notes, BLANKS_GUESSED},
	{all_lines_are_glosses, BLANKS_GUESSED},
	{all_lines_are_phrases, BLANKS_IN_DOUBT},
	{glosses_mix_with_bare_words, BLANKS_IN_DOUBT},
	{has_glosses, BLANKS_GUESSED},
	{most_words_have_notes, BLANKS_AFTER_ENTRY},
	{some_words_are_defined, BLANKS_AFTER_ENTRY},
	{half_the_lines_are_bare, BLANKS_IN_PHRASES},
};

enum blanks blanks_judge(const struct sample *sample, const struct census *census,
                         struct spacing spacing)
{
	struct evidence seen = {sample, census, .lines = sample->count};
	for (size_t i = 0; i < sample->count; i++)
		seen.kinds[line_kind_of(sample->spelling, spacing, sample->lines[i])]++;
	seen.noted = seen.kinds[LINE_NOTED] + seen.kinds[LINE_COUNTED] + seen.kinds[LINE_DEFINED];
	seen.phrases = seen.lines - seen.noted - seen.kinds[LINE_BARE];
	for (size_t i = 0; i < COUNT_OF(rules); i++)
		if (rules[i].holds(&seen))
			return rules[i].verdict;
	return BLANKS_IN_DOUBT;
}
