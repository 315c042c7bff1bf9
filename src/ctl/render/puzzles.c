/* Puzzles, for people. */
#include "renderers.h"
#include "style.h"

static void print_puzzle(const struct answer *answer, struct text row)
{
	print_text(text_head(row, text_find(row, ' ')));
	const char *last = memrchr(row.data, ' ', row.size);
	printf(" to%s, par %s", last ? last : "", answer_value(answer, "steps"));
	if (answer_options(answer)->toggles & TOGGLE_SOLUTION) {
		fputs(": ", stdout);
		print_ladder(row);
	} else {
		putchar('\n');
	}
}

void render_puzzles(struct answer *answer)
{
	for (struct text row; answer_row(answer, &row);)
		print_puzzle(answer, row);
	if (!(answer_options(answer)->toggles & TOGGLE_SOLUTION))
		puts("Give up with \"ladderctl FIRST LAST\", or add --solution next time.");
}
