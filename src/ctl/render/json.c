#include "renderers.h"

static void print_string(struct text text)
{
	enum { REPLACEMENT_CHARACTER = 0xfffd };
	putchar_unlocked('"');
	while (text.size > 0) {
		int32_t point;
		const size_t size = utf8_decode(text, &point);
		if (size == 0 || utf8_is_control(point))
			printf("\\u%04x", size == 0 ? REPLACEMENT_CHARACTER : (unsigned)point);
		else if (point == '"' || point == '\\')
			printf("\\%c", (char)point);
		else
			print_text(text_head(text, size));
		text = text_skip(text, size > 0 ? size : 1);
	}
	putchar_unlocked('"');
}

static void print_array(struct text items, char separator)
{
	putchar_unlocked('[');
	for (struct text item; text_cut(&items, separator, &item);) {
		print_string(item);
		if (items.size > 0)
			putchar_unlocked(',');
	}
	putchar_unlocked(']');
}

static bool is_number(struct text value)
{
	size_t digits = 0;
	while (digits < value.size && value.data[digits] >= '0' && value.data[digits] <= '9')
		digits++;
	return digits == value.size && (digits == 1 || (digits > 1 && value.data[0] != '0'));
}

struct object {
	const struct json_form *form;
	const char *separator; /* before the next member */
};

static void print_key(struct object *object, struct text key)
{
	fputs(object->separator, stdout);
	object->separator = ",";
	print_string(key);
	putchar_unlocked(':');
}

static bool is_among(struct text key, const char *keys)
{
	return keys && text_is_among(key, keys);
}

static void print_member(struct object *object, struct text key, struct text value, bool is_text)
{
	is_text |= is_among(key, object->form->text_keys);
	print_key(object, key);
	if (is_among(key, object->form->list_keys))
		print_array(value, ',');
	else if (!is_text && is_number(value))
		print_text(value);
	else if (!is_text && text_is_among(value, "yes|no"))
		fputs(text_is(value, "yes") ? "true" : "false", stdout);
	else
		print_string(value);
}

static void print_object_row(const struct json_form *form, struct text row)
{
	struct object object = {form, ""};
	struct text fields = text_of(form->fields ? form->fields : "");
	putchar_unlocked('{');
	for (struct text value, key; text_cut(&row, ' ', &value);) {
		if (!text_cut(&fields, '|', &key))
			key = pair_key(&value);
		print_member(&object, key, value, false);
	}
	putchar_unlocked('}');
}

static void print_rows(struct answer *answer, const struct json_form *form)
{
	putchar_unlocked('[');
	struct text row;
	for (bool first = true; !ferror(stdout) && answer_row(answer, &row); first = false) {
		if (!first)
			putchar_unlocked(',');
		if (form->rows == ROWS_OF_WORDS)
			print_array(row, ' ');
		else if (form->rows == ROWS_OF_ONE_WORD)
			print_string(row);
		else
			print_object_row(form, row);
	}
	/* A reply that was cut short must not parse as a whole one. */
	if (!answer->was_cut)
		putchar_unlocked(']');
}

void render_json(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	const struct options *options = answer_options(answer);
	const struct operation *operation = options->operation;
	const char *const *words = answer->request->words;
	const bool names_words = !reply->error || (options->toggles & TOGGLE_BATCH);
	struct object object = {&operation->json, ""};
	putchar_unlocked('{');
	for (size_t i = 0; names_words && i < operation_words(operation) && words[i]; i++)
		print_member(&object, text_of(operation->word_names[i]), text_of(words[i]), true);
	if (reply->error) {
		print_member(&object, text_of("error"), text_of(reply->error), true);
		print_member(&object, text_of("message"), text_of(reply->message), true);
	}
	for (size_t i = 0; i < reply->pair_count; i++)
		print_member(&object, text_of(reply->pairs[i].key), text_of(reply->pairs[i].value),
		             false);
	if (!reply->error && operation->json.rows_name) {
		print_key(&object, text_of(operation->json.rows_name));
		print_rows(answer, &operation->json);
	}
	fputs("}\n", stdout);
}
