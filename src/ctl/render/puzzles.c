/* Puzzles, for people. */
#include "advice.h"
#include "render.h"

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
