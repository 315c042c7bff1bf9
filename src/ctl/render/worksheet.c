/* This file prints puzzles with blanks, and their answers on the next page. */
#include "ctl/answer.h"
#include "ctl/ask.h"
#include "ctl/options.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "ladder/engine/compose.h"
#include "ladder/engine/graph.h"
#include "render.h"
#include "style.h"

#include <inttypes.h>

/* Tells the solver which moves there are. The reply does not say which the dictionary has, so this
 * names the ones that the rows use. */
static void print_instructions(struct text rows)
{
	unsigned moves = 0;
	for (struct text row; text_cut(&rows, '\n', &row);) {
		struct text before;
		text_cut(&row, ' ', &before);
		for (struct text word; text_cut(&row, ' ', &word) && splits_into_letters(before) &&
		                       splits_into_letters(word);
		     before = word)
			for (unsigned move = MOVE_CHANGE; move <= MOVE_ANAGRAM; move <<= 1)
				if (moves_connect(move, before, word))
					moves |= move;
	}
	static const char *const how[] = {"", "Change one letter", "Add or remove one letter",
	                                  "Change, add or remove one letter"};
	if (moves == 0)
		moves = MOVE_CHANGE;
	printf("%s%s at a time, making a new word in each blank.\n",
	       how[moves & ~(unsigned)MOVE_ANAGRAM],
	       moves == MOVE_ANAGRAM  ? "Rearrange one word"
	       : moves & MOVE_ANAGRAM ? " or rearrange one word"
	                              : "");
}

/* Clues are what --via and --pattern fix. They are printed, since the solver could not know
 * them. */
struct clues {
	struct word_set words;
	/* For each step, this has a bit for each letter that is fixed. */
	uint64_t letters[COMPOSE_MAX_STEPS];
};

/* Returns the typed text as the dictionary spells it, which may be with other letters, and with
 * more or fewer. */
static struct text respell(const struct answer *answer, struct text typed, struct row_ends *storage)
{
	struct row_ends copy;
	const char *word = question_between(answer->question, typed, &copy).words[0];
	if (!ask_spelling(answer, word, storage))
		return typed;
	return text_of(storage->words[0]);
}

static uint64_t fixed_letters(const struct answer *answer, struct text pattern)
{
	uint64_t fixed = 0;
	size_t place = 0;
	if (text_is(pattern, "*"))
		return 0;
	for (struct text run; text_cut(&pattern, '?', &run); place++) {
		struct row_ends storage;
		if (run.size == 0)
			continue;
		size_t letters = letters_count(respell(answer, run, &storage));
		for (; letters > 0 && place < WORD_MAX_LETTERS; letters--)
			fixed |= UINT64_C(1) << place++;
	}
	return fixed;
}

static void find_clues(const struct answer *answer, struct clues *clues)
{
	const char *via = question_get(answer->question, "via");
	const char *pattern = question_get(answer->question, "pattern");
	struct row_ends storage;
	for (struct text rest = text_of(via ? via : ""), word; text_cut(&rest, ',', &word);)
		word_set_add(&clues->words, respell(answer, word, &storage));
	struct text rest = text_of(pattern ? pattern : "");
	struct text entry;
	for (size_t step = 1; step < COMPOSE_MAX_STEPS && text_cut(&rest, ',', &entry); step++)
		clues->letters[step] = fixed_letters(answer, entry);
}

/* Writes a word between the ends as the solver gets it, such as "_ o _ _". */
static void write_blanks(struct buffer *out, const struct clues *clues, size_t step,
                         struct text word)
{
	const uint64_t fixed = step < COMPOSE_MAX_STEPS ? clues->letters[step] : 0;
	const size_t count = letters_count(word);
	if (!splits_into_letters(word) || word_set_find(&clues->words, word) != NO_WORD ||
	    (size_t)__builtin_popcountll(fixed) == count) {
		buffer_add(out, word);
		return;
	}
	for (size_t place = 0; place < count; place++) {
		const struct text letter = text_head(word, letter_size(word));
		if (place > 0)
			buffer_add_byte(out, ' ');
		buffer_add(out, fixed >> place & 1 ? letter : text_of("_"));
		word = text_skip(word, letter.size);
	}
}

/* Prints a numbered puzzle, or its answer if `clues` is NULL. A long ladder wraps as on a page of
 * 80 columns. */
static void print_numbered(uint64_t number, struct text row, const struct clues *clues)
{
	enum { PAGE_COLUMNS = 79, INDENT = 5 };
	const char *const gap = clues ? "   " : " ";
	struct buffer shown = {0};
	size_t column = (size_t)printf("%3" PRIu64 ". ", number);
	struct text word;
	for (size_t step = 0; text_cut(&row, ' ', &word); step++) {
		if (clues && step > 0 && row.size > 0) {
			buffer_clear(&shown);
			write_blanks(&shown, clues, step, word);
			word = buffer_text(&shown);
		}
		if (step > 0 && column + strlen(gap) + columns_of(word) > PAGE_COLUMNS) {
			printf("%s%*s", clues ? "\n\n" : "\n", INDENT, "");
			column = INDENT;
		} else if (step > 0) {
			column += (size_t)printf("%s", gap);
		}
		print_text(word);
		column += columns_of(word);
	}
	putchar('\n');
	buffer_free(&shown);
}

void worksheet_add(struct buffer *sheet, struct answer *answer)
{
	const char *const *pair = answer->question->words;
	const char *cause = "there is no ladder";
	if (answer->reply.error)
		cause = answer->reply.message;
	else if (strcmp(answer_value(answer, "reason"), "no-fit") == 0)
		cause = "no ladder fits";
	if (answer_status(answer) != STATUS_ANSWERED)
		complain("%s to %s is left out: %s", pair[0] ? pair[0] : "?",
		         pair[1] ? pair[1] : "?", cause);
	answer_copy_rows(answer, sheet);
}

void worksheet_print(const struct answer *answer, struct text sheet)
{
	const struct options *options = answer_options(answer);
	if (sheet.size == 0)
		return;
	struct clues clues = {0};
	find_clues(answer, &clues);
	uint64_t number = options->numbered_before;
	print_instructions(sheet);
	for (struct text rest = sheet, row; text_cut(&rest, '\n', &row);) {
		fputs("\n\n", stdout);
		print_numbered(++number, row, &clues);
	}
	printf("\f\nAnswers%s\n\n",
	       question_get(&options->question, "unique") ? "" : " (others may be right too)");
	number = options->numbered_before;
	for (struct text row; text_cut(&sheet, '\n', &row);)
		print_numbered(++number, row, NULL);
	word_set_free(&clues.words);
}

void render_worksheet(struct answer *answer)
{
	struct buffer sheet = {0};
	worksheet_add(&sheet, answer);
	if (!answer->was_cut)
		worksheet_print(answer, buffer_text(&sheet));
	buffer_free(&sheet);
}
