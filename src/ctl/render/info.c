/* This file shows a dictionary's figures as a table. */
#include "ctl/answer.h"
#include "render.h"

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

void render_info(struct answer *answer)
{
	printf("%s words: %s common, %s hidden; %s entries skipped, %s duplicates\n"
	       "checksum %s, rarities %s\n\n",
	       answer_value(answer, "words"), answer_value(answer, "common"),
	       answer_value(answer, "hidden"), answer_value(answer, "skipped"),
	       answer_value(answer, "duplicates"), answer_value(answer, "checksum"),
	       answer_value(answer, "rarities"));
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
