#include "style.h"

#include "renderers.h"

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

void print_changed(struct text before, struct text word)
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

void print_ladder(struct text row)
{
	struct text before = text_of("");
	for (struct text word; text_cut(&row, ' ', &word); before = word) {
		print_changed(before, word);
		putchar(row.size > 0 ? ' ' : '\n');
	}
}
