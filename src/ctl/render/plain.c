/* This file prints replies as they come, for programs to read. */
#include "ctl/answer.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "render.h"
#include "style.h"

#include <inttypes.h>

void print_count(const struct answer *answer)
{
	const uint64_t hidden = reply_number_or(&answer->reply, "hidden", 0);
	if (hidden > 0)
		printf("%" PRIu64, reply_number_or(&answer->reply, "count", 0) + hidden);
	else
		fputs_unlocked(answer_value(answer, "count"), stdout);
}

void render_count(struct answer *answer)
{
	print_count(answer);
	putchar_unlocked('\n');
}

void render_rows(struct answer *answer)
{
	for (struct text row; !ferror(stdout) && answer_row(answer, &row);) {
		print_text(row);
		putchar_unlocked('\n');
	}
}

/* Prints the rows, and says if there are more where the daemon set the limit, since the user may
 * not know that there was one. */
void render_first_page(struct answer *answer)
{
	render_rows(answer);
	if (strcmp(answer_value(answer, "more"), "yes") == 0 &&
	    !question_get(answer->question, "limit"))
		complain("note: there are more; --limit says how many to print");
}

void render_keys_and_rows(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	for (size_t i = 0; i < reply->pair_count; i++)
		printf("%s=%s%c", reply->pairs[i].key, reply->pairs[i].value,
		       i + 1 < reply->pair_count ? ' ' : '\n');
	render_rows(answer);
}
