#include "conflicts.h"

#include "flags.h"
#include "operation.h"
#include "question.h"
#include "worksheet_plan.h"

static bool reads_standard_input(const struct dictionary_spec *spec)
{
	FOR_EACH_SOURCE (source, spec, role)
		if (strcmp(source->path, "-") == 0)
			return true;
	return false;
}

static bool file_with_socket_or_dict(const struct options *options)
{
	return options_use_file(options) && (options->socket || options->question.dictionary);
}

static bool file_with_reload(const struct options *options)
{
	return options_use_file(options) && strcmp(options->operation->verb, "RELOAD") == 0;
}

static bool arrow_without_check(const struct options *options)
{
	return (options->toggles & TOGGLE_ARROW) && !options->operation->joins_words;
}

static bool batch_of_wrong_operation(const struct options *options)
{
	return (options->toggles & TOGGLE_BATCH) && options->operation->batch == BATCH_NEVER &&
	       !(options->toggles & TOGGLE_WORKSHEET);
}

static bool batch_with_words(const struct options *options)
{
	return (options->toggles & TOGGLE_BATCH) && options->word_count > 0;
}

static bool batch_with_list_on_input(const struct options *options)
{
	return (options->toggles & TOGGLE_BATCH) && reads_standard_input(&options->spec);
}

static bool game_with_list_on_input(const struct options *options)
{
	return options->operation->run && reads_standard_input(&options->spec);
}

static bool game_with_json(const struct options *options)
{
	return options->operation->run && (options->toggles & TOGGLE_JSON);
}

static bool count_of_wrong_operation(const struct options *options)
{
	return (options->toggles & TOGGLE_COUNT) && !options->operation->has_count;
}

static bool daily_without_puzzle(const struct options *options)
{
	const bool sets_puzzle =
		strcmp(options->operation->verb, "PUZZLE") == 0 && options->word_count < 2;
	return (options->toggles & TOGGLE_DAILY) && !sets_puzzle;
}

static bool daily_with_offset(const struct options *options)
{
	return (options->toggles & TOGGLE_DAILY) && question_get(&options->question, "offset");
}

static bool worksheet_with_other_output(const struct options *options)
{
	return (options->toggles & TOGGLE_WORKSHEET) &&
	       (!worksheet_suits(options->operation) ||
	        (options->toggles & (TOGGLE_JSON | TOGGLE_COUNT)));
}

static bool needless_dictionary(const struct options *options)
{
	return options->question.dictionary && !options->operation->takes_dictionary;
}

/* The user is told of the first conflict that applies. */
static const struct conflict {
	bool (*applies)(const struct options *options);
	const char *message;
} conflicts[] = {
	{file_with_socket_or_dict,
         "-f answers without a daemon, so it takes neither --socket nor --dict"},
	{file_with_reload, "-f answers without a daemon, so there is none to reload"},
	{arrow_without_check, "\"->\" divides the words of --check only"},
	{batch_of_wrong_operation, "--batch works for shortest ladders, --hint and --neighbours"},
	{batch_with_words,
         "--batch reads its words from standard input; name a dictionary with -d"},
	{batch_with_list_on_input, "--batch and a list cannot both come from standard input"},
	{game_with_list_on_input,
         "--play reads the moves from standard input, so a list cannot come from there"},
	{game_with_json, "--play has no JSON; a program can use --puzzle, --check and --hint"},
	{count_of_wrong_operation, "--count works for shortest ladders, --dot, --hint, "
                                   "--neighbours, --distances, --words and --edges"},
	{daily_without_puzzle,
         "--daily and --date go with --puzzle or --play, and choose the words themselves"},
	{daily_with_offset, "--daily and --date set --offset themselves"},
	{worksheet_with_other_output,
         "--worksheet takes puzzles, BEGIN END or --batch, and has no JSON or count"},
	{needless_dictionary, "this operation takes no dictionary"},
};

bool conflicts_check(const struct options *options, struct error *error)
{
	FOR_EACH_SOURCE (source, &options->spec, role)
		if (!source_suits(source, role, error))
			return false;
	if (options->list_flag && !options_use_file(options))
		return error_at(error, 0, "--%s needs -f; the daemon's lists are set in its config",
		                options->list_flag);
	for (size_t i = 0; i < COUNT_OF(conflicts); i++)
		if (conflicts[i].applies(options))
			return error_at(error, 0, "%s", conflicts[i].message);
	return true;
}
