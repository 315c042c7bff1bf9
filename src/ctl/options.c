#include "options.h"

#include "daily.h"
#include "flags.h"
#include "ladder/base/arguments.h"
#include "operation.h"
#include "question.h"
#include "shell.h"
#include "status.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* argp's key for a flag with no letter is one of these plus its place in that table. */
enum {
	FLAG_CODES = 0x100,
	OPERATION_CODES = 0x200,
	SOURCE_CODES = 0x300,
	DICTIONARY_CODES = 0x400,
	MAX_FLAGS = 128,
};

/* In `--check cold '->' cord`, the arrow looks like a flag. */
enum { ARROW_CODE = '>' };

static bool set(struct options *options, const struct flag *flag, const char *value,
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

static const struct operation *operation_for_settings(const struct question *question)
{
	for (const struct operation *operation = operations; operation->verb; operation++)
		for (size_t i = 0; operation->chosen_by && i < question->setting_count; i++)
			if (text_is_among(text_of(question->settings[i].key), operation->chosen_by))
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
	struct stat status;
	options->reads_pipe |= strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0 ||
	                       (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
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

static struct argp make_parser(void)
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
	return (struct argp){
		table, .args_doc = "BEGIN END [DICT]",
		.doc = "Print every shortest word ladder from BEGIN to END.\n\n"
		       "  ladderctl cold warm                ask the daemon\n"
		       "  ladderctl -f words.txt cold warm   use a list of your own, with no "
		       "daemon\n"
		       "  ladderctl --play                   solve a puzzle\v"
		       "Exit status: 0 answered; 1 no ladder, no puzzle or an invalid attempt;\n"
		       "2 bad usage, a bad list or an error reply; 3 no daemon, or no whole "
		       "reply.\n"
		       "The manual is ladderctl(1)."};
}

static const char usage[] =
	"Usage: ladderctl [OPTION...] BEGIN END [DICT]\n"
	"Print every shortest word ladder from BEGIN to END.\n\n"
	"  ladderctl cold warm                   ask the daemon\n"
	"  ladderctl -f words.txt cold warm      use a list of your own, with no daemon\n"
	"  ladderctl cold warm --steps 7         longer ladders; also --via, --pattern\n"
	"  ladderctl --hint cord warm            good next words\n"
	"  ladderctl --check cold cord card      grade an attempt\n"
	"  ladderctl --neighbours cold           the words one move away\n"
	"  ladderctl --play                      solve a puzzle; with --daily, today's\n"
	"  ladderctl --worksheet -n 10           puzzles to print\n\n"
	"  -d, --dict=DICT   the dictionary; --dicts lists them\n"
	"  -n, --limit=N     at most N rows\n"
	"  -c, --count       print the count alone\n"
	"      --avoid=W,W   never pass through these words\n"
	"      --json        one JSON object for each reply\n"
	"      --batch       answer each line of standard input\n\n"
	"--help has every flag, and ladderctl(1) is the manual.";

void options_print_help(bool is_whole)
{
	if (!is_whole) {
		puts(usage);
		return;
	}
	const struct argp parser = make_parser();
	argp_help(&parser, stdout, ARGP_HELP_SHORT_USAGE | ARGP_HELP_LONG | ARGP_HELP_DOC,
	          (char[]){"ladderctl"});
}

static bool reads_standard_input(const struct dictionary_spec *spec)
{
	FOR_EACH_SOURCE (source, spec, role)
		if (strcmp(source->path, "-") == 0)
			return true;
	return false;
}

static bool is_puzzle(const struct operation *operation)
{
	return operation->flag && strcmp(operation->flag, "puzzle") == 0;
}

static bool check_combination(const struct options *options, struct error *error)
{
	const struct operation *operation = options->operation;
	const bool batch = options->toggles & TOGGLE_BATCH;
	const bool sets_puzzle = strcmp(operation->verb, "PUZZLE") == 0 && options->word_count < 2;
	const char *conflict = NULL;
	FOR_EACH_SOURCE (source, &options->spec, role)
		if (!source_suits(source, role, error))
			return false;
	if (options->list_flag && !options_use_file(options))
		return error_at(error, 0, "--%s needs -f; the daemon's lists are set in its config",
		                options->list_flag);
	if (options_use_file(options) && (options->socket || options->question.dictionary))
		conflict = "-f answers without a daemon, so it takes neither --socket nor --dict";
	else if (options_use_file(options) && strcmp(operation->verb, "RELOAD") == 0)
		conflict = "-f answers without a daemon, so there is none to reload";
	else if ((options->toggles & TOGGLE_ARROW) && !operation->joins_words)
		conflict = "\"->\" divides the words of --check only";
	else if (batch && operation->batch == BATCH_NEVER && !(options->toggles & TOGGLE_WORKSHEET))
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
	else if ((options->toggles & TOGGLE_DAILY) && !sets_puzzle)
		conflict = "--daily and --date go with --puzzle or --play, and choose the words "
			   "themselves";
	else if ((options->toggles & TOGGLE_DAILY) && question_get(&options->question, "offset"))
		conflict = "--daily and --date set --offset themselves";
	else if ((options->toggles & TOGGLE_WORKSHEET) &&
	         ((operation->flag && !is_puzzle(operation)) ||
	          (options->toggles & (TOGGLE_JSON | TOGGLE_COUNT))))
		conflict =
			"--worksheet takes puzzles, BEGIN END or --batch, and has no JSON or count";
	else if (options->question.dictionary && !operation->takes_dictionary)
		conflict = "this operation takes no dictionary";
	if (conflict)
		return error_at(error, 0, "%s", conflict);
	return true;
}

/* A worksheet is of the user's pairs where there are any, and else of puzzles. */
static bool plan_worksheet(struct options *options, struct error *error)
{
	struct question *question = &options->question;
	const char *offset = question_get(question, "offset");
	if (offset && !text_to_u64(text_of(offset), &options->numbered_before))
		return error_at(error, 0, "--offset takes a number, not \"%s\"", offset);
	if (options->operation->flag && !is_puzzle(options->operation))
		return true;
	options->operation = operation_for_settings(question);
	if (options->word_count < 2 && !(options->toggles & TOGGLE_BATCH)) {
		while (!is_puzzle(options->operation))
			options->operation++;
		return true;
	}
	question_set(question, "offset", NULL);
	question_set(question, "limit", "1");
	if (!question_get(question, "order"))
		question_set(question, "order", "best");
	return true;
}

static bool settle(struct options *options, struct error *error)
{
	if (!options->operation->flag)
		options->operation = operation_for_settings(&options->question);
	if ((options->toggles & TOGGLE_WORKSHEET) && !plan_worksheet(options, error))
		return false;
	options->question.verb = options->operation->verb;
	if (!check_combination(options, error))
		return false;
	if (!(options->toggles & TOGGLE_DAILY))
		return true;
	options->own_seed = question_get(&options->question, "seed");
	return daily_ask(&options->daily, options->own_seed, &options->question, error);
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
	int first_word;
	*options = (struct options){.operation = operations, .timeout_ms = LADDER_NO_TIMEOUT};
	if (!arguments_parse(make_parser().options, take_flag, options, argc, argv, &first_word,
	                     error))
		return false;
	options->words = argv + first_word;
	options->word_count = (size_t)(argc - first_word);
	if (options->toggles & (TOGGLE_HELP | TOGGLE_USAGE | TOGGLE_VERSION))
		return true;
	return settle(options, error);
}

const char *options_flag_meant(const struct options *options)
{
	if (options->operation->flag || options->word_count == 0 ||
	    (options->toggles & TOGGLE_BATCH))
		return NULL;
	const char *word = options->words[0];
	for (const struct operation *operation = operations; operation->verb; operation++)
		if ((operation->flag && strcmp(operation->flag, word) == 0) ||
		    (operation->alias && strcmp(operation->alias, word) == 0))
			return word;
	return text_is_among(text_of(word), "help|version|worksheet") ? word : NULL;
}

bool options_add_words(const struct options *options, struct question *question, char *const *words,
                       size_t count, struct error *error)
{
	const struct operation *operation = options->operation;
	const size_t wanted =
		operation->words_are_optional && count < 2 ? 0 : operation_words(operation);
	for (size_t i = 0; i < count && i < wanted; i++)
		question->words[i] = words[i];
	if (count < wanted || count > wanted + operation->takes_dictionary)
		return error_set(error, ERROR_BAD_REQUEST, "expected %s", operation->usage);
	if (count == wanted)
		return true;
	if (options_use_file(options))
		return error_set(error, ERROR_BAD_REQUEST,
		                 "with -f there is no dictionary to name, yet \"%s\" follows; %s",
		                 words[wanted],
		                 wanted == 2 && strcmp(words[1], "to") == 0
		                         ? "leave out \"to\""
		                         : options_words_taken(options).string);
	if (question->dictionary && !(options->toggles & TOGGLE_BATCH) &&
	    strcmp(question->dictionary, words[wanted]) != 0)
		return error_set(error, ERROR_BAD_REQUEST, "two dictionaries: \"%s\" and \"%s\"",
		                 question->dictionary, words[wanted]);
	question->dictionary = words[wanted];
	return true;
}

void options_free(struct options *options)
{
	for (size_t i = 0; i < COUNT_OF(options->joined_values); i++)
		free(options->joined_values[i]);
	buffer_free(&options->where);
	buffer_free(&options->daily.seed);
	source_free(&options->early_keys);
	spec_free(&options->spec);
}
