/* ladderctl: asks ladderd for word ladders. */
#include "batch.h"
#include "ctl/render/render.h"
#include "defaults.h"
#include "flags.h"
#include "ladder/base/version.h"

#include <errno.h>
#include <stdio.h>

static enum status refuse_usage(const struct error *error)
{
	complain("%s; see ladderctl --help", error->text);
	return STATUS_REFUSED;
}

/* The words of --check travel as one argument, which is built in `attempt`. */
static bool read_question(struct question *question, const struct options *options,
                          struct buffer *attempt, struct error *error)
{
	if (options->operation != OPERATION_CHECK || options->word_count == 0)
		return question_make(question, options, options->words, options->word_count, error);
	for (size_t i = 0; i < options->word_count; i++) {
		buffer_add_string(attempt, options->words[i]);
		buffer_add_byte(attempt, i + 1 < options->word_count ? ',' : '\0');
	}
	return attempt->failed ? error_no_memory(error)
	                       : question_make(question, options, &attempt->data, 1, error);
}

static enum status ask_once(struct connection *connection, const struct question *question)
{
	const struct options *options = connection->options;
	struct answer answer = {options, &operations[options->operation], .question = question};
	enum status status = options->operation == OPERATION_PUZZLE
	                             ? defaults_choose_puzzle(connection, question)
	                             : STATUS_ANSWERED;
	if (status == STATUS_ANSWERED)
		status = connection_ask(connection, question, &answer.reply);
	if (status != STATUS_ANSWERED)
		return status;
	answer.client = connection->client;
	render(&answer);
	return answer.was_cut ? connection_failure(connection) : answer_status(&answer);
}

static enum status run(struct options *options, struct buffer *attempt)
{
	if (options->toggles & TOGGLE_HELP) {
		flags_print_help();
		return STATUS_ANSWERED;
	}
	if (options->toggles & TOGGLE_VERSION) {
		puts("ladderctl " LADDERD_VERSION);
		return STATUS_ANSWERED;
	}

	const bool is_batch = options->toggles & TOGGLE_BATCH;
	struct question question;
	struct error error;
	if (!is_batch && !read_question(&question, options, attempt, &error))
		return refuse_usage(&error);

	struct connection connection;
	enum status status = connection_open(&connection, options);
	if (status == STATUS_ANSWERED && !defaults_choose_limit(options, &error))
		status = refuse_usage(&error);
	if (status == STATUS_ANSWERED)
		status = is_batch ? batch_run(&connection) : ask_once(&connection, &question);
	connection_close(&connection);
	return status;
}

int main(int argc, char **argv)
{
	struct options options;
	struct buffer attempt = {0};
	struct error error;
	enum status status = options_parse(&options, argc, argv, &error) ? run(&options, &attempt)
	                                                                 : refuse_usage(&error);
	if (fflush(stdout) != 0 || ferror(stdout)) {
		complain("cannot write the output: %s", strerror(errno));
		status = STATUS_REFUSED;
	}
	buffer_free(&attempt);
	options_free(&options);
	return (int)status;
}
