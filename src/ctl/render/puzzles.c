/* Puzzles, for people. */
#include "advice.h"
#include "render.h"

/* A row is one fair solution. The best is fair too, and reads better. */
static void print_solution(const struct answer *answer, const struct question *ends,
                           struct text row, size_t column)
{
	struct question best = *ends;
	struct answer other = {answer->connection, .question = &best};
	question_set(&best, "order", "best");
	question_set(&best, "limit", "1");
	if (connection_try(answer->connection, &best, &other.reply))
		answer_row(&other, &row);
	print_ladder(row, text_of(""), column);
}

static void print_puzzle(const struct answer *answer, struct text row, bool is_last)
{
	struct row_ends words;
	const struct question ends = question_between(answer->question, row, &words);
	const int column =
		printf("%s to %s, par %zu", ends.words[0], ends.words[1], text_count(row, ' '));
	if (answer_options(answer)->toggles & TOGGLE_SOLUTION) {
		fputs(": ", stdout);
		print_solution(answer, &ends, row, (size_t)column + 2);
	} else if (is_last) {
		printf("\nPlay it with \"%s\", or add --solution.",
		       advice_command(answer_options(answer), "play", &ends).string);
	}
	putchar('\n');
}

void render_puzzles(struct answer *answer)
{
	/* All are read first, since a solution is a question of its own. */
	struct buffer rows = {0};
	for (struct text row; answer_row(answer, &row);) {
		buffer_add(&rows, row);
		buffer_add_byte(&rows, '\n');
	}
	for (struct text rest = buffer_text(&rows), row;
	     !answer->was_cut && text_cut(&rest, '\n', &row);)
		print_puzzle(answer, row, rest.size == 0);
	answer->was_cut |= rows.failed;
	buffer_free(&rows);
}
