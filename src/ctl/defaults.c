#include "defaults.h"

#include <unistd.h>

bool defaults_choose_limit(struct options *options, struct error *error)
{
	const enum operation_id operation = options->operation;
	const bool is_text = !(options->toggles & TOGGLE_JSON);
	const char *limit = NULL;
	if (options->toggles & TOGGLE_COUNT)
		limit = "0";
	else if (options->toggles & TOGGLE_BATCH)
		limit = is_text && operation != OPERATION_NEIGHBOURS ? "1" : NULL;
	else if (is_text && !options->settings[SETTING_LIMIT] && isatty(STDOUT_FILENO) &&
	         (operation == OPERATION_LADDER || operation == OPERATION_NEIGHBOURS ||
	          operation == OPERATION_DISTANCES))
		limit = "20";
	return !limit || options_set(options, SETTING_LIMIT, limit, error);
}

/* Paging is left out of the trial, so that every page belongs to the same sequence. */
static enum status try_puzzle(struct connection *connection, const struct question *question)
{
	struct options trial = *connection->options;
	struct options *const real = connection->options;
	struct ladder_reply reply;
	trial.settings[SETTING_LIMIT] = trial.settings[SETTING_OFFSET] = NULL;
	connection->options = &trial;
	const enum status status = connection_ask(connection, question, &reply);
	connection->options = real;
	return status == STATUS_ANSWERED && !reply.error && reply.rows == 0 ? STATUS_NOTHING
	                                                                    : status;
}

enum status defaults_choose_puzzle(struct connection *connection, const struct question *question)
{
	static const struct {
		const char *steps;
		const char *length;
	} choices[] = {{"5", "4"}, {"5", NULL}, {"4", NULL}, {"3", NULL}, {"2", NULL}, {"1", NULL}};

	struct options *options = connection->options;
	char *const *settings = options->settings;
	if (settings[SETTING_STEPS])
		return STATUS_ANSWERED;
	const bool length_is_open =
		!settings[SETTING_LENGTH] && !settings[SETTING_FROM] && !settings[SETTING_TO];
	for (size_t i = !length_is_open; i < COUNT_OF(choices); i++) {
		struct error error;
		if (!options_set(options, SETTING_STEPS, choices[i].steps, &error) ||
		    (length_is_open &&
		     !options_set(options, SETTING_LENGTH, choices[i].length, &error))) {
			complain("%s", error.text);
			return STATUS_REFUSED;
		}
		const enum status status = try_puzzle(connection, question);
		if (status != STATUS_NOTHING)
			return status;
	}
	return STATUS_ANSWERED;
}
