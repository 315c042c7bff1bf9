#include "request.h"

#include "ladder/base/buffer.h"

#include <errno.h>
#include <stdio.h>

struct request request_between(const struct request *request, struct text row,
                               struct row_ends *storage)
{
	const char *space = memrchr(row.data, ' ', row.size);
	const struct text ends[] = {text_head(row, text_find(row, ' ')),
	                            text_skip(row, space ? (size_t)(space + 1 - row.data) : 0)};
	for (size_t i = 0; i < 2; i++)
		snprintf(storage->words[i], sizeof storage->words[i], "%.*s", (int)ends[i].size,
		         ends[i].data);
	return request_beside(request, "LADDER", storage->words[0], storage->words[1]);
}

static size_t place_of(const struct request *request, const char *key)
{
	size_t place = 0;
	while (place < request->setting_count && strcmp(request->settings[place].key, key) != 0)
		place++;
	return place;
}

void request_set(struct request *request, const char *key, const char *value)
{
	const size_t place = place_of(request, key);
	request->setting_count += place == request->setting_count;
	request->settings[place] = (struct setting){key, value};
}

const char *request_get(const struct request *request, const char *key)
{
	const size_t place = place_of(request, key);
	return place < request->setting_count ? request->settings[place].value : NULL;
}

/* Points `options` at "key=value" strings in `text`. */
static bool write_options(const struct request *request, struct buffer *text, const char **options)
{
	for (size_t i = 0; i < request->setting_count; i++)
		if (request->settings[i].value)
			buffer_printf(text, "%s=%s%c", request->settings[i].key,
			              request->settings[i].value, '\0');
	for (size_t at = 0; at < text->size; at += strlen(text->data + at) + 1)
		*options++ = text->data + at;
	return !text->failed;
}

bool request_send(const struct request *request, struct ladder_client *client, struct error *error)
{
	const char *arguments[4] = {request->words[0], request->words[1]};
	arguments[(arguments[0] != NULL) + (arguments[1] != NULL)] = request->dictionary;
	const char *options[REQUEST_MAX_SETTINGS + 1] = {NULL};
	struct buffer text = {0};
	const bool sent = write_options(request, &text, options) &&
	                  ladder_send(client, request->verb, arguments, options) == 0;
	const int cause = errno;
	buffer_free(&text);
	if (sent || cause != EINVAL)
		return sent || error_no_memory(error);
	return error_set(error, ERROR_BAD_REQUEST,
	                 "a word or value is empty or holds a space or control character, or a "
	                 "word holds \"=\"");
}
