/* Ladders and lists of words, for people. */
#include "renderers.h"
#include "style.h"

#include <inttypes.h>

static void print_quantity(const char *number, const char *noun)
{
	printf("%s %s%s", number, noun, strcmp(number, "1") == 0 ? "" : "s");
}

static void print_summary(const struct answer *answer, const char *noun)
{
	const char *count = answer_value(answer, "count");
	const char *steps = answer_value(answer, "steps");
	uint64_t total;
	print_quantity(count, noun);
	if (*steps != '\0') {
		fputs(" of ", stdout);
		print_quantity(steps, "step");
	}
	if (answer_options(answer)->operation->is_cut_on_terminal &&
	    (!text_to_u64(text_of(count), &total) || total > answer->reply.rows))
		printf("; %" PRIu64 " shown. For the rest use --limit and --offset, or a pipe.",
		       answer->reply.rows);
	putchar('\n');
}

void render_ladders(struct answer *answer)
{
	for (struct text row; answer_row(answer, &row);)
		print_ladder(row);
	print_summary(answer, "ladder");
}

static void print_next_words(struct answer *answer, const char *counted)
{
	for (struct text row; answer_row(answer, &row);) {
		print_changed(text_of(answer->request->words[0]), row);
		putchar('\n');
	}
	print_summary(answer, counted);
}

void render_hints(struct answer *answer)
{
	print_next_words(answer, "ladder");
}

void render_neighbours(struct answer *answer)
{
	print_next_words(answer, "neighbour");
}

void render_word_rows(struct answer *answer)
{
	render_rows(answer);
	print_summary(answer, "word");
}
