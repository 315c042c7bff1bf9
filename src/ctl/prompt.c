#include "prompt.h"

#include "ctl/render/render.h"

#include <editline/readline.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

static void keep_trimmed(struct typed *entry, const char *line)
{
	line += strspn(line, " \t");
	size_t size = strnlen(line, sizeof entry->string - 1);
	while (size > 0 && strchr(" \t\r", line[size - 1]))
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

/* Each move edits the last word, so Up recalls the ladder and not what was typed. */
static void remember(struct text ladder)
{
	clear_history();
	for (struct text word; text_cut(&ladder, ' ', &word);) {
		struct typed copy;
		snprintf(copy.string, sizeof copy.string, "%.*s", (int)word.size, word.data);
		add_history(copy.string);
	}
}

static bool read_edited(struct text ladder, const char *goal, struct typed *entry)
{
	/* Words are UTF-8 whatever the locale. */
	setlocale(LC_CTYPE, "C.UTF-8");
	rl_readline_name = "ladderctl";
	rl_inhibit_completion = 1;
	remember(ladder);

	/* The first words give way, so that the prompt and a move fit on one line. */
	const size_t rest = strlen("...  ... > ") + 2 * columns_of(text_of(goal)) + 2;
	const size_t whole = ladder.size;
	for (struct text dropped;
	     text_has(ladder, ' ') && columns_of(ladder) + rest > terminal_columns();)
		text_cut(&ladder, ' ', &dropped);
	char *prompt;
	if (asprintf(&prompt, "%s%.*s ... %s> ", ladder.size < whole ? "... " : "",
	             (int)ladder.size, ladder.data, goal) < 0)
		return false;
	fflush(stdout);
	char *line = readline(prompt);
	free(prompt);
	if (!line)
		return false;
	keep_trimmed(entry, line);
	free(line);
	return true;
}

bool prompt_read(struct text ladder, const char *goal, struct typed *entry)
{
	const bool can_edit = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
	const bool has_entry = (can_edit ? read_edited : read_plainly)(ladder, goal, entry);
	if (!has_entry && isatty(STDIN_FILENO))
		putchar('\n');
	return has_entry;
}
