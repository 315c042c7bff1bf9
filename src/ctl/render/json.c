#include "ctl/answer.h"
#include "ctl/flags.h"
#include "ctl/operation.h"
#include "ctl/options.h"
#include "ladder/base/utf8.h"
#include "render.h"
#include "style.h"

#include <yajl/yajl_gen.h>

static void print_json(void *context, const char *json, size_t size)
{
	(void)context;
	print_text((struct text){json, size});
}

/* A batch may have any bytes for a word, and JSON cannot. */
static void write_string(yajl_gen json, struct text text)
{
	struct excerpt escaped;
	if (utf8_valid_size(text) < text.size) {
		escaped = excerpt_of(text);
		text = text_of(escaped.string);
	}
	yajl_gen_string(json, (const unsigned char *)text.data, text.size);
}

static void write_array(yajl_gen json, struct text items, char separator)
{
	yajl_gen_array_open(json);
	for (struct text item; text_cut(&items, separator, &item);)
		write_string(json, item);
	yajl_gen_array_close(json);
}

static bool is_number(struct text value)
{
	size_t digits = 0;
	while (digits < value.size && value.data[digits] >= '0' && value.data[digits] <= '9')
		digits++;
	return digits == value.size && (digits == 1 || (digits > 1 && value.data[0] != '0'));
}

/* A word is a string, even "no" or "0". */
static void write_member(yajl_gen json, struct text key, struct text value)
{
	const bool is_text = text_is_among(
		key, "begin|end|word|name|from|to|checksum|rarities|version|error|message");
	write_string(json, key);
	if (text_is_among(key, "unlisted|uncommon|attempt"))
		write_array(json, value, ',');
	else if (!is_text && is_number(value))
		yajl_gen_number(json, value.data, value.size);
	else if (!is_text && text_is_among(value, "yes|no"))
		yajl_gen_bool(json, text_is(value, "yes"));
	else
		write_string(json, value);
}

static void write_object(yajl_gen json, const struct json_form *form, struct text row)
{
	struct text fields = text_of(form->fields ? form->fields : "");
	yajl_gen_map_open(json);
	for (struct text value, key; text_cut(&row, ' ', &value);) {
		if (!text_cut(&fields, '|', &key))
			key = pair_key(&value);
		write_member(json, key, value);
	}
	yajl_gen_map_close(json);
}

static void write_rows(yajl_gen json, const struct json_form *form, struct answer *answer)
{
	write_string(json, text_of(form->rows_name));
	yajl_gen_array_open(json);
	for (struct text row; !ferror(stdout) && answer_row(answer, &row);) {
		if (form->rows == ROWS_OF_WORDS)
			write_array(json, row, ' ');
		else if (form->rows == ROWS_OF_ONE_WORD)
			write_string(json, row);
		else
			write_object(json, form, row);
	}
	/* A reply that was cut short must not parse as a whole one. */
	if (!answer->was_cut)
		yajl_gen_array_close(json);
}

void render_json(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	const struct options *options = answer_options(answer);
	const struct operation *operation = options->operation;
	const struct json_form *form = &operation->json;
	const char *const *words = answer->question->words;
	const bool names_words = !reply->error || (options->toggles & TOGGLE_BATCH);
	yajl_gen json = yajl_gen_alloc(NULL);
	answer->was_cut = !json;
	if (!json)
		return;
	yajl_gen_config(json, yajl_gen_print_callback, print_json, NULL);
	yajl_gen_map_open(json);
	for (size_t i = 0; names_words && i < operation_words(operation) && words[i]; i++)
		write_member(json, text_of(operation->word_names[i]), text_of(words[i]));
	if (reply->error) {
		write_member(json, text_of("error"), text_of(reply->error));
		write_member(json, text_of("message"), text_of(reply->message));
	}
	for (size_t i = 0; i < reply->pair_count; i++)
		write_member(json, text_of(reply->pairs[i].key), text_of(reply->pairs[i].value));
	if (!reply->error && form->rows_name)
		write_rows(json, form, answer);
	yajl_gen_map_close(json);
	yajl_gen_free(json);
	putchar_unlocked('\n');
}
