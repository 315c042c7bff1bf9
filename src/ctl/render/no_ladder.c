/* This file explains why there is no ladder, and what to type next. */
#include "advice.h"
#include "ctl/answer.h"
#include "ctl/ask.h"
#include "ctl/connection.h"
#include "ctl/options.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "render.h"

#include <inttypes.h>

/* Tells the user, and returns true, if there is a ladder without --only-common and --avoid. */
static bool blame_filters(const struct answer *answer)
{
	const struct question *question = answer->question;
	const bool only = question_get(question, "only");
	const bool avoid = question_get(question, "avoid");
	struct question unfiltered =
		question_beside(question, "LADDER", question->words[0], question->words[1]);
	question_set(&unfiltered, "end", question_get(question, "end"));
	struct question counted = unfiltered;
	struct ladder_reply reply;
	question_set(&counted, "limit", "0");
	if (!only && !avoid)
		return false;
	if (!connection_try(answer->connection, &counted, &reply))
		return false;
	if (!ladder_value(&reply, "steps"))
		return false;
	const char *count = ladder_value(&reply, "count");
	complain("%s%s%s %s the cause; without %s there %s %s%s", only ? "--only-common" : "",
	         only && avoid ? " and " : "", avoid ? "--avoid" : "", only && avoid ? "are" : "is",
	         only && avoid ? "them" : "it", strcmp(count, "1") == 0 ? "is" : "are", count,
	         advice_command(": ", answer_options(answer), NULL, &unfiltered).string);
	return true;
}

static void blame_reach(const struct answer *answer, const uint64_t reaches[2])
{
	const struct options *options = answer_options(answer);
	const char *const *words = answer->question->words;
	const size_t lesser = reaches[1] < reaches[0] ? 1 : 0;
	const size_t greater = 1 - lesser;
	if (reaches[greater] == 0) {
		const struct question puzzle =
			question_beside(answer->question, "PUZZLE", NULL, NULL);
		const bool has_puzzle = ask_number(answer, puzzle, "steps") != UNKNOWN;
		const struct advice command = advice_command(
			"; for a pair that has a ladder: ", options, "puzzle", &puzzle);
		complain("neither has any neighbours%s", has_puzzle ? command.string : "");
		return;
	}
	const struct question list = question_beside(
		answer->question, "DISTANCES", words[reaches[lesser] > 0 ? lesser : greater], NULL);
	if (reaches[lesser] == 0) {
		char lead[ERROR_TEXT_BYTES];
		snprintf(lead, sizeof lead, "; for the words that \"%s\" reaches: ", list.words[0]);
		complain("\"%s\" has no neighbours%s", words[lesser],
		         advice_command(lead, options, "distances", &list).string);
		return;
	}
	/* The reply's figure counts hidden words too, which --distances would not list. */
	const uint64_t rows = ask_number(answer, list, "count");
	const uint64_t shown = MIN(rows - 1, reaches[lesser]);
	if (shown == 0)
		complain("\"%s\" has only neighbours that this dictionary hides", words[lesser]);
	else
		complain("\"%s\" reaches only %" PRIu64 " word%s%s", words[lesser], shown,
		         shown == 1 ? "" : "s",
		         advice_command("; to see which: ", options, "distances", &list).string);
}

static void explain_not_connected(const struct answer *answer)
{
	const char *const *words = answer->question->words;
	const uint64_t reaches[] = {reply_number_or(&answer->reply, "begin-reaches", 0),
	                            reply_number_or(&answer->reply, "end-reaches", 0)};
	complain("no ladder joins \"%s\" and \"%s\"", words[0], words[1]);
	if (ask_about_word(answer, words[0]) == WORD_UNLISTED)
		advise_on_unlisted(answer, words[0], words[1]);
	if (blame_filters(answer))
		return;
	if (ask_distance(answer, words[0], words[1]) != UNKNOWN)
		complain("each one passes through a word that this dictionary hides");
	else
		blame_reach(answer, reaches);
}

static void explain_lengths(const struct answer *answer)
{
	const char *const *words = answer->question->words;
	complain("no ladder: \"%s\" and \"%s\" differ in length%s", words[0], words[1],
	         options_use_file(answer_options(answer))
	                 ? "; --moves change,add-remove allows that"
	                 : "");
	for (size_t i = 0; i < 2; i++)
		if (ask_about_word(answer, words[i]) == WORD_UNLISTED)
			advise_on_unlisted(answer, words[i], words[!i]);
}

void explain_no_ladder(struct answer *answer)
{
	const char *const *words = answer->question->words;
	const struct text reason = text_of(answer_value(answer, "reason"));
	if (text_is(reason, "different-lengths")) {
		explain_lengths(answer);
	} else if (text_is(reason, "end-not-listed")) {
		complain("no ladder: \"%s\" is not in the dictionary%s", words[1],
		         advice_spelling(answer, words[1], words[0]).string);
		if (!answer_options(answer)->operation->run)
			complain("to end there all the same, add --any-end");
	} else if (text_is(reason, "not-connected")) {
		explain_not_connected(answer);
	} else {
		complain("no ladder: %s", reason.data);
	}
}
