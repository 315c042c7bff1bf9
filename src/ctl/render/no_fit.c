/* This file explains why no ladder can be made to order, and what to try. */
#include "advice.h"
#include "ctl/answer.h"
#include "ctl/ask.h"
#include "ctl/connection.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "render.h"

#include <inttypes.h>

/* Returns true if the only --via word has just one neighbour. NEIGHBOURS leaves out unlisted and
 * hidden words, but the user's own ends may be such words, so they are tried too. */
static bool is_dead_end(const struct answer *answer, const char *via)
{
	const struct question *question = answer->question;
	if (ask_number(answer, question_beside(question, "NEIGHBOURS", via, NULL), "count") != 1)
		return false;
	if (strchr(question_get(question, "via"), ','))
		return false;
	for (size_t i = 0; i < 2; i++)
		if (ask_distance(answer, question->words[i], via) == 1 &&
		    ask_about_word(answer, question->words[i]) != WORD_COMMON)
			return false;
	return true;
}

/* Tells the user, and returns true, if this --via word alone rules out every ladder. */
static bool blame_via(const struct answer *answer, const char *via)
{
	const char *begin = answer->question->words[0];
	if (ask_about_word(answer, via) == WORD_UNLISTED)
		advise_on_unlisted(answer, via, begin);
	else if (ask_distance(answer, begin, via) == UNKNOWN)
		complain("no ladder joins \"%s\" and \"%s\"", begin, via);
	else if (is_dead_end(answer, via))
		complain("\"%s\" is a dead end: it has only one neighbour", via);
	else
		return false;
	return true;
}

static void explain_via(const struct answer *answer)
{
	for (struct text rest = text_of(question_get(answer->question, "via")), word;
	     text_cut(&rest, ',', &word);) {
		struct row_ends storage;
		if (blame_via(answer, question_between(answer->question, word, &storage).words[0]))
			return;
	}
	complain("a ladder repeats no word, so each --via word needs one way in and another out; "
	         "try other words, or more --steps");
}

static void explain_order(const struct answer *answer, uint64_t shortest)
{
	const char *pattern = question_get(answer->question, "pattern");
	const char *asked = question_get(answer->question, "steps");
	struct question via_alone = *answer->question;
	const bool has_via = question_get(&via_alone, "via");
	uint64_t steps = pattern ? text_count(text_of(pattern), ',') + 2 : UNKNOWN;
	if (asked)
		text_to_u64(text_of(asked), &steps);
	complain("no ladder fits");
	question_set(&via_alone, "steps", NULL);
	question_set(&via_alone, "pattern", NULL);
	question_set(&via_alone, "order", NULL);
	if (has_via && shortest > 0)
		shortest = ask_number(answer, via_alone, "steps");
	const char *which = has_via ? "the shortest through --via" : "the shortest";
	if (shortest == 0)
		complain("a ladder repeats no word, so its ends must differ");
	else if (shortest == UNKNOWN)
		explain_via(answer);
	else if (steps < shortest)
		complain("%s takes %" PRIu64 " steps%s", which, shortest,
		         pattern ? ", and --pattern needs an entry for each word between" : "");
	else if (pattern)
		complain("try more ? or * in --pattern; each entry stands for a whole word between "
		         "the ends");
	else
		complain("%s takes %" PRIu64 " step%s, and none takes %" PRIu64
		         "; try other --steps",
		         which, shortest, shortest == 1 ? "" : "s", steps);
}

void explain_no_fit(struct answer *answer)
{
	struct question plain = *answer->question;
	struct answer shortest = {answer->connection, .question = &plain};
	plain.verb = "LADDER";
	question_set(&plain, "steps", NULL);
	question_set(&plain, "via", NULL);
	question_set(&plain, "pattern", NULL);
	question_set(&plain, "order", NULL);
	question_set(&plain, "limit", "0");
	if (!connection_try(answer->connection, &plain, &shortest.reply))
		complain("no ladder fits");
	else if (ladder_value(&shortest.reply, "reason"))
		explain_no_ladder(&shortest);
	else
		explain_order(answer, reply_number_or(&shortest.reply, "steps", 0));
}
