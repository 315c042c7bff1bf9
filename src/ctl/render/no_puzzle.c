/* This file explains why there is no puzzle, and what to type next. */
#include "advice.h"
#include "ctl/answer.h"
#include "ctl/ask.h"
#include "ctl/connection.h"
#include "ctl/options.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "render.h"

#include <inttypes.h>

/* Tells the user, and returns true, if this end alone rules out every puzzle. */
static bool blame_puzzle_end(const struct answer *answer, const char *word, const char *other)
{
	struct question trial = question_beside(answer->question, "PUZZLE", NULL, NULL);
	struct ladder_reply reply;
	question_set(&trial, "from", word);
	question_set(&trial, "steps", "1");
	if (!word)
		return false;
	if (!connection_try(answer->connection, &trial, &reply))
		return false;
	if (!ladder_value(&reply, "reason"))
		return false;
	const struct text reason = text_of(ladder_value(&reply, "reason"));
	const struct question near = question_beside(answer->question, "DISTANCES", word, NULL);
	if (text_is(reason, "not-listed"))
		advise_on_unlisted(answer, word, other ? other : "");
	else
		complain("\"%s\" %s%s", word,
		         text_is(reason, "not-common")
		                 ? "is uncommon or hidden, and puzzles use only common words"
		                 : "has no neighbour that puzzles use",
		         advice_command("; for the words that it reaches: ", answer_options(answer),
		                        "distances", &near)
		                 .string);
	return true;
}

static bool has_any_puzzle(const struct answer *answer, struct question question)
{
	struct ladder_reply reply;
	question_set(&question, "limit", "0");
	if (!connection_try(answer->connection, &question, &reply))
		return false;
	return !ladder_value(&reply, "reason");
}

/* Tells the user, and returns true, if there is a puzzle without one of the conditions. */
static bool blame_condition(const struct answer *answer)
{
	static const char *const conditions[] = {"avoid",      "unique", "detour",
	                                         "max-rarity", "steps",  "length"};
	const struct options *options = answer_options(answer);
	const char *end = question_get(answer->question, "from");
	if (!end)
		end = question_get(answer->question, "to");
	for (size_t i = 0; i < COUNT_OF(conditions); i++) {
		struct question eased = options->question;
		eased.dictionary = answer->question->dictionary;
		question_set(&eased, conditions[i], NULL);
		if (!question_get(answer->question, conditions[i]))
			continue;
		if (!has_any_puzzle(answer, eased))
			continue;
		if (end && strcmp(conditions[i], "length") == 0)
			complain("\"%s\" has %zu letters", end, letters_count(text_of(end)));
		complain("--%s is the cause; without it there is one%s", conditions[i],
		         advice_command(": ", options, options->operation->flag, &eased).string);
		return true;
	}
	return false;
}

static void explain_pair(const struct answer *answer, const char *from, const char *to)
{
	const struct options *options = answer_options(answer);
	const char *asked = question_get(answer->question, "steps");
	const uint64_t distance = ask_distance(answer, from, to);
	const struct question ladder = question_beside(answer->question, "LADDER", from, to);
	uint64_t steps;
	if (distance == UNKNOWN)
		complain("no ladder joins them%s",
		         advice_command("; to see why: ", options, NULL, &ladder).string);
	else if (ask_number(answer, ladder, "steps") != distance)
		complain(
			"every shortest ladder between them has a word that this dictionary hides");
	else if (distance == 0)
		complain("a puzzle needs two different words");
	else if (asked && text_to_u64(text_of(asked), &steps) && steps != distance)
		complain("they are %" PRIu64 " step%s apart, so leave out --steps", distance,
		         distance == 1 ? "" : "s");
	else if (!blame_condition(answer))
		complain("no shortest ladder between them fits and has only words that puzzles "
		         "use%s",
		         advice_command("; to play it anyway: ", options, "play", &ladder).string);
}

void explain_no_puzzle(struct answer *answer)
{
	const char *from = question_get(answer->question, "from");
	const char *to = question_get(answer->question, "to");
	complain("no such puzzle in this dictionary");
	if (blame_puzzle_end(answer, from, to))
		return;
	if (blame_puzzle_end(answer, to, from))
		return;
	if (question_get(answer->question, "offset") && has_any_puzzle(answer, *answer->question))
		complain("the sequence has ended before that day");
	else if (from && to)
		explain_pair(answer, from, to);
	else if (answer_options(answer)->question.setting_count > 0 && !blame_condition(answer))
		complain("try fewer conditions");
}
