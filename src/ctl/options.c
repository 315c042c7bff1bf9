#include "options.h"
#include "shell.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
	MAX_FLAGS = 96,
	/* getopt's code for a flag is one of these plus its place in that table. */
	FLAG_CODES = 0x100,
	OPERATION_CODES = 0x200,
	KEY_CODES = 0x300,
};

static bool set(struct options *options, const struct flag *flag, const char *value,
                struct error *error)
{
	const char *earlier = request_get(&options->request, flag->key);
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
	request_set(&options->request, flag->key, value);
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

static const struct operation *operation_for_settings(const struct request *request)
{
	for (const struct operation *operation = operations; operation->verb; operation++)
		for (size_t i = 0; operation->chosen_by && i < request->setting_count; i++)
			if (text_is_among(text_of(request->settings[i].key), operation->chosen_by))
				return operation;
	return operations;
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

static bool add_list(struct options *options, enum list_role role, const char *path,
                     struct error *error)
{
	struct source *source = options->current_source = spec_add_source(&options->spec, role);
	if (!source)
		return error_no_memory(error);
	*source = options->early_keys;
	options->early_keys = (struct source){0};
	return string_replace(&source->path, path, error);
}

static bool apply_flag(struct options *options, const struct flag *flag, const char *value,
                       struct error *error)
{
	switch (flag->kind) {
	case FLAG_SETTING:
		return set(options, flag, flag->value_name ? value : flag->fixed_value, error);
	case FLAG_TOGGLE:
		options->toggles |= flag->target;
		options->list_flag =
			flag->target == TOGGLE_VERBOSE ? flag->name : options->list_flag;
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
	case FLAG_DICTIONARY:
		options->request.dictionary = value;
		return true;
	default:
		return set_timeout(options, value, error);
	}
}

static bool apply_key(struct options *options, const struct key *key, const char *value,
                      struct error *error)
{
	struct source *source =
		options->current_source ? options->current_source : &options->early_keys;
	options->list_flag = key->name;
	shell_add_flag(&options->where, key->name, value);
	if (key->set_source ? key->set_source(source, value, error)
	                    : key->set_spec(&options->spec, value, error))
		return true;
	error_prepend(error, "--%s: ", key->name);
	return false;
}

static void describe_to_getopt(struct option *long_options, char *letters)
{
	*letters++ = ':';
	for (size_t i = 0; i < flag_count; i++) {
		const struct flag *flag = &flags[i];
		if (flag->name)
			*long_options++ = (struct option){flag->name, flag->value_name != NULL,
			                                  NULL, FLAG_CODES + (int)i};
		if (flag->letter)
			*letters++ = flag->letter;
		if (flag->letter && flag->value_name)
			*letters++ = ':';
	}
	for (int i = 0; operations[i].verb; i++) {
		const char *const names[] = {operations[i].flag, operations[i].alias};
		for (size_t j = 0; j < COUNT_OF(names) && names[j]; j++)
			*long_options++ =
				(struct option){names[j], no_argument, NULL, OPERATION_CODES + i};
	}
	for (int i = 0; spec_keys[i].name; i++)
		*long_options++ =
			(struct option){spec_keys[i].name, required_argument, NULL, KEY_CODES + i};
}

static bool apply_code(struct options *options, int code, const char *argument, struct error *error)
{
	if (code == ':')
		return error_at(error, 0, "%s needs a value", argument);
	if (code == '?' && optopt > 0 && optopt < FLAG_CODES)
		return error_at(error, 0, "unknown option -%c", optopt);
	if (code == '?')
		return error_at(error, 0, "unknown option %s", argument);
	if (code >= KEY_CODES)
		return apply_key(options, &spec_keys[code - KEY_CODES], optarg, error);
	if (code >= OPERATION_CODES)
		return choose_operation(options, &operations[code - OPERATION_CODES], error);
	const struct flag *flag = code >= FLAG_CODES ? &flags[code - FLAG_CODES] : flags;
	while (code < FLAG_CODES && flag->letter != code)
		flag++;
	return apply_flag(options, flag, optarg, error);
}

static bool reads_standard_input(const struct dictionary_spec *spec)
{
	for (const struct sources *sources = spec->lists; sources < spec->lists + LIST_ROLES;
	     sources++)
		for (size_t i = 0; i < sources->count; i++)
			if (strcmp(sources->items[i].path, "-") == 0)
				return true;
	return false;
}

static bool check_lists(const struct dictionary_spec *spec, struct error *error)
{
	for (enum list_role role = LIST_WORDS; role < LIST_ROLES; role++)
		for (size_t i = 0; i < spec->lists[role].count; i++)
			if (!source_suits(&spec->lists[role].items[i], role, error))
				return false;
	return true;
}

static bool check_combination(const struct options *options, struct error *error)
{
	const struct operation *operation = options->operation;
	const bool batch = options->toggles & TOGGLE_BATCH;
	const char *conflict = NULL;
	if (options->list_flag && !options_use_file(options))
		return error_at(error, 0, "--%s needs -f; the daemon's lists are set in its config",
		                options->list_flag);
	if (options_use_file(options) && (options->socket || options->request.dictionary))
		conflict = "-f answers without a daemon, so it takes neither --socket nor --dict";
	else if (options_use_file(options) && strcmp(operation->verb, "RELOAD") == 0)
		conflict = "-f answers without a daemon, so there is none to reload";
	else if (batch && operation->batch == BATCH_NEVER)
		conflict = "--batch works for shortest ladders, --hint and --neighbours";
	else if (batch && options->word_count > 0)
		conflict = "--batch reads its words from standard input; name a dictionary with -d";
	else if (batch && reads_standard_input(&options->spec))
		conflict = "--batch and a list cannot both come from standard input";
	else if (operation->run && reads_standard_input(&options->spec))
		conflict = "--play reads the moves from standard input, so a list cannot come from "
			   "there";
	else if (operation->run && (options->toggles & TOGGLE_JSON))
		conflict = "--play has no JSON; a program can use --puzzle, --check and --hint";
	else if ((options->toggles & TOGGLE_COUNT) && !operation->has_count)
		conflict = "--count works for shortest ladders, --dot, --hint, --neighbours, "
			   "--distances, --words and --edges";
	else if (options->request.dictionary && !operation->takes_dictionary)
		conflict = "this operation takes no dictionary";
	return !conflict || error_at(error, 0, "%s", conflict);
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
	struct option long_options[MAX_FLAGS] = {0};
	char letters[MAX_FLAGS] = "";
	describe_to_getopt(long_options, letters);
	*options = (struct options){.operation = operations, .timeout_ms = LADDER_NO_TIMEOUT};
	for (int code; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;)
		if (!apply_code(options, code, argv[optind - 1], error))
			return false;
	if (!options->operation->flag)
		options->operation = operation_for_settings(&options->request);
	options->request.verb = options->operation->verb;
	options->words = argv + optind;
	options->word_count = (size_t)(argc - optind);
	return (options->toggles & (TOGGLE_HELP | TOGGLE_VERSION)) ||
	       (check_combination(options, error) && check_lists(&options->spec, error));
}

bool options_add_words(const struct options *options, struct request *request, char *const *words,
                       size_t count, struct error *error)
{
	const struct operation *operation = options->operation;
	const size_t wanted =
		operation->words_are_optional && count < 2 ? 0 : operation_words(operation);
	for (size_t i = 0; i < count && i < wanted; i++)
		request->words[i] = words[i];
	if (count < wanted || count > wanted + operation->takes_dictionary)
		return error_set(error, ERROR_BAD_REQUEST, "expected %s", operation->usage);
	if (count == wanted)
		return true;
	if (options_use_file(options))
		return error_set(error, ERROR_BAD_REQUEST,
		                 "with -f there is no dictionary to name, yet \"%s\" follows%s",
		                 words[wanted],
		                 wanted == 2 && strcmp(words[1], "to") == 0 ? "; leave out \"to\""
		                                                            : "");
	if (request->dictionary && !(options->toggles & TOGGLE_BATCH) &&
	    strcmp(request->dictionary, words[wanted]) != 0)
		return error_set(error, ERROR_BAD_REQUEST, "two dictionaries: \"%s\" and \"%s\"",
		                 request->dictionary, words[wanted]);
	request->dictionary = words[wanted];
	return true;
}

void options_free(struct options *options)
{
	for (size_t i = 0; i < COUNT_OF(options->joined_values); i++)
		free(options->joined_values[i]);
	buffer_free(&options->where);
	source_free(&options->early_keys);
	spec_free(&options->spec);
}
