/* This file shows puzzles to people. */
#include "advice.h"
#include "ctl/answer.h"
#include "ctl/flags.h"
#include "ctl/options.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "render.h"
#include "style.h"

#include <unistd.h>

void note_limits_of_puzzles(const struct answer *answer)
{
	const struct options *options = answer_options(answer);
	const bool is_worksheet = options->toggles & TOGGLE_WORKSHEET;
	const char *limit = question_get(answer->question, "limit");
	uint64_t wanted;
	if ((is_worksheet || isatty(STDOUT_FILENO)) && limit &&
	    text_to_u64(text_of(limit), &wanted) && answer->reply.rows < wanted)
		complain("note: there are no more such puzzles in this dictionary");
	if (isatty(is_worksheet ? STDERR_FILENO : STDOUT_FILENO) &&
	    strcmp(answer_value(answer, "frequencies"), "no") == 0)
		complain("note: this dictionary has no frequencies, so its puzzles may be obscure; "
		         "%s gives it some",
		         options_use_file(options) ? "--frequency LIST"
		                                   : "the config's key frequency");
}

void render_puzzles(struct answer *answer)
{
	const struct options *options = answer_options(answer);
	struct text row;
	for (uint64_t left = answer->reply.rows; answer_row(answer, &row); left--) {
		struct row_ends words;
		const struct question ends = question_between(answer->question, row, &words);
		size_t column = (size_t)printf("%s to %s, par %zu", ends.words[0], ends.words[1],
		                               text_count(row, ' '));
		if (options->toggles & TOGGLE_SOLUTION) {
			column += (size_t)printf(": ");
			print_ladder(row, text_of(""), column);
		} else if (left == 1) {
			printf("\nAdd --solution to see it%s",
			       advice_command(", or play it: ", options, "play", &ends).string);
		}
		putchar('\n');
	}
}
