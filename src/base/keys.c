#include "ladder/base/keys.h"

#include "ladder/base/array.h"
#include "ladder/base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bool string_replace(char **string, const char *value, struct error *error)
{
	char *copy = strdup(value);
	if (!copy)
		return error_no_memory(error);
	free(*string);
	*string = copy;
	return true;
}

const struct key *key_find(const struct key *keys, const char *name)
{
	for (const struct key *key = keys; key->name; key++)
		if (strcmp(key->name, name) == 0)
			return key;
	return NULL;
}

static bool read_choice(const struct key *key, struct text value, unsigned *index)
{
	if (strcmp(key->values, NO_OR_YES) == 0 && text_is_among(value, "false|off|true|on"))
		value = text_of(text_is_among(value, "true|on") ? "yes" : "no");
	struct text rest = text_of(key->values);
	struct text choice;
	for (*index = 0; text_cut(&rest, '|', &choice); ++*index)
		if (text_equal_caseless(value, choice))
			return true;
	return false;
}

static bool read_choices(const struct key *key, struct text value, unsigned *bits)
{
	for (struct text name; text_token(&value, ", ", &name);) {
		unsigned index;
		if (!read_choice(key, name, &index))
			return false;
		*bits |= 1U << index;
	}
	return *bits != 0;
}

static bool read_size(const char *value, uint64_t *bytes)
{
	static const char *const units[] = {"|B", "K|KB|KiB", "M|MB|MiB", "G|GB|GiB"};
	const struct text digits = {value, strspn(value, "0123456789")};
	struct text unit = text_of(value + digits.size);
	if (text_starts(unit, " "))
		unit = text_skip(unit, 1);
	size_t power = 0;
	while (power < COUNT_OF(units) && !text_is_among(unit, units[power]))
		power++;
	if (power == COUNT_OF(units))
		return false;
	if (!text_to_u64(digits, bytes))
		return false;
	return !__builtin_mul_overflow(*bytes, UINT64_C(1) << 10 * power, bytes);
}

static bool read_mode(const char *value, uint64_t *mode)
{
	if (text_starts(text_of(value), "0o"))
		value += strlen("0o");
	*mode = strtoull(value, NULL, 8);
	return strlen(value) >= 3 && strspn(value, "01234567") == strlen(value) && *mode <= 0777;
}

/* Stores a value that is not text. Returns false if the key does not take it. */
static bool read_value(const struct key *key, const char *value, void *field)
{
	uint64_t *const number = field;
	unsigned index;
	char *end;
	switch (key->type) {
	case KEY_SWITCH:
		if (!read_choice(key, text_of(value), &index))
			return false;
		*(bool *)field = index == 1;
		return true;
	case KEY_CHOICE:
		return read_choice(key, text_of(value), field);
	case KEY_CHOICES:
		return read_choices(key, text_of(value), field);
	case KEY_NUMBER:
		if (!text_to_u64(text_of(value), number))
			return false;
		return *number >= key->least && (key->most == 0 || *number <= key->most);
	case KEY_SIZE:
		if (!read_size(value, number))
			return false;
		return *number >= key->least;
	case KEY_MODE:
		return read_mode(value, number);
	default:
		*(double *)field = strtod(value, &end);
		return *end == '\0' && *(double *)field >= 0.001 && *(double *)field <= 1e9;
	}
}

static bool refuse(const struct key *key, const char *value, struct error *error)
{
	(void)error_at(error, 0, "%s takes ", key->name);
	if (key->type == KEY_NUMBER)
		error_append(error, "a whole number from %" PRIu64, key->least);
	else if (key->type == KEY_SIZE)
		error_append(error, "a size %ssuch as 64M or 2G",
		             key->least > 0 ? "above 0, " : "");
	else if (key->type == KEY_MODE)
		error_append(error, "octal permissions such as \"0660\"");
	else
		error_append(error, "%s",
		             key->type == KEY_SECONDS ? "seconds, from 0.001" : key->values);
	if (key->most > 0)
		error_append(error, " to %" PRIu64, key->most);
	error_append(error, ", not \"%s\"", excerpt_of(text_of(value)).string);
	return false;
}

static bool is_text(const struct key *key)
{
	return key->type == KEY_TEXT || key->type == KEY_PATH || key->type == KEY_PAIRS ||
	       key->type == KEY_NAMES;
}

static size_t count_items(struct text list)
{
	size_t count = 0;
	for (struct text item; text_token(&list, ",", &item);)
		count++;
	return count;
}

static bool set_text(const struct key *key, char **field, const char *value, struct error *error)
{
	const bool adds = key->type == KEY_PAIRS || key->type == KEY_NAMES;
	const char *earlier = adds && *field ? *field : "";
	char *whole;
	if (asprintf(&whole, "%s%s%s", earlier, *earlier != '\0' ? "," : "", value) < 0)
		return error_no_memory(error);
	free(*field);
	*field = whole;
	if (key->check && !key->check(whole, error)) {
		error_prepend(error, "%s: ", key->name);
		return false;
	}
	/* Each value is copied and checked with all before it, so their number must be bounded. */
	if (adds && count_items(text_of(whole)) > key->most)
		return error_at(error, 0, "%s takes at most %" PRIu64 " values", key->name,
		                key->most);
	return true;
}

bool key_set(const struct key *key, void *object, const char *value, struct error *error)
{
	void *const field = (char *)object + key->offset;
	if (key->given > 0)
		*((bool *)object + key->given) = true;
	if (is_text(key))
		return set_text(key, field, value, error);
	if (!read_value(key, value, field))
		return refuse(key, value, error);
	return true;
}

void keys_set_fallbacks(const struct key *keys, void *object)
{
	for (const struct key *key = keys; key->name; key++)
		if (key->fallback)
			read_value(key, key->fallback, (char *)object + key->offset);
}

void keys_describe(const struct key *keys, const void *object, struct buffer *out)
{
	for (const struct key *key = keys; key->name; key++) {
		const void *field = (const char *)object + key->offset;
		size_t size = sizeof(uint64_t);
		if (key->type == KEY_SWITCH)
			size = sizeof(bool);
		else if (key->type == KEY_NESTED)
			size = 0;
		else if (key->type == KEY_CHOICE || key->type == KEY_CHOICES)
			size = sizeof(unsigned);
		if (is_text(key)) {
			field = *(char *const *)field;
			size = field ? strlen(field) : 0;
		}
		buffer_add(out, (struct text){field, size});
		buffer_add_byte(out, '\0');
		buffer_add_byte(out, (char)(key->given > 0 && ((const bool *)object)[key->given]));
	}
}

void keys_free(const struct key *keys, void *object)
{
	for (const struct key *key = keys; key->name; key++)
		if (is_text(key))
			free(*(char **)(void *)((char *)object + key->offset));
}
