#include "defaults.h"

#include "answer.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

void defaults_choose_limit(const struct options *options, struct question *question)
{
	const bool is_text = !(options->toggles & TOGGLE_JSON);
	if (options->toggles & TOGGLE_COUNT) {
		question_set(question, "limit", "0");
	} else if (options->toggles & TOGGLE_BATCH) {
		if (is_text && options->operation->batch == BATCH_FIRST_ROW)
			question_set(question, "limit", "1");
	} else if (is_text && options->operation->is_cut_on_terminal &&
	           !question_get(question, "limit") && isatty(STDOUT_FILENO)) {
		question_set(question, "limit", "20");
	}
}

void defaults_choose_order(const struct options *options, struct question *question)
{
	if (options->operation->has_order && !question_get(question, "order") &&
	    !(options->toggles & (TOGGLE_JSON | TOGGLE_BATCH | TOGGLE_COUNT)) &&
	    isatty(STDOUT_FILENO))
		question_set(question, "order", "best");
}

/* With both ends, only their distance can be the par. Where they have none, the reply to any will
 * say why. */
static void choose_distance(struct connection *connection, struct question *question)
{
	static char steps[sizeof "18446744073709551615"];
	const uint64_t par =
		ask_distance(&(struct answer){connection, .question = question},
	                     question_get(question, "from"), question_get(question, "to"));
	snprintf(steps, sizeof steps, "%" PRIu64, par != UNKNOWN && par > 0 ? par : 1);
	question_set(question, "steps", steps);
}

/* Paging is left out of the trial, so that every page belongs to the same sequence. */
static enum status try_puzzle(struct connection *connection, struct question trial)
{
	struct ladder_reply reply;
	question_set(&trial, "limit", NULL);
	question_set(&trial, "offset", NULL);
	const enum status status = connection_ask(connection, &trial, &reply);
	return status == STATUS_ANSWERED && !reply.error && reply.rows == 0 ? STATUS_NOTHING
	                                                                    : status;
}

enum status defaults_choose_puzzle(struct connection *connection, struct question *question)
{
	static const struct {
		const char *steps;
		const char *length;
	} choices[] = {{"5", "4"}, {"5", NULL}, {"4", NULL}, {"3", NULL}, {"2", NULL}, {"1", NULL}};

	if (question_get(question, "steps"))
		return STATUS_ANSWERED;
	if (question_get(question, "from") && question_get(question, "to")) {
		choose_distance(connection, question);
		return STATUS_ANSWERED;
	}
	const bool length_is_open = !question_get(question, "length") &&
	                            !question_get(question, "from") &&
	                            !question_get(question, "to");
	for (size_t i = !length_is_open; i < COUNT_OF(choices); i++) {
		question_set(question, "steps", choices[i].steps);
		if (length_is_open)
			question_set(question, "length", choices[i].length);
		const enum status status = try_puzzle(connection, *question);
		if (status != STATUS_NOTHING)
			return status;
	}
	return STATUS_ANSWERED;
}

void defaults_choose_dials(struct connection *connection, struct question *question)
{
	static const struct {
		const char *max_rarity;
		const char *detour;
	} choices[] = {{"2", "1"}, {"6", "1"}, {"10", "1"}, {NULL, "1"}, {"2", NULL}, {"6", NULL}};

	for (size_t i = 0; i < COUNT_OF(choices); i++) {
		struct question dialled = *question;
		if (!question_get(question, "max-rarity"))
			question_set(&dialled, "max-rarity", choices[i].max_rarity);
		if (!question_get(question, "detour"))
			question_set(&dialled, "detour", choices[i].detour);
		struct question trial = dialled;
		struct ladder_reply reply;
		question_set(&trial, "offset", NULL);
		if (!connection_try(connection, &trial, &reply))
			return;
		if (reply.rows > 0) {
			*question = dialled;
			return;
		}
	}
}
