/* This is ladderctl, which asks ladderd for word ladders. */
#include "answer.h"
#include "attempt.h"
#include "batch.h"
#include "calendar.h"
#include "connection.h"
#include "ctl/render/render.h"
#include "flags.h"
#include "help.h"
#include "ladder/base/process.h"
#include "ladder/base/version.h"
#include "operation.h"
#include "options.h"
#include "question.h"
#include "status.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static void choose_limit(const struct options *options, struct question *question)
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

static void choose_order(const struct options *options, struct question *question)
{
	if (options->operation->has_order && !question_get(question, "order") &&
	    !(options->toggles & (TOGGLE_JSON | TOGGLE_BATCH | TOGGLE_COUNT)) &&
	    isatty(STDOUT_FILENO))
		question_set(question, "order", "best");
}

static enum status fetch(struct answer *answer, struct question *question, struct buffer *storage)
{
	const struct options *options = answer_options(answer);
	if (options->toggles & TOGGLE_DAILY)
		return calendar_fetch(answer, storage);
	if (options->operation->joins_words &&
	    !attempt_join(answer->connection, question, storage)) {
		complain("out of memory");
		return STATUS_REFUSED;
	}
	const bool order_is_unasked =
		question_get(question, "order") && !question_get(&options->question, "order");
	if (options->operation->best_may_be_slow && order_is_unasked)
		return answer_fetch_promptly(answer, question);
	return answer_fetch(answer);
}

static enum status ask_once(struct connection *connection, struct question *question)
{
	const struct operation *operation = connection->options->operation;
	if (operation->run)
		return operation->run(connection, question);
	struct answer answer = {connection, .question = question};
	struct buffer storage = {0};
	enum status status = fetch(&answer, question, &storage);
	if (status == STATUS_ANSWERED) {
		status = answer_status(&answer);
		render(&answer);
		if (answer.was_cut)
			status = connection_failure(connection);
	}
	buffer_free(&storage);
	return status;
}

/* Suggests the flag that the first word names. This comes only after a failure, because "ladderctl
 * play cold warm" is taken as a ladder if it can be. */
static void advise_on_flag_meant(const struct options *options)
{
	const char *flag = options_flag_meant(options);
	const bool could_be_ladder =
		options->word_count == 2 && strlen(options->words[0]) == strlen(options->words[1]);
	if (flag && !could_be_ladder)
		complain("operations are flags, so that is --%s", flag);
}

static enum status carry_out(const struct options *options)
{
	if (options->toggles & TOGGLE_HELP) {
		help_print_whole();
		return STATUS_ANSWERED;
	}
	if (options->toggles & TOGGLE_USAGE) {
		help_print_short();
		return STATUS_ANSWERED;
	}
	if (options->toggles & TOGGLE_VERSION) {
		puts("ladderctl " LADDERD_VERSION);
		return STATUS_ANSWERED;
	}

	const bool is_batch = options->toggles & TOGGLE_BATCH;
	struct question question = options->question;
	struct error error;
	const bool only_loads = (options->toggles & TOGGLE_VERBOSE) && !is_batch &&
	                        !options->operation->flag && options->word_count == 0;
	const bool has_attempt = options->operation->joins_words && options->word_count > 0;
	const bool takes_words = !is_batch && !only_loads && !has_attempt;
	if (takes_words &&
	    !options_add_words(options, &question, options->words, options->word_count, &error)) {
		complain("%s; see ladderctl --help", error.text);
		if (options->word_count == 0 && !options->operation->flag)
			complain("for example \"ladderctl cold warm\", or \"ladderctl --play\" for "
			         "a game");
		return STATUS_REFUSED;
	}

	struct connection connection;
	enum status status = connection_open(&connection, options);
	choose_limit(options, &question);
	choose_order(options, &question);
	if (status == STATUS_ANSWERED && is_batch)
		status = batch_run(&connection, &question);
	else if (status == STATUS_ANSWERED && !only_loads)
		status = ask_once(&connection, &question);
	connection_close(&connection);
	return status;
}

int main(int argc, char **argv)
{
	process_plug_standard_descriptors();
	process_tune_malloc();
	struct options options;
	enum status status = STATUS_REFUSED;
	struct error error;
	if (options_parse(&options, argc, argv, &error)) {
		status = carry_out(&options);
	} else {
		complain("%s", error.text);
		complain("see ladderctl --help");
	}
	if (status != STATUS_ANSWERED)
		advise_on_flag_meant(&options);
	if (fflush(stdout) != 0 || ferror(stdout)) {
		complain("cannot write the output: %s", strerror(errno));
		status = STATUS_REFUSED;
	}
	options_free(&options);
	return (int)status;
}
