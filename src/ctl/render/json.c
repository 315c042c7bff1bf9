#include "render.h"

#include <stdio.h>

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

/* `separator` is "" before an object's first member; this updates it. */
static void print_key(const char **separator, struct text key)
{
	fputs(*separator, stdout);
	*separator = ",";
	print_string(key);
	putchar_unlocked(':');
}

/* The key settles the type where the value cannot: "no" is a word, and a checksum may be all
 * digits. */
static void print_member(const char **separator, struct text key, struct text value)
{
	const bool is_text =
		text_is_among(key, "begin|end|word|from|to|name|checksum|version|message");
	print_key(separator, key);
	if (text_is_among(key, "unlisted|uncommon|attempt"))
		print_array(value, ',');
	else if (!is_text && is_number(value))
		print_text(value);
	else if (!is_text && text_is_among(value, "yes|no"))
		fputs(text_is(value, "yes") ? "true" : "false", stdout);
	else
		print_string(value);
}

static void print_object_row(enum row_kind kind, struct text row)
{
	const char *separator = "";
	struct text piece;
	putchar_unlocked('{');
	if (kind == ROWS_OF_DISTANCES && text_cut(&row, ' ', &piece)) {
		print_member(&separator, text_of("word"), piece);
		print_member(&separator, text_of("steps"), row);
	}
	while (kind == ROWS_OF_PAIRS && text_cut(&row, ' ', &piece)) {
		const struct text key = pair_key(&piece);
		print_member(&separator, key, piece);
	}
	putchar_unlocked('}');
}

static void print_rows(struct answer *answer)
{
	const enum row_kind kind = answer->operation->row_kind;
	putchar_unlocked('[');
	struct text row;
	for (bool first = true; !ferror(stdout) && answer_row(answer, &row); first = false) {
		if (!first)
			putchar_unlocked(',');
		if (kind == ROWS_OF_WORDS)
			print_array(row, ' ');
		else if (kind == ROWS_OF_ONE_WORD)
			print_string(row);
		else
			print_object_row(kind, row);
	}
	/* A reply that was cut short must not parse as a whole one. */
	if (!answer->was_cut)
		putchar_unlocked(']');
}

void render_json(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	const struct operation *operation = answer->operation;
	const char *const *words = answer->question->arguments;
	const bool names_words = !reply->error || (answer->options->toggles & TOGGLE_BATCH);
	const char *separator = "";
	putchar_unlocked('{');
	for (size_t i = 0; names_words && i < operation_words(operation) && words[i]; i++)
		print_member(&separator, text_of(operation->word_names[i]), text_of(words[i]));
	if (reply->error) {
		print_member(&separator, text_of("error"), text_of(reply->error));
		print_member(&separator, text_of("message"), text_of(reply->message));
	}
	for (size_t i = 0; i < reply->pair_count; i++)
		print_member(&separator, text_of(reply->pairs[i].key),
		             text_of(reply->pairs[i].value));
	if (!reply->error && operation->rows_name) {
		print_key(&separator, text_of(operation->rows_name));
		print_rows(answer);
	}
	fputs("}\n", stdout);
}
