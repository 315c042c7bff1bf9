/* ladderctl: asks ladderd for word ladders. */
#include "batch.h"
#include "ctl/render/render.h"
#include "defaults.h"
#include "help.h"
#include "ladder/base/process.h"
#include "ladder/base/version.h"

#include <errno.h>
#include <stdio.h>

static enum status refuse_usage(const struct error *error)
{
	complain("%s; see ladderctl --help", error->text);
	return STATUS_REFUSED;
}

/* Words that travel as one argument are put together in `joined`. */
static bool add_words(const struct options *options, struct request *request, struct buffer *joined,
                      struct error *error)
{
	if (!options->operation->joins_words || options->word_count == 0)
		return options_add_words(options, request, options->words, options->word_count,
		                         error);
	for (size_t i = 0; i < options->word_count; i++) {
		buffer_add_string(joined, options->words[i]);
		buffer_add_byte(joined, i + 1 < options->word_count ? ',' : '\0');
	}
	return joined->failed ? error_no_memory(error)
	                      : options_add_words(options, request, &joined->data, 1, error);
}

static enum status ask_once(struct connection *connection, struct request *request)
{
	const struct operation *operation = connection->options->operation;
	if (operation->run)
		return operation->run(connection, request);
	struct answer answer = {connection, .request = request};
	enum status status =
		operation->complete ? operation->complete(connection, request) : STATUS_ANSWERED;
	const bool may_give_way = operation->best_may_be_slow && request_get(request, "order") &&
	                          !request_get(&connection->options->request, "order");
	if (status == STATUS_ANSWERED)
		status = may_give_way ? answer_fetch_promptly(&answer, request)
		                      : answer_fetch(&answer);
	if (status != STATUS_ANSWERED)
		return status;
	status = answer_status(&answer);
	render(&answer);
	return answer.was_cut ? connection_failure(connection) : status;
}

static enum status run(const struct options *options, struct buffer *joined)
{
	if (options->toggles & TOGGLE_HELP) {
		help_print();
		return STATUS_ANSWERED;
	}
	if (options->toggles & TOGGLE_VERSION) {
		puts("ladderctl " LADDERD_VERSION);
		return STATUS_ANSWERED;
	}

	const bool is_batch = options->toggles & TOGGLE_BATCH;
	struct request request = options->request;
	struct error error;
	const bool only_loads = (options->toggles & TOGGLE_VERBOSE) && !is_batch &&
	                        !options->operation->flag && options->word_count == 0;
	if (!is_batch && !only_loads && !add_words(options, &request, joined, &error))
		return refuse_usage(&error);

	struct connection connection;
	enum status status = connection_open(&connection, options);
	defaults_choose_limit(options, &request);
	defaults_choose_order(options, &request);
	if (status == STATUS_ANSWERED && !only_loads)
		status = is_batch ? batch_run(&connection, &request)
		                  : ask_once(&connection, &request);
	connection_close(&connection);
	return status;
}

int main(int argc, char **argv)
{
	process_plug_standard_descriptors();
	struct options options;
	struct buffer joined = {0};
	struct error error;
	enum status status = options_parse(&options, argc, argv, &error) ? run(&options, &joined)
	                                                                 : refuse_usage(&error);
	if (fflush(stdout) != 0 || ferror(stdout)) {
		complain("cannot write the output: %s", strerror(errno));
		status = STATUS_REFUSED;
	}
	buffer_free(&joined);
	options_free(&options);
	return (int)status;
}
