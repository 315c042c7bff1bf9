/* Puzzles with blanks, and their answers on the next page. */
#include "ctl/answer.h"
#include "ctl/options.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "ladder/engine/graph.h"
#include "render.h"
#include "style.h"

#include <inttypes.h>

/* The reply does not say which moves the dictionary has, so these are the ones that it uses. */
static void print_instructions(struct text rows)
{
	unsigned moves = 0;
	for (struct text row; text_cut(&rows, '\n', &row);) {
		struct text before;
		text_cut(&row, ' ', &before);
		for (struct text word;
		     text_cut(&row, ' ', &word) && is_word(before) && is_word(word); before = word)
			for (unsigned move = MOVE_CHANGE; move <= MOVE_ANAGRAM; move <<= 1)
				moves |= moves_connect(move, before, word) ? move : 0;
	}
	static const char *const how[] = {"", "Change one letter", "Add or remove one letter",
	                                  "Change, add or remove one letter"};
	moves = moves != 0 ? moves : MOVE_CHANGE;
	printf("%s%s at a time, making a new word in each blank.\n",
	       how[moves & ~(unsigned)MOVE_ANAGRAM],
	       moves == MOVE_ANAGRAM  ? "Rearrange one word"
	       : moves & MOVE_ANAGRAM ? " or rearrange one word"
	                              : "");
}

/* A long ladder wraps as on a page of 80 columns. */
static void print_numbered(uint64_t number, struct text row, bool has_blanks)
{
	enum { PAGE_COLUMNS = 79, INDENT = 4 };
	size_t column = (size_t)printf("%3" PRIu64 ".", number);
	struct text word;
	for (bool is_first = true; text_cut(&row, ' ', &word); is_first = false) {
		const size_t blanks =
			has_blanks && !is_first && row.size > 0 ? letters_count(word) : 0;
		const size_t gap = has_blanks && column > INDENT ? 3 : 1;
		const size_t width = blanks > 0 ? 2 * blanks - 1 : columns_of(word);
		if (column > INDENT && column + gap + width > PAGE_COLUMNS)
			column = (size_t)printf("%s%*s", has_blanks ? "\n\n" : "\n", INDENT + 1,
			                        "") -
			         1 - has_blanks;
		else
			column += (size_t)printf("%*s", (int)gap, "");
		for (size_t i = 0; i < blanks; i++)
			fputs(i > 0 ? " _" : "_", stdout);
		if (blanks == 0)
			print_text(word);
		column += width;
	}
	putchar('\n');
}

void worksheet_add(struct buffer *sheet, struct answer *answer)
{
	const char *const *pair = answer->question->words;
	if (answer_status(answer) != STATUS_ANSWERED)
		complain("%s to %s is left out: %s", pair[0] ? pair[0] : "?",
		         pair[1] ? pair[1] : "?",
		         answer->reply.error ? answer->reply.message : "there is no ladder");
	for (struct text row; answer_row(answer, &row);) {
		buffer_add(sheet, row);
		buffer_add_byte(sheet, '\n');
	}
	answer->was_cut |= sheet->failed;
}

void worksheet_print(const struct options *options, struct text sheet)
{
	if (sheet.size == 0)
		return;
	uint64_t number = options->numbered_before;
	print_instructions(sheet);
	for (struct text rest = sheet, row; text_cut(&rest, '\n', &row);) {
		fputs("\n\n", stdout);
		print_numbered(++number, row, true);
	}
	printf("\f\nAnswers%s\n\n",
	       question_get(&options->question, "unique") ? "" : " (others may be right too)");
	number = options->numbered_before;
	for (struct text row; text_cut(&sheet, '\n', &row);)
		print_numbered(++number, row, false);
}

void render_worksheet(struct answer *answer)
{
	struct buffer sheet = {0};
	worksheet_add(&sheet, answer);
	if (!answer->was_cut)
		worksheet_print(answer_options(answer), buffer_text(&sheet));
	buffer_free(&sheet);
}
