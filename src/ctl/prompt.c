#include "ctl/render/render.h"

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
	/* What a terminal would have echoed. */
	if (!isatty(STDIN_FILENO))
		puts(excerpt_of(text_of(entry->string)).string);
	return byte != EOF || *entry->string != '\0';
}

/* There is one terminal, and it is set up once. */
static struct {
	EditLine *editor;
	History *words;
	struct buffer prompt;
	bool is_drawn;
} terminal;

/* Where the line is wider than the terminal, its start gives way. */
static void draw(const LineInfo *line)
{
	const size_t prompt_size = terminal.prompt.size;
	const struct text after = {line->cursor, (size_t)(line->lastchar - line->cursor)};
	buffer_add(&terminal.prompt,
	           (struct text){line->buffer, (size_t)(line->lastchar - line->buffer)});
	struct text shown = buffer_text(&terminal.prompt);
	for (size_t columns = columns_of(shown); shown.size > 0 && columns >= terminal_columns();) {
		const size_t size = letter_size(shown);
		columns -= columns_of(text_head(shown, size));
		shown = text_skip(shown, size);
	}
	fputs(terminal.is_drawn ? "\r\033[K" : "", stdout);
	print_text(shown);
	for (size_t back = columns_of(after); back > 0; back--)
		putchar('\b');
	fflush(stdout);
	terminal.prompt.size = prompt_size;
	terminal.is_drawn = true;
}

static int draw_and_read_key(EditLine *editor, wchar_t *key)
{
	draw(el_line(editor));
	el_set(editor, EL_GETCFN, EL_BUILTIN_GETCFN);
	const int count = el_wgetc(editor, key);
	el_set(editor, EL_GETCFN, draw_and_read_key);
	return count;
}

/* Each move edits the last word, so Up recalls the ladder and not what was typed. */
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

/* The first words give way, so that the prompt and a move fit on one line. */
static void write_prompt(struct text ladder, const char *goal)
{
	const size_t rest = strlen("...  ... > ") + 2 * columns_of(text_of(goal)) + 2;
	const size_t whole = ladder.size;
	for (struct text dropped;
	     text_has(ladder, ' ') && columns_of(ladder) + rest > terminal_columns();)
		text_cut(&ladder, ' ', &dropped);
	buffer_clear(&terminal.prompt);
	terminal.is_drawn = false;
	buffer_printf(&terminal.prompt, "%s%.*s ... %s> ", ladder.size < whole ? "... " : "",
	              (int)ladder.size, ladder.data, goal);
}

/* libedit edits the line unseen, since it would draw over marks that have no width. */
static void set_up_editor(void)
{
	/* Words are UTF-8 whatever the locale. */
	setlocale(LC_CTYPE, "C.UTF-8");
	FILE *unseen = fopen("/dev/null", "we");
	terminal.words = history_init();
	if (unseen && terminal.words)
		terminal.editor = el_init_fd("ladderctl", stdin, unseen, stderr, STDIN_FILENO,
		                             STDOUT_FILENO, STDERR_FILENO);
	if (!terminal.editor)
		return;
	el_set(terminal.editor, EL_EDITOR, "emacs");
	el_set(terminal.editor, EL_SIGNAL, 1);
	el_set(terminal.editor, EL_HIST, history, terminal.words);
	el_set(terminal.editor, EL_GETCFN, draw_and_read_key);
	el_source(terminal.editor, NULL);
}

static bool read_edited(struct text ladder, const char *goal, struct typed *entry)
{
	write_prompt(ladder, goal);
	remember(ladder);
	const char *line = el_gets(terminal.editor, &(int){0});
	if (!line)
		return false;
	putchar('\n');
	keep_trimmed(entry, line);
	return true;
}

bool prompt_read(struct text ladder, const char *goal, struct typed *entry)
{
	if (!terminal.editor && isatty(STDIN_FILENO) && takes_escapes())
		set_up_editor();
	const bool has_entry = (terminal.editor ? read_edited : read_plainly)(ladder, goal, entry);
	if (!has_entry && isatty(STDIN_FILENO))
		putchar('\n');
	return has_entry;
}
