#include "options.h"

#include "flags.h"
#include "ladder/client.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
	MAX_FLAGS = 64,
	FIRST_CODE = 256, /* getopt's code for a flag is this plus its place in the tables */
};

static const char *const setting_names[SETTING_COUNT] = {
	"limit",  "offset", "end",  "avoid", "only",   "steps",
	"length", "seed",   "from", "to",    "unique",
};

bool options_set(struct options *options, enum setting setting, const char *value,
                 struct error *error)
{
	char *old = options->settings[setting];
	char *text = NULL;
	const bool extends = setting == SETTING_AVOID && old;
	if (value && asprintf(&text, "%s%c%s", extends ? old : setting_names[setting],
	                      extends ? ',' : '=', value) < 0)
		return error_no_memory(error);
	free(old);
	options->settings[setting] = text;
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
	case FLAG_OPERATION:
		if (options->operation != OPERATION_LADDER && options->operation != flag->target)
			return error_at(error, 0,
			                "--%s is a second operation; ask for one at a time",
			                flag->name);
		options->operation = flag->target;
		return true;
	case FLAG_SETTING:
		return options_set(options, flag->target,
		                   flag->value_name ? value : flag->fixed_value, error);
	case FLAG_TOGGLE:
		options->toggles |= flag->target;
		return true;
	case FLAG_LIST:
		options->list_flag = flag->name;
		return add_list(options, flag->target, value, error);
	case FLAG_SOCKET:
		options->socket = value;
		return true;
	case FLAG_DICTIONARY:
		options->dictionary = value;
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
			                                  NULL, FIRST_CODE + (int)i};
		if (flag->letter)
			*letters++ = flag->letter;
		if (flag->letter && flag->value_name)
			*letters++ = ':';
	}
	for (size_t i = 0; spec_keys[i].name; i++)
		*long_options++ = (struct option){spec_keys[i].name, required_argument, NULL,
		                                  FIRST_CODE + (int)(flag_count + i)};
}

static bool apply_code(struct options *options, int code, const char *argument, struct error *error)
{
	size_t index = (size_t)(code - FIRST_CODE);
	if (code == ':')
		return error_at(error, 0, "%s needs a value", argument);
	if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
		return error_at(error, 0, "unknown option -%c", optopt);
	if (code == '?')
		return error_at(error, 0, "unknown option %s", argument);
	if (code < FIRST_CODE)
		for (index = 0; flags[index].letter != code;)
			index++;
	return index < flag_count
	               ? apply_flag(options, &flags[index], optarg, error)
	               : apply_key(options, &spec_keys[index - flag_count], optarg, error);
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

static bool check_combination(const struct options *options, struct error *error)
{
	const struct operation *operation = &operations[options->operation];
	const bool batch = options->toggles & TOGGLE_BATCH;
	const char *conflict = NULL;
	if (options->list_flag && !options_use_file(options))
		return error_at(error, 0, "--%s needs -f; the daemon's lists are set in its config",
		                options->list_flag);
	if (options_use_file(options) && (options->socket || options->dictionary))
		conflict = "-f answers without a daemon, so it takes neither --socket nor --dict";
	else if (options_use_file(options) && options->operation == OPERATION_RELOAD)
		conflict = "-f answers without a daemon, so there is none to reload";
	else if (batch && !operation->allows_batch)
		conflict = "--batch works for ladders, --hint and --neighbours";
	else if (batch && options->word_count > 0)
		conflict = "--batch reads its words from standard input; name a dictionary with -d";
	else if (batch && reads_standard_input(&options->spec))
		conflict = "--batch and a list cannot both come from standard input";
	else if ((options->toggles & TOGGLE_COUNT) && !operation->has_count)
		conflict = "--count works for ladders, --neighbours and --distances";
	else if (options->dictionary && !operation->takes_dictionary)
		conflict = "this operation takes no dictionary";
	return !conflict || error_at(error, 0, "%s", conflict);
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
	struct option long_options[MAX_FLAGS] = {0};
	char letters[MAX_FLAGS] = "";
	describe_to_getopt(long_options, letters);
	*options = (struct options){.timeout_ms = LADDER_NO_TIMEOUT};
	for (int code; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;)
		if (!apply_code(options, code, argv[optind - 1], error))
			return false;
	options->words = argv + optind;
	options->word_count = (size_t)(argc - optind);
	return (options->toggles & (TOGGLE_HELP | TOGGLE_VERSION)) ||
	       check_combination(options, error);
}

void options_free(struct options *options)
{
	for (size_t i = 0; i < SETTING_COUNT; i++)
		free(options->settings[i]);
	source_free(&options->early_keys);
	spec_free(&options->spec);
}
