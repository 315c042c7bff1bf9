#include "options.h"

#include "conflicts.h"
#include "daily.h"
#include "flags.h"
#include "operation.h"
#include "parser.h"
#include "question.h"
#include "worksheet_plan.h"

#include <stdlib.h>

/* Works out what the flags ask for, once all of them have been read. */
static bool interpret_flags(struct options *options, struct error *error)
{
	if (!options->operation->flag)
		options->operation = operation_for_settings(&options->question);
	if ((options->toggles & TOGGLE_WORKSHEET) && !worksheet_plan(options, error))
		return false;
	options->question.verb = options->operation->verb;
	if (!conflicts_check(options, error))
		return false;
	if (!(options->toggles & TOGGLE_DAILY))
		return true;
	options->own_seed = question_get(&options->question, "seed");
	return daily_ask(&options->daily, options->own_seed, &options->question, error);
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
	*options = (struct options){.operation = operations, .timeout_ms = LADDER_NO_TIMEOUT};
	if (!parser_read(options, argc, argv, error))
		return false;
	if (options->toggles & (TOGGLE_HELP | TOGGLE_USAGE | TOGGLE_VERSION))
		return true;
	return interpret_flags(options, error);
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
	const size_t most = operation->takes_dictionary ? wanted + 1 : wanted;
	if (count < wanted || count > most)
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
