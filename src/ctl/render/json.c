/* This file writes a reply as one JSON object on one line. */
#include "ctl/answer.h"
#include "ctl/flags.h"
#include "ctl/operation.h"
#include "ctl/options.h"
#include "json_text.h"
#include "render.h"
#include "style.h"

enum value_type {
	/* The value is a number or a boolean if it looks like one, and otherwise a string. */
	VALUE_SCALAR,
	VALUE_STRING,
	VALUE_LIST,
};

struct member {
	struct text key;
	enum value_type type;
};

enum { MAX_FIELDS = 8 };

/* These are the members of each row, where the operation names them and the rows do not. */
struct fields {
	struct member members[MAX_FIELDS];
	size_t count;
};

#define MEMBER(key, type)                                                                          \
	{                                                                                          \
		{key, sizeof(key) - 1}, type                                                       \
	}

static struct member member_named(struct text key)
{
	/* A word is a string even if it is "no" or "0", and so is a checksum. */
	static const struct member known[] = {
		MEMBER("begin", VALUE_STRING),    MEMBER("end", VALUE_STRING),
		MEMBER("word", VALUE_STRING),     MEMBER("name", VALUE_STRING),
		MEMBER("from", VALUE_STRING),     MEMBER("to", VALUE_STRING),
		MEMBER("checksum", VALUE_STRING), MEMBER("rarities", VALUE_STRING),
		MEMBER("version", VALUE_STRING),  MEMBER("error", VALUE_STRING),
		MEMBER("message", VALUE_STRING),  MEMBER("unlisted", VALUE_LIST),
		MEMBER("uncommon", VALUE_LIST),   MEMBER("attempt", VALUE_LIST),
	};
	for (size_t i = 0; i < COUNT_OF(known); i++)
		if (text_equal(key, known[i].key))
			return known[i];
	return (struct member){key, VALUE_SCALAR};
}

static bool is_whole_number(struct text value)
{
	for (size_t i = 0; i < value.size; i++)
		if (value.data[i] < '0' || value.data[i] > '9')
			return false;
	return value.size == 1 || (value.size > 1 && value.data[0] != '0');
}

/* Writes the brace that opens an object, or the comma after a member, and then a key. */
static void write_member_key(char *lead, struct text key)
{
	putchar_unlocked(*lead);
	*lead = ',';
	json_write_string(key);
	putchar_unlocked(':');
}

static void write_member(char *lead, struct member member, struct text value)
{
	const bool is_scalar = member.type == VALUE_SCALAR;
	write_member_key(lead, member.key);
	if (member.type == VALUE_LIST)
		json_write_strings(value, ',');
	else if (is_scalar && is_whole_number(value))
		json_write_raw(value);
	else if (is_scalar && text_is(value, "yes"))
		json_write_raw(text_of("true"));
	else if (is_scalar && text_is(value, "no"))
		json_write_raw(text_of("false"));
	else
		json_write_string(value);
}

static void write_pair(char *lead, const char *key, const char *value)
{
	write_member(lead, member_named(text_of(key)), text_of(value));
}

static void close_object(char lead)
{
	if (lead == '{')
		putchar_unlocked('{');
	putchar_unlocked('}');
}

static void write_object(const struct fields *fields, struct text row)
{
	char lead = '{';
	struct text value;
	for (size_t i = 0; text_cut(&row, ' ', &value); i++) {
		if (i < fields->count) {
			write_member(&lead, fields->members[i], value);
		} else {
			const struct text key = pair_key(&value);
			write_member(&lead, member_named(key), value);
		}
	}
	close_object(lead);
}

static void write_row_array(const struct json_form *form, struct answer *answer)
{
	struct fields fields;
	fields.count = 0;
	for (struct text rest = text_of(form->fields ? form->fields : ""), key;
	     fields.count < MAX_FIELDS && text_cut(&rest, '|', &key);)
		fields.members[fields.count++] = member_named(key);
	putchar_unlocked('[');
	struct text row;
	for (size_t i = 0; !ferror_unlocked(stdout) && answer_row(answer, &row); i++) {
		if (i > 0)
			putchar_unlocked(',');
		if (form->rows == ROWS_OF_WORDS)
			json_write_strings(row, ' ');
		else if (form->rows == ROWS_OF_ONE_WORD)
			json_write_string(row);
		else
			write_object(&fields, row);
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
	const struct json_form *form = &operation->json;
	const char *const *words = answer->question->words;
	const bool names_words = !reply->error || (options->toggles & TOGGLE_BATCH);
	char lead = '{';
	for (size_t i = 0; names_words && i < operation_words(operation) && words[i]; i++)
		write_pair(&lead, operation->word_names[i], words[i]);
	if (reply->error) {
		write_pair(&lead, "error", reply->error);
		write_pair(&lead, "message", reply->message);
	}
	for (size_t i = 0; i < reply->pair_count; i++)
		write_pair(&lead, reply->pairs[i].key, reply->pairs[i].value);
	if (!reply->error && form->rows_name) {
		write_member_key(&lead, text_of(form->rows_name));
		write_row_array(form, answer);
	}
	close_object(lead);
	putchar_unlocked('\n');
}
