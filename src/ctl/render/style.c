#include "style.h"

#include "ladder/base/array.h"
#include "ladder/base/letters.h"
#include "ladder/base/utf8.h"
#include "ladder/base/word.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <uniwidth.h>

bool takes_escapes(void)
{
	const char *terminal = getenv("TERM");
	return isatty(STDOUT_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool uses_colour(void)
{
	const char *no_colour = getenv("NO_COLOR");
	return takes_escapes() && !(no_colour && *no_colour != '\0');
}

bool splits_into_letters(struct text text)
{
	return text.size <= WORD_MAX_BYTES && utf8_valid_size(text) == text.size &&
	       letters_count(text) <= WORD_MAX_LETTERS;
}

/* Highlights what lies between the beginning and the ending that two words share. */
static void print_changed(struct text before, struct text word, const char *style)
{
	struct letters old;
	struct letters new;
	if (!uses_colour() || before.size == 0 || !splits_into_letters(before) ||
	    !splits_into_letters(word)) {
		print_text(word);
		return;
	}
	letters_split(&old, before, FINALS_SIGMA);
	letters_split(&new, word, FINALS_SIGMA);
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
	printf("%.*s\033[1;33m%.*s\033[0m%s%.*s", from, word.data, to - from, word.data + from,
	       style, (int)word.size - to, word.data + to);
}

static bool is_among(struct text word, struct text list)
{
	for (struct text item; text_cut(&list, ',', &item);)
		if (text_equal(item, word))
			return true;
	return false;
}

size_t count_uncommon(struct text row, struct text uncommon)
{
	size_t count = 0;
	for (struct text word; text_cut(&row, ' ', &word);)
		if (is_among(word, uncommon))
			count++;
	return count;
}

void print_word(struct text before, struct text word, struct text uncommon)
{
	const bool is_uncommon = is_among(word, uncommon);
	const char *faint = is_uncommon && uses_colour() ? "\033[2m" : "";
	fputs(faint, stdout);
	print_changed(before, word, faint);
	if (is_uncommon)
		fputs(*faint ? "*\033[0m" : "*", stdout);
}

size_t columns_of(struct text word)
{
	return (size_t)u8_width((const uint8_t *)word.data, word.size, "UTF-8");
}

size_t terminal_columns(void)
{
	struct winsize window;
	return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col
	                                                                           : SIZE_MAX;
}

void print_ladder(struct text row, struct text uncommon, size_t column)
{
	static const char indent[] = "  ";
	const size_t limit = terminal_columns();
	struct text before = text_of("");
	for (struct text word; text_cut(&row, ' ', &word); before = word) {
		const size_t width =
			columns_of(word) + (is_among(word, uncommon) ? strlen("*") : 0);
		if (before.size > 0 && column + 1 + width > limit) {
			printf("\n%s", indent);
			column = strlen(indent);
		} else if (before.size > 0) {
			putchar(' ');
			column++;
		}
		print_word(before, word, uncommon);
		column += width;
	}
}

void print_prose(struct text line)
{
	const size_t limit = terminal_columns();
	size_t column = 0;
	for (struct text word; text_cut(&line, ' ', &word); column += columns_of(word)) {
		if (column > 0 && column + 1 + columns_of(word) > limit) {
			putchar('\n');
			column = 0;
		} else if (column > 0) {
			putchar(' ');
			column++;
		}
		print_text(word);
	}
	putchar('\n');
}
