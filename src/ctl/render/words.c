/* This file shows people ladders and lists of words. */
#include "advice.h"
#include "ctl/answer.h"
#include "ctl/connection.h"
#include "ctl/question.h"
#include "render.h"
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
	if (*answer_value(answer, "hidden") != '\0')
		printf(", and %s that this dictionary hides", answer_value(answer, "hidden"));
	if (*answer_value(answer, "uncommon") != '\0')
		fputs(" (* uncommon)", stdout);
	if (answer_options(answer)->operation->is_cut_on_terminal &&
	    (!text_to_u64(text_of(count), &total) || total > answer->reply.rows))
		printf("; %" PRIu64 " shown. For the rest use --limit and --offset, or a pipe.",
		       answer->reply.rows);
	putchar('\n');
}

/* Returns how many uncommon words stand between the ends of a ladder. */
static size_t uncommon_between(struct text row, struct text uncommon)
{
	struct text begin;
	text_cut(&row, ' ', &begin);
	const char *last = memrchr(row.data, ' ', row.size);
	return last ? count_uncommon(text_head(row, (size_t)(last - row.data)), uncommon) : 0;
}

/* Prints the ladders, and returns how many uncommon words stand between the ends of the first. */
static size_t print_ladders(struct answer *answer)
{
	const struct text uncommon = text_of(answer_value(answer, "uncommon"));
	size_t in_first = 0;
	struct text row;
	for (bool first = true; answer_row(answer, &row); first = false) {
		if (first)
			in_first = uncommon_between(row, uncommon);
		print_ladder(row, uncommon, 0);
		putchar('\n');
	}
	return in_first;
}

static void offer_easiest(const struct answer *answer, size_t to_beat)
{
	const struct question *question = answer->question;
	struct question easiest =
		question_beside(question, "EASIEST", question->words[0], question->words[1]);
	question_set(&easiest, "end", question_get(question, "end"));
	question_set(&easiest, "avoid", question_get(question, "avoid"));
	struct answer other = {answer->connection, .question = &easiest};
	struct text row;
	if (!connection_try(answer->connection, &easiest, &other.reply))
		return;
	if (!answer_row(&other, &row))
		return;
	const size_t uncommon = uncommon_between(row, text_of(answer_value(&other, "uncommon")));
	if (uncommon < to_beat)
		printf("With %s uncommon words it takes %s steps%s\n",
		       uncommon == 0 ? "no" : "fewer", answer_value(&other, "steps"),
		       advice_command(": ", answer_options(answer), "easiest", &easiest).string);
}

static void note_unlisted_begin(const struct answer *answer)
{
	const struct question *question = answer->question;
	const char *unlisted = answer_value(answer, "unlisted");
	if (*unlisted != '\0' && !question_get(question, "end") && !answer->was_cut)
		advise_on_unlisted_begin(answer, question->words[0]);
}

void render_ladders(struct answer *answer)
{
	const size_t in_best = print_ladders(answer);
	print_summary(answer, "ladder");
	note_unlisted_begin(answer);
	if (in_best > 0 && !question_get(answer->question, "offset") && !answer->was_cut)
		offer_easiest(answer, in_best);
}

void render_composed(struct answer *answer)
{
	const struct question *question = answer->question;
	print_ladders(answer);
	printf("%" PRIu64 " ladder%s of ", answer->reply.rows, answer->reply.rows == 1 ? "" : "s");
	print_quantity(answer_value(answer, "steps"), "step");
	if (*answer_value(answer, "uncommon") != '\0')
		fputs(" (* uncommon)", stdout);
	puts(strcmp(answer_value(answer, "more"), "yes") == 0
	             ? "; for more use --limit and --offset."
	             : "");
	if (!question_get(&answer_options(answer)->question, "order") &&
	    strcmp(question_get(question, "order"), "bytes") == 0)
		puts("These are in byte order, since finding the best takes long; to wait, add "
		     "--order best.");
	note_unlisted_begin(answer);
}

void render_easiest(struct answer *answer)
{
	print_ladders(answer);
	print_quantity(answer_value(answer, "steps"), "step");
	puts(*answer_value(answer, "uncommon") != '\0' ? " (* uncommon)" : "");
	note_unlisted_begin(answer);
}

static void print_next_words(struct answer *answer, const char *counted)
{
	for (struct text row; answer_row(answer, &row);) {
		print_word(text_of(answer->question->words[0]), row,
		           text_of(answer_value(answer, "uncommon")));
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

void render_word_facts(struct answer *answer)
{
	puts("word neighbours component common rarity");
	render_word_rows(answer);
}

void render_edges(struct answer *answer)
{
	render_rows(answer);
	print_summary(answer, "edge");
}
