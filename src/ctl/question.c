#include "question.h"

#include "ladder/base/buffer.h"

#include <errno.h>
#include <stdio.h>

struct question question_between(const struct question *question, struct text row,
                                 struct row_ends *storage)
{
	const char *space = memrchr(row.data, ' ', row.size);
	const struct text ends[] = {text_head(row, text_find(row, ' ')),
	                            text_skip(row, space ? (size_t)(space + 1 - row.data) : 0)};
	for (size_t i = 0; i < 2; i++)
		snprintf(storage->words[i], sizeof storage->words[i], "%.*s", (int)ends[i].size,
		         ends[i].data);
	return question_beside(question, "LADDER", storage->words[0], storage->words[1]);
}

static size_t setting_place(const struct question *question, const char *key)
{
	size_t place = 0;
	while (place < question->setting_count && strcmp(question->settings[place].key, key) != 0)
		place++;
	return place;
}

void question_set(struct question *question, const char *key, const char *value)
{
	const size_t place = setting_place(question, key);
	if (place == question->setting_count)
		question->setting_count++;
	question->settings[place] = (struct setting){key, value};
}

const char *question_get(const struct question *question, const char *key)
{
	const size_t place = setting_place(question, key);
	return place < question->setting_count ? question->settings[place].value : NULL;
}

/* Appends "key=value" and a NUL. With printf, a batch would take 5% longer. */
static void write_option(struct buffer *text, struct setting setting)
{
	buffer_add_string(text, setting.key);
	buffer_add_byte(text, '=');
	buffer_add_string(text, setting.value);
	buffer_add_byte(text, '\0');
}

/* Points `options` at "key=value" strings in `text`. */
static bool write_options(const struct question *question, struct buffer *text,
                          const char **options)
{
	for (size_t i = 0; i < question->setting_count; i++)
		if (question->settings[i].value)
			write_option(text, question->settings[i]);
	for (size_t at = 0; at < text->size; at += strlen(text->data + at) + 1)
		*options++ = text->data + at;
	return !text->failed;
}

bool question_send(const struct question *question, struct ladder_client *client,
                   struct error *error)
{
	const char *arguments[4] = {question->words[0], question->words[1]};
	const int word_count = (arguments[0] != NULL) + (arguments[1] != NULL);
	arguments[word_count] = question->dictionary;
	const char *options[QUESTION_MAX_SETTINGS + 1] = {NULL};
	struct buffer text = {0};
	int cause = 0;
	if (!write_options(question, &text, options))
		cause = ENOMEM;
	else if (ladder_send(client, question->verb, arguments, options) != 0)
		cause = errno;
	buffer_free(&text);
	if (cause == 0)
		return true;
	if (cause != EINVAL)
		return error_no_memory(error);
	return error_set(error, ERROR_BAD_REQUEST,
	                 "a word or value is empty or holds a space or control character, or a "
	                 "word holds \"=\"");
}
