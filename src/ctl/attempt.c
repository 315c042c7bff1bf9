#include "attempt.h"

#include "ask.h"

static const char *const arrows[] = {"->", "=>", "\u2192"};

/* Turns each `arrow` in `typed` into blanks, unless the dictionary's words may hold it. */
static void blank_out(const struct answer *answer, struct buffer *typed, const char *arrow)
{
	struct row_ends spelled;
	if (!strstr(typed->data, arrow))
		return;
	if (ask_spelling(answer, arrow, &spelled))
		return;
	for (char *at = strstr(typed->data, arrow); at; at = strstr(at, arrow))
		memset(at, ' ', strlen(arrow));
}

bool attempt_join(struct connection *connection, struct question *question, struct buffer *joined)
{
	const struct options *options = connection->options;
	const struct answer answer = {connection, .question = question};
	struct buffer typed = {0};
	for (size_t i = 0; i < options->word_count; i++)
		buffer_printf(&typed, "%s ", options->words[i]);
	buffer_add_byte(&typed, '\0');
	if (typed.failed) {
		buffer_free(&typed);
		return false;
	}
	for (size_t i = 0; i < COUNT_OF(arrows); i++)
		blank_out(&answer, &typed, arrows[i]);
	for (struct text rest = text_of(typed.data), word; text_token(&rest, ", \t", &word);) {
		if (joined->size > 0)
			buffer_add_byte(joined, ',');
		buffer_add(joined, word);
	}
	buffer_add_byte(joined, '\0');
	buffer_free(&typed);
	question->words[0] = joined->data;
	return !joined->failed;
}
