/* Why there is no ladder, and what to type next. */
#include "advice.h"
#include "render.h"

#include <inttypes.h>

/* True if the ladder exists without the user's filters. */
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
	if (!(only || avoid) || !connection_try(answer->connection, &counted, &reply) ||
	    !ladder_value(&reply, "steps"))
		return false;
	const char *count = ladder_value(&reply, "count");
	complain("%s%s%s %s the cause; without %s there %s %s: %s", only ? "--only-common" : "",
	         only && avoid ? " and " : "", avoid ? "--avoid" : "", only && avoid ? "are" : "is",
	         only && avoid ? "them" : "it", strcmp(count, "1") == 0 ? "is" : "are", count,
	         advice_command(answer_options(answer), NULL, &unfiltered).string);
	return true;
}

static void blame_reach(const struct answer *answer, const uint64_t reaches[2])
{
	const char *const *words = answer->question->words;
	const size_t lesser = reaches[1] < reaches[0];
	const size_t listed = reaches[lesser] > 0 ? lesser : !lesser;
	if (reaches[lesser] == 0 && reaches[!lesser] == 0) {
		complain("neither has any neighbours; for a pair that has a ladder: %s",
		         advice_command(
				 answer_options(answer), "puzzle",
				 &(struct question){.dictionary = answer->question->dictionary})
		                 .string);
		return;
	}
	const struct question list =
		question_beside(answer->question, "DISTANCES", words[listed], NULL);
	const struct advice command = advice_command(answer_options(answer), "distances", &list);
	if (reaches[lesser] == 0)
		complain("\"%s\" has no neighbours; for the words that \"%s\" reaches: %s",
		         words[lesser], words[listed], command.string);
	else
		complain("\"%s\" reaches only %" PRIu64 " word%s; to see which: %s", words[lesser],
		         reaches[lesser], reaches[lesser] == 1 ? "" : "s", command.string);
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
	if (ask_distance(answer, words[0], words[1]) != UNKNOWN ||
	    ask_distance(answer, words[1], words[0]) != UNKNOWN)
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
