/* Why no ladder can be made to order, and what to try. */
#include "advice.h"
#include "render.h"

#include <inttypes.h>

/* True if that word alone rules out every ladder. */
static bool blame_via(const struct answer *answer, const char *via)
{
	const char *begin = answer->question->words[0];
	struct question question = question_beside(answer->question, "NEIGHBOURS", via, NULL);
	struct ladder_reply reply;
	question_set(&question, "limit", "0");
	if (ask_about_word(answer, via) == WORD_UNLISTED)
		advise_on_unlisted(answer, via, begin);
	else if (ask_distance(answer, begin, via) == UNKNOWN)
		complain("no ladder joins \"%s\" and \"%s\"", begin, via);
	else if (connection_try(answer->connection, &question, &reply) &&
	         reply_number_or(&reply, "count", UNKNOWN) == 1)
		complain("\"%s\" is a dead end: it has only one neighbour", via);
	else
		return false;
	return true;
}

static void explain_order(const struct answer *answer, uint64_t shortest)
{
	const struct question *question = answer->question;
	const char *pattern = question_get(question, "pattern");
	const char *asked = question_get(question, "steps");
	const char *via = question_get(question, "via");
	uint64_t steps = pattern ? text_count(text_of(pattern), ',') + 2 : UNKNOWN;
	complain("no ladder fits");
	for (struct text rest = text_of(via ? via : ""), word; text_cut(&rest, ',', &word);) {
		struct row_ends storage;
		if (blame_via(answer, question_between(question, word, &storage).words[0]))
			return;
	}
	if (asked)
		text_to_u64(text_of(asked), &steps);
	if (shortest == 0)
		complain("a ladder repeats no word, so its ends must differ");
	else if (steps < shortest)
		complain("the shortest takes %" PRIu64 " steps%s", shortest,
		         pattern ? ", and --pattern needs an entry for each word between" : "");
	else if (pattern)
		complain("try more ? or * in --pattern; each entry stands for a whole word between "
		         "the ends");
	else if (via)
		complain("a ladder repeats no word, so each --via word needs one way in and "
		         "another out; try %s",
		         asked ? "leaving out --steps" : "other words, or more --steps");
	else
		complain("the shortest takes %" PRIu64 " step%s; try other --steps", shortest,
		         shortest == 1 ? "" : "s");
}

void explain_no_fit(struct answer *answer)
{
	struct question plain = *answer->question;
	struct answer shortest = {answer->connection, .question = &plain};
	plain.verb = "LADDER";
	for (const char *const *key =
	             (const char *const[]){"steps", "via", "pattern", "order", NULL};
	     *key; key++)
		question_set(&plain, *key, NULL);
	question_set(&plain, "limit", "0");
	if (!connection_try(answer->connection, &plain, &shortest.reply))
		complain("no ladder fits");
	else if (ladder_value(&shortest.reply, "reason"))
		explain_no_ladder(&shortest);
	else
		explain_order(answer, reply_number_or(&shortest.reply, "steps", 0));
}
