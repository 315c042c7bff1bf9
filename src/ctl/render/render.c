#include "render.h"

#include <stdio.h>
#include <unistd.h>

bool answer_row(struct answer *answer, struct text *row)
{
	const char *line;
	const int result = answer->reply.error ? 0 : ladder_next_row(answer->client, &line);
	answer->was_cut = result < 0;
	if (result > 0)
		*row = text_of(line);
	return result > 0;
}

const char *answer_value(const struct answer *answer, const char *key)
{
	const char *value = ladder_value(&answer->reply, key);
	return value ? value : "";
}

enum status answer_status(const struct answer *answer)
{
	if (answer->reply.error)
		return STATUS_REFUSED;
	/* Both a missing ladder and an invalid attempt come with a reason. */
	const bool nothing = answer->options->operation == OPERATION_PUZZLE
	                             ? answer->reply.rows == 0
	                             : *answer_value(answer, "reason") != '\0';
	return nothing ? STATUS_NOTHING : STATUS_ANSWERED;
}

void print_text(struct text text)
{
	fwrite_unlocked(text.data, 1, text.size, stdout);
}

void render_plain(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	for (size_t i = 0; answer->operation->shows_header && i < reply->pair_count; i++)
		printf("%s=%s%c", reply->pairs[i].key, reply->pairs[i].value,
		       i + 1 < reply->pair_count ? ' ' : '\n');
	for (struct text row; !ferror(stdout) && answer_row(answer, &row);) {
		print_text(row);
		putchar_unlocked('\n');
	}
}

static void explain_nothing(const struct answer *answer)
{
	const char *const *words = answer->question->arguments;
	const char *reason = answer_value(answer, "reason");
	if (answer->options->operation == OPERATION_PUZZLE)
		complain("no such puzzle in this dictionary");
	else if (strcmp(reason, "different-lengths") == 0)
		complain("no ladder: \"%s\" and \"%s\" differ in length", words[0], words[1]);
	else if (strcmp(reason, "end-not-listed") == 0)
		complain("no ladder: \"%s\" is not in the dictionary; --any-end allows that",
		         words[1]);
	else if (strcmp(reason, "not-connected") == 0)
		complain("no ladder joins \"%s\" and \"%s\"", words[0], words[1]);
	else
		complain("no ladder: %s", reason);
}

static void explain_error(const struct ladder_reply *reply)
{
	complain("%s: %s", reply->error, reply->message);
	if (strcmp(reply->error, "too-many") == 0)
		complain("use --limit and --offset, or --count");
}

void render(struct answer *answer)
{
	const struct options *options = answer->options;
	if (options->toggles & TOGGLE_JSON)
		render_json(answer);
	else if (answer->reply.error)
		explain_error(&answer->reply);
	else if (options->toggles & TOGGLE_COUNT)
		puts(answer_value(answer, "count"));
	else if (answer_status(answer) == STATUS_NOTHING && options->operation != OPERATION_CHECK)
		explain_nothing(answer);
	else if (options->operation == OPERATION_DOT)
		render_dot(answer);
	else if (isatty(STDOUT_FILENO))
		render_for_terminal(answer);
	else
		render_plain(answer);
}
