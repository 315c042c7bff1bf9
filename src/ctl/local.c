#include "local.h"

#include "flags.h"
#include "ladder/base/process.h"
#include "ladder/command/command.h"
#include "ladder/command/line_reader.h"
#include "options.h"
#include "question.h"
#include "status.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CHUNK = 64 * 1024 };

struct local {
	struct catalog *catalog;
	uint64_t max_rows;
	uint64_t requests;
	int fd;
	pthread_t thread;
	bool has_thread;
	atomic_bool cancelled;

	struct workspace workspace;
	struct reply reply;
	struct line_reader input;
	struct buffer output;
};

static bool send_output(struct local *local)
{
	for (struct text rest = buffer_text(&local->output); rest.size > 0;) {
		const ssize_t sent = send(local->fd, rest.data, rest.size, MSG_NOSIGNAL);
		if (sent < 0 && errno != EINTR)
			return false;
		if (sent > 0)
			rest = text_skip(rest, (size_t)sent);
	}
	local->output.size = 0;
	return !local->output.failed;
}

/* A long batch is worth distance tables, but nobody knows how long one is until it ends. So each
 * time that the requests have doubled, the tables may grow to what takes about as long to build as
 * searching for those requests did. */
static void build_tables_if_due(struct local *local)
{
	enum {
		FIRST_DUE = 2048,
		BYTES_PER_REQUEST = 1024,
		MOST_BYTES = 16 << 20,
		FEWEST_WORDS = 1024
	};
	const uint64_t requests = ++local->requests;
	const bool has_doubled = (requests & (requests - 1)) == 0;
	if (has_doubled && requests >= FIRST_DUE && requests * BYTES_PER_REQUEST <= MOST_BYTES)
		catalog_build_tables(local->catalog, requests * BYTES_PER_REQUEST, FEWEST_WORDS,
		                     &local->workspace.budget);
}

static bool answer_line(struct local *local, struct text line)
{
	const struct context context = {.catalog = local->catalog,
	                                .workspace = &local->workspace,
	                                .max_rows = local->max_rows};
	local->workspace.budget = budget_lasting(0, &local->cancelled);
	build_tables_if_due(local);
	command_execute(&context, line, &local->reply);
	while (!reply_write(&local->reply, &local->output, CHUNK))
		if (!send_output(local))
			return false;
	return true;
}

static bool answer_next_read(struct local *local)
{
	struct buffer *input = line_reader_bytes(&local->input);
	if (!buffer_reserve(input, CHUNK))
		return false;
	const ssize_t got = read(local->fd, input->data + input->size, CHUNK);
	if (got <= 0)
		return got < 0 && errno == EINTR;
	input->size += (size_t)got;
	for (struct text line; line_reader_next(&local->input, false, &line);)
		if (!answer_line(local, line))
			return false;
	return send_output(local);
}

/* The thread that reads a player's keys must be the one that gets the signals. */
static void leave_signals_to_main(void)
{
	sigset_t all;
	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, NULL);
}

static void *serve_locally(void *argument)
{
	leave_signals_to_main();
	struct local *local = argument;
	while (answer_next_read(local))
		continue;
	close(local->fd);
	return NULL;
}

static void on_remark(enum remark kind, const char *text, void *context)
{
	const bool is_verbose = *(const bool *)context;
	const bool is_wanted = is_verbose ? kind == REMARK_READING || kind == REMARK_SUMMARY
	                                  : kind == REMARK_CHOICE && isatty(STDOUT_FILENO);
	if (kind == REMARK_WARNING)
		complain("warning: %s", text);
	else if (kind == REMARK_NAMES_KEPT && (is_verbose || isatty(STDOUT_FILENO)))
		complain("%s; if they are names, --capitalized skip leaves them out", text);
	else if (is_wanted)
		complain("%s", text);
}

static void end_thread(struct local *local)
{
	atomic_store(&local->cancelled, true);
	if (local->has_thread)
		pthread_join(local->thread, NULL);
	local->has_thread = false;
	atomic_store(&local->cancelled, false);
	buffer_free(&local->input.bytes);
	buffer_free(&local->output);
	local->input = (struct line_reader){0};
}

bool local_connect(struct local *local, int *fd, struct error *error)
{
	end_thread(local);
	int fds[2];
	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, fds) != 0)
		return error_set(error, ERROR_INTERNAL, "socketpair: %s", strerror(errno));
	*fd = fds[0];
	local->fd = fds[1];
	const int failure = pthread_create(&local->thread, NULL, serve_locally, local);
	local->has_thread = failure == 0;
	if (local->has_thread)
		return true;
	close(fds[0]);
	close(fds[1]);
	return error_set(error, ERROR_INTERNAL, "cannot start a thread: %s", strerror(failure));
}

struct local *local_load(const struct options *options, struct error *error)
{
	struct local *local = array_new(1, sizeof *local);
	if (!local) {
		(void)error_no_memory(error);
		return NULL;
	}
	/* The row limit guards against accidents, and --limit is no accident. */
	local->max_rows = question_get(&options->question, "limit") ? UINT64_MAX : DEFAULT_MAX_ROWS;
	if (question_get(&options->question, "only") && options->spec.lists[LIST_COMMON].count == 0)
		complain("--only-common does nothing here: every word is common until --common "
		         "LIST says which are");
	struct dictionary_spec spec = options->spec;
	spec.name = (char[]){"file"};
	spec.threads = process_cores();
	if (options->operation->keeps_to_its_words && !(options->toggles & TOGGLE_VERBOSE))
		for (size_t i = 0; i < COUNT_OF(spec.focus) && i < options->word_count; i++)
			spec.focus[i] = options->words[i];
	const struct observer observer = {on_remark, &(bool){options->toggles & TOGGLE_VERBOSE},
	                                  .omits_names = true};
	local->catalog = catalog_load(&(struct load_order){&spec, 1, .observer = &observer}, error);
	if (local->catalog)
		return local;
	free(local);
	return NULL;
}

void local_stop(struct local *local)
{
	if (!local)
		return;
	end_thread(local);
	workspace_free(&local->workspace);
	reply_free(&local->reply);
	catalog_release(local->catalog);
	free(local);
}
