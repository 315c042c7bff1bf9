/* For people: highlights, summaries and tables. */
#include "render.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool uses_colour(void)
{
	const char *no_colour = getenv("NO_COLOR");
	const char *terminal = getenv("TERM");
	return !(no_colour && *no_colour != '\0') && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool split(struct letters *letters, struct text word)
{
	if (word.size > WORD_MAX_BYTES || utf8_valid_size(word) < word.size ||
	    letters_count(word) > WORD_MAX_LETTERS)
		return false;
	letters_split(letters, word);
	return true;
}

/* Highlights what lies between the beginning and the ending that two words share. */
static void print_changed(struct text before, struct text word)
{
	struct letters old;
	struct letters new;
	if (!uses_colour() || before.size == 0 || !split(&old, before) || !split(&new, word)) {
		print_text(word);
		return;
	}
	const size_t shorter = old.count < new.count ? old.count : new.count;
	size_t head = 0;
	size_t tail = 0;
	while (head < shorter && text_equal(letters_at(&old, head), letters_at(&new, head)))
		head++;
	while (head + tail < shorter && text_equal(letters_at(&old, old.count - 1 - tail),
	                                           letters_at(&new, new.count - 1 - tail)))
		tail++;
	const int from = new.starts[head];
	const int to = new.starts[new.count - tail];
	printf("%.*s\033[1;33m%.*s\033[0m%.*s", from, word.data, to - from, word.data + from,
	       (int)word.size - to, word.data + to);
}

static void print_ladder(struct text row)
{
	struct text before = text_of("");
	for (struct text word; text_cut(&row, ' ', &word); before = word) {
		print_changed(before, word);
		putchar(row.size > 0 ? ' ' : '\n');
	}
}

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
	if (answer->options->operation != OPERATION_HINT &&
	    (!text_to_u64(text_of(count), &total) || total > answer->reply.rows))
		printf("; %" PRIu64 " shown. For the rest use --limit and --offset, or a pipe.",
		       answer->reply.rows);
	putchar('\n');
}

static void print_puzzle(const struct answer *answer, struct text row)
{
	print_text(text_head(row, text_find(row, ' ')));
	const char *last = memrchr(row.data, ' ', row.size);
	printf(" to%s, par %s", last ? last : "", answer_value(answer, "steps"));
	if (answer->options->toggles & TOGGLE_SOLUTION) {
		fputs(": ", stdout);
		print_ladder(row);
	} else {
		putchar('\n');
	}
}

static void print_puzzles(struct answer *answer)
{
	for (struct text row; answer_row(answer, &row);)
		print_puzzle(answer, row);
	if (!(answer->options->toggles & TOGGLE_SOLUTION))
		puts("Give up with \"ladderctl FIRST LAST\", or add --solution next time.");
}

static const char *const info_columns[] = {"length",   "words",   "edges",   "components",
                                           "isolated", "largest", "diameter"};

static void print_cell(size_t column, struct text value)
{
	const int width = (int)strlen(info_columns[column]);
	printf("%s%*.*s", column > 0 ? "  " : "", column > 0 && width < 8 ? 8 : width,
	       (int)value.size, value.data);
}

static struct text row_value(struct text row, const char *key)
{
	for (struct text pair; text_cut(&row, ' ', &pair);)
		if (text_is(pair_key(&pair), key))
			return pair;
	return text_of("");
}

static void print_farthest(struct text from, struct text to)
{
	if (!text_equal(from, to))
		printf("  %.*s %.*s", (int)from.size, from.data, (int)to.size, to.data);
	putchar('\n');
}

static void print_info(struct answer *answer)
{
	printf("%s words: %s common, %s hidden; %s entries skipped, %s duplicates; checksum %s\n\n",
	       answer_value(answer, "words"), answer_value(answer, "common"),
	       answer_value(answer, "hidden"), answer_value(answer, "skipped"),
	       answer_value(answer, "duplicates"), answer_value(answer, "checksum"));
	for (size_t i = 0; i < COUNT_OF(info_columns); i++)
		print_cell(i, text_of(info_columns[i]));
	puts("  between");
	for (struct text row; answer_row(answer, &row);) {
		for (size_t i = 0; i < COUNT_OF(info_columns); i++)
			print_cell(i, row_value(row, info_columns[i]));
		print_farthest(row_value(row, "from"), row_value(row, "to"));
	}
	for (size_t i = 0; i < COUNT_OF(info_columns); i++)
		print_cell(i, text_of(i == 0 ? "all" : answer_value(answer, info_columns[i])));
	print_farthest(text_of(answer_value(answer, "from")), text_of(answer_value(answer, "to")));
}

void render_for_terminal(struct answer *answer)
{
	struct text row;
	switch (answer->options->operation) {
	case OPERATION_LADDER:
		while (answer_row(answer, &row))
			print_ladder(row);
		print_summary(answer, "ladder");
		break;
	case OPERATION_HINT:
	case OPERATION_NEIGHBOURS:
		while (answer_row(answer, &row)) {
			print_changed(text_of(answer->question->arguments[0]), row);
			putchar('\n');
		}
		print_summary(answer, answer->options->operation == OPERATION_HINT ? "ladder"
		                                                                   : "neighbour");
		break;
	case OPERATION_DISTANCES:
		render_plain(answer);
		print_summary(answer, "word");
		break;
	case OPERATION_PUZZLE:
		print_puzzles(answer);
		break;
	case OPERATION_INFO:
		print_info(answer);
		break;
	default:
		render_plain(answer);
	}
}
