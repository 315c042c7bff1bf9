#include "parser.h"

#include "daily.h"
#include "flags.h"
#include "operation.h"
#include "question.h"
#include "shell.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* argp knows a flag that has no letter by a code: its place in its own table, plus the number that
 * stands here for that table. */
enum {
	FLAG_CODES = 0x100,
	OPERATION_CODES = 0x200,
	SOURCE_CODES = 0x300,
	DICTIONARY_CODES = 0x400,
};

enum { MAX_FLAGS = 128 };

/* In `--check cold '->' cord`, the arrow looks like a flag. */
enum { ARROW_CODE = '>' };

static bool add_setting(struct options *options, const struct flag *flag, const char *value,
                        struct error *error)
{
	const char *earlier = question_get(&options->question, flag->key);
	if (flag->accumulates && earlier) {
		char **kept = options->joined_values;
		while (*kept && *kept != earlier)
			kept++;
		char *joined;
		if (asprintf(&joined, "%s,%s", earlier, value) < 0)
			return error_no_memory(error);
		free(*kept);
		value = *kept = joined;
	}
	question_set(&options->question, flag->key, value);
	return true;
}

static bool choose_operation(struct options *options, const struct operation *operation,
                             struct error *error)
{
	if (options->operation->flag && options->operation != operation)
		return error_at(error, 0, "--%s is a second operation; ask for one at a time",
		                operation->flag);
	options->operation = operation;
	return true;
}

static bool set_timeout(struct options *options, const char *value, struct error *error)
{
	char *end;
	const double milliseconds = strtod(value, &end) * 1000;
	if (*end != '\0' || !(milliseconds > 0))
		return error_at(error, 0, "--timeout takes seconds above 0, not \"%s\"", value);
	options->timeout_ms = milliseconds < INT_MAX - 1 ? (int)milliseconds + 1 : INT_MAX;
	return true;
}

/* Returns true for standard input, and for any other file that is not a regular one. */
static bool is_pipe(const char *path)
{
	struct stat status;
	if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0)
		return true;
	return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

static bool add_list(struct options *options, enum list_role role, const char *path,
                     struct error *error)
{
	struct source *source = options->current_source = spec_add_source(&options->spec, role);
	if (!source)
		return error_no_memory(error);
	*source = options->early_keys;
	options->early_keys = (struct source){0};
	if (is_pipe(path))
		options->reads_pipe = true;
	return string_replace(&source->path, path, error);
}

static bool apply_flag(struct options *options, const struct flag *flag, const char *value,
                       struct error *error)
{
	switch (flag->kind) {
	case FLAG_SETTING:
		return add_setting(options, flag, flag->value_name ? value : flag->fixed_value,
		                   error);
	case FLAG_TOGGLE:
		options->toggles |= flag->target;
		if (flag->target == TOGGLE_VERBOSE)
			options->list_flag = flag->name;
		return true;
	case FLAG_LIST:
		shell_add_flag(&options->where,
		               flag->letter ? (char[]){flag->letter, 0} : flag->name, value);
		options->list_flag = flag->name;
		return add_list(options, flag->target, value, error);
	case FLAG_SOCKET:
		shell_add_flag(&options->where, "s", value);
		options->socket = value;
		return true;
	case FLAG_DATE:
		options->toggles |= TOGGLE_DAILY;
		return daily_set_date(&options->daily, value, error);
	case FLAG_DICTIONARY:
		options->question.dictionary = value;
		return true;
	default:
		return set_timeout(options, value, error);
	}
}

static bool apply_key(struct options *options, const struct key *key, void *object,
                      const char *value, struct error *error)
{
	options->list_flag = key->name;
	shell_add_flag(&options->where, key->name, value);
	if (key_set(key, object, value, error))
		return true;
	error_prepend(error, "--");
	return false;
}

static int code_of(const struct flag *flag)
{
	return flag->letter ? flag->letter : FLAG_CODES + (int)(flag - flags);
}

static bool take_flag(void *input, int code, const char *value, struct error *error)
{
	struct options *options = input;
	struct source *source =
		options->current_source ? options->current_source : &options->early_keys;
	const size_t place = (uint8_t)code;
	if (code == ARROW_CODE) {
		options->toggles |= TOGGLE_ARROW;
		return true;
	}
	if (code >= DICTIONARY_CODES)
		return apply_key(options, &dictionary_keys[place], &options->spec, value, error);
	if (code >= SOURCE_CODES)
		return apply_key(options, &source_keys[place], source, value, error);
	if (code >= OPERATION_CODES)
		return choose_operation(options, &operations[place], error);
	const struct flag *flag = flags;
	while (code_of(flag) != code)
		flag++;
	return apply_flag(options, flag, value, error);
}

static struct argp_option *list_operations(struct argp_option *next, bool about_words)
{
	for (int i = 0; operations[i].verb; i++) {
		const struct operation *operation = &operations[i];
		if (operation->flag && operation->takes_dictionary == about_words)
			*next++ = (struct argp_option){operation->flag, OPERATION_CODES + i,
			                               .doc = operation->summary};
		if (operation->alias && operation->takes_dictionary == about_words)
			*next++ = (struct argp_option){operation->alias, OPERATION_CODES + i,
			                               .flags = OPTION_HIDDEN};
	}
	return next;
}

static struct argp_option *list_keys(struct argp_option *next, const struct key *keys, int codes)
{
	for (int i = 0; keys[i].name; i++)
		if (keys[i].summary)
			*next++ = (struct argp_option){keys[i].name, codes + i, keys[i].values,
			                               .doc = keys[i].summary};
	return next;
}

const struct argp_option *parser_table(void)
{
	static struct argp_option table[MAX_FLAGS];
	struct argp_option *next = table;
	for (const struct flag *flag = flags; flag < flags + flag_count; flag++) {
		*next++ = (struct argp_option){flag->name, flag->name ? code_of(flag) : 0,
		                               flag->value_name, .doc = flag->summary};
		if (flag->kind == FLAG_WORD_OPERATIONS || flag->kind == FLAG_DAEMON_OPERATIONS)
			next = list_operations(next, flag->kind == FLAG_WORD_OPERATIONS);
		else if (flag->kind == FLAG_SOURCE_KEYS)
			next = list_keys(next, source_keys, SOURCE_CODES);
		else if (flag->kind == FLAG_DICTIONARY_KEYS)
			next = list_keys(next, dictionary_keys, DICTIONARY_CODES);
	}
	*next = (struct argp_option){.key = ARROW_CODE, .flags = OPTION_HIDDEN};
	return table;
}

bool parser_read(struct options *options, int argc, char **argv, struct error *error)
{
	int first_word;
	if (!arguments_parse(parser_table(), take_flag, options, argc, argv, &first_word, error))
		return false;
	options->words = argv + first_word;
	options->word_count = (size_t)(argc - first_word);
	return true;
}
