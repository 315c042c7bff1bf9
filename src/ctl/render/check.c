/* This file shows people the grade of an attempt. */
#include "ctl/answer.h"
#include "ctl/ask.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "render.h"

#include <inttypes.h>

/* Returns the attempt's word at `place`, which counts from 1. */
static struct text word_at(const struct answer *answer, uint64_t place)
{
	struct text word = text_of("");
	for (struct text rest = text_of(answer->question->words[0]); place > 0; place--)
		text_cut(&rest, ',', &word);
	return word;
}

static void explain_fault(const struct answer *answer)
{
	const uint64_t at = reply_number_or(&answer->reply, "at", 2);
	printf("Not a ladder: word %" PRIu64 ", %s, ", at, answer_value(answer, "word"));
	if (strcmp(answer_value(answer, "reason"), "not-listed") == 0)
		puts("is not in the dictionary.");
	else
		printf("is not one move from %s.\n", excerpt_of(word_at(answer, at - 1)).string);
}

void render_check(struct answer *answer)
{
	if (answer_status(answer) != STATUS_ANSWERED) {
		explain_fault(answer);
		return;
	}
	const uint64_t steps = reply_number_or(&answer->reply, "steps", 0);
	const uint64_t par = reply_number_or(&answer->reply, "par", UNKNOWN);
	const uint64_t left = reply_number_or(&answer->reply, "left", UNKNOWN);
	const char *goal = question_get(answer->question, "to");
	printf("A good ladder of %" PRIu64 " step%s", steps, steps == 1 ? "" : "s");
	if (goal && left == UNKNOWN)
		printf(" so far, but none leads on to %s", excerpt_of(text_of(goal)).string);
	else if (goal && left > 0)
		printf(" so far; %s is %" PRIu64 " more away", excerpt_of(text_of(goal)).string,
		       left);
	if (par != UNKNOWN)
		printf(". Par is %" PRIu64, par);
	puts(".");
}
