#include "prompt.h"

#include "ctl/render/style.h"
#include "keyboard.h"
#include "ladder/base/array.h"
#include "ladder/base/buffer.h"
#include "ladder/base/error.h"
#include "ladder/base/letters.h"
#include "ladder/base/utf8.h"

#include <histedit.h>
#include <locale.h>
#include <unistd.h>

static void keep_trimmed(struct typed *entry, const char *line)
{
	line += strspn(line, " \t");
	size_t size = strnlen(line, sizeof entry->string - 1);
	while (size > 0 && strchr(" \t\r\n", line[size - 1]))
		size--;
	memmove(entry->string, line, size);
	entry->string[size] = '\0';
}

static bool read_plainly(struct text ladder, const char *goal, struct typed *entry)
{
	print_ladder(ladder, text_of(""), 0);
	printf(" ... %s> ", goal);
	fflush(stdout);
	size_t size = 0;
	int byte;
	while ((byte = getchar()) != EOF && byte != '\n')
		if (size + 1 < sizeof entry->string)
			entry->string[size++] = (char)byte;
	entry->string[size] = '\0';
	keep_trimmed(entry, entry->string);
	/* Nothing echoes a pipe, so this prints what a terminal would have shown. */
	if (!isatty(STDIN_FILENO))
		puts(excerpt_of(text_of(entry->string)).string);
	return byte != EOF || *entry->string != '\0';
}

/* There is one terminal, and it is set up once. */
static struct {
	EditLine *editor;
	History *words;
	/* The prompt ends in NUL. It is empty unless a line is being read. */
	struct buffer prompt;
} terminal;

static char *give_prompt(EditLine *editor)
{
	(void)editor;
	return terminal.prompt.failed ? (char *)"> " : terminal.prompt.data;
}

static size_t count_points(struct text text)
{
	size_t count = 0;
	for (size_t at = 0; at < text.size; at++)
		if (!utf8_is_continuation((uint8_t)text.data[at]))
			count++;
	return count;
}

/* Draws the line again if it has combining marks, unless libedit has wrapped it. libedit gives each
 * mark a column, though it takes none, and so draws over it. A search adds a second line, which
 * stays as it is. */
static void mend_marks(const LineInfo *line)
{
	const struct text prompt = text_of(give_prompt(terminal.editor));
	struct text typed = {line->buffer, (size_t)(line->lastchar - line->buffer)};
	typed.size = text_find(typed, '\n');
	const size_t cursor = (size_t)(line->cursor - line->buffer);
	const size_t points = count_points(prompt) + count_points(typed);
	const size_t columns = columns_of(prompt) + columns_of(typed);
	if (letters_count(prompt) + letters_count(typed) == points || cursor > typed.size ||
	    MAX(points, columns) >= terminal_columns())
		return;
	fputs("\r\033[K", stdout);
	print_text(prompt);
	print_text(typed);
	for (size_t back = columns_of(text_skip(typed, cursor)); back > 0; back--)
		putchar('\b');
}

/* All that libedit draws comes through here, whether a key or a signal caused it. A line end means
 * that libedit is done with the line. */
static ssize_t write_and_mend(void *cookie, const char *bytes, size_t size)
{
	(void)cookie;
	print_text((struct text){bytes, size});
	if (size > 0 && bytes[size - 1] != '\n' && terminal.prompt.size > 0)
		mend_marks(el_line(terminal.editor));
	fflush(stdout);
	return (ssize_t)size;
}

/* Fills the history with the ladder's words. Each move edits the last word, so Up recalls those and
 * not what was typed. */
static void remember(struct text ladder)
{
	HistEvent event;
	history(terminal.words, &event, H_CLEAR);
	history(terminal.words, &event, H_SETSIZE, (int)text_count(ladder, ' ') + 1);
	for (struct text word; text_cut(&ladder, ' ', &word);) {
		struct typed copy;
		snprintf(copy.string, sizeof copy.string, "%.*s", (int)word.size, word.data);
		history(terminal.words, &event, H_ENTER, copy.string);
	}
}

/* Writes the prompt. It leaves out the ladder's first words if need be, so that the prompt and a
 * move fit on one line. */
static void write_prompt(struct text ladder, const char *goal)
{
	const size_t rest = strlen("...  ... > ") + 2 * columns_of(text_of(goal)) + 2;
	const size_t whole = ladder.size;
	for (struct text dropped;
	     text_has(ladder, ' ') && columns_of(ladder) + rest > terminal_columns();)
		text_cut(&ladder, ' ', &dropped);
	buffer_clear(&terminal.prompt);
	buffer_printf(&terminal.prompt, "%s%.*s ... %s> %c", ladder.size < whole ? "... " : "",
	              (int)ladder.size, ladder.data, goal, '\0');
}

static void set_up_editor(void)
{
	/* Words are UTF-8 whatever the locale. */
	setlocale(LC_CTYPE, "C.UTF-8");
	terminal.words = history_init();
	FILE *screen = fopencookie(NULL, "w", (cookie_io_functions_t){.write = write_and_mend});
	if (screen && terminal.words)
		terminal.editor = el_init_fd("ladderctl", stdin, screen, stderr, STDIN_FILENO,
		                             STDOUT_FILENO, STDERR_FILENO);
	if (terminal.editor && !keyboard_attach(terminal.editor)) {
		el_end(terminal.editor);
		terminal.editor = NULL;
	}
	if (!terminal.editor)
		return;
	el_set(terminal.editor, EL_EDITOR, "emacs");
	el_set(terminal.editor, EL_PROMPT, give_prompt);
	el_set(terminal.editor, EL_HIST, history, terminal.words);
	el_set(terminal.editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
	el_source(terminal.editor, NULL);
}

/* Sets the editor up if need be, and returns true if it is to be used. The user's .editrc may say
 * "edit off". */
static bool prepare_editor(void)
{
	int is_on = 0;
	if (!terminal.editor && isatty(STDIN_FILENO) && takes_escapes())
		set_up_editor();
	return terminal.editor && el_get(terminal.editor, EL_EDITMODE, &is_on) == 0 && is_on;
}

static bool read_edited(struct text ladder, const char *goal, struct typed *entry)
{
	write_prompt(ladder, goal);
	remember(ladder);
	fflush(stdout);
	const char *line = keyboard_read_line(terminal.editor);
	buffer_clear(&terminal.prompt);
	if (line)
		keep_trimmed(entry, line);
	return line != NULL;
}

bool prompt_read(struct text ladder, const char *goal, struct typed *entry)
{
	bool has_entry;
	if (prepare_editor())
		has_entry = read_edited(ladder, goal, entry);
	else
		has_entry = read_plainly(ladder, goal, entry);
	if (!has_entry && isatty(STDIN_FILENO))
		putchar('\n');
	return has_entry;
}
