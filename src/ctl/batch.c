/* Whatever one read brings is sent at once, and answered before the next read. That pipelines a
 * file, and still serves a program that writes one line and waits. */
#include "modes.h"

#include "ctl/render/render.h"
#include "fields.h"
#include "ladder/command/command.h"
#include "ladder/command/line_reader.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024 };

struct entry {
	struct question question;
	bool is_blank;
	enum error_code fault; /* why it was not sent */
	struct buffer message;
};

struct batch {
	struct connection *connection;
	const struct question *common; /* all but the words */
	struct entry *entries;
	size_t count;
	size_t capacity;
	enum status worst;
	struct buffer sheet; /* the rows of a worksheet */
};

static void print_field(const char *text, char end)
{
	char escaped[ERROR_TEXT_BYTES];
	utf8_escape(escaped, sizeof escaped, text_of(text ? text : ""));
	fputs_unlocked(escaped, stdout);
	putchar_unlocked(end);
}

static void print_line(struct answer *answer)
{
	const size_t words = operation_words(answer_options(answer)->operation);
	for (size_t i = 0; i < words; i++)
		print_field(answer->question->words[i], '\t');
	if (answer->reply.error) {
		printf("error\t%s\t", answer->reply.error);
		print_field(answer->reply.message, '\n');
		return;
	}
	if (words == 2)
		print_field(*answer_value(answer, "steps") ? answer_value(answer, "steps") : "-",
		            '\t');
	printf("%s\t", answer_value(answer, "count"));
	struct text row;
	for (bool first = true; answer_row(answer, &row); first = false) {
		if (!first)
			putchar_unlocked(' ');
		print_text(row);
	}
	putchar_unlocked('\n');
}

static void refuse(struct entry *entry, const struct error *error)
{
	entry->fault = error->code;
	buffer_add(&entry->message, (struct text){error->text, strlen(error->text) + 1});
}

static bool read_line(const struct batch *batch, struct entry *entry, char *line, size_t size,
                      struct error *error)
{
	struct fields fields;
	if (size > REQUEST_MAX_BYTES)
		return error_set(error, ERROR_TOO_LONG, "a line has at most %d bytes",
		                 REQUEST_MAX_BYTES);
	if (!fields_cut(&fields, line, size, error))
		return false;
	entry->is_blank = fields.count == 0;
	if (entry->is_blank)
		return true;
	return options_add_words(batch->connection->options, &entry->question, fields.words,
	                         fields.count, error);
}

static bool add_entry(struct batch *batch, char *line, size_t size)
{
	if (!ARRAY_RESERVE(batch->entries, batch->capacity, batch->count + 1))
		return false;
	struct entry *entry = &batch->entries[batch->count++];
	struct error error;
	*entry = (struct entry){.question = *batch->common};
	if (!read_line(batch, entry, line, size, &error))
		refuse(entry, &error);
	return true;
}

static void send_from(struct batch *batch, size_t first)
{
	struct error error;
	for (struct entry *entry = batch->entries + first; entry < batch->entries + batch->count;
	     entry++)
		if (entry->fault == ERROR_NONE && !entry->is_blank &&
		    !question_send(&entry->question, batch->connection->client, &error))
			refuse(entry, &error);
}

static bool receive(struct batch *batch, size_t index, struct ladder_reply *reply)
{
	const struct entry *entry = &batch->entries[index];
	if (entry->fault != ERROR_NONE) {
		*reply = (struct ladder_reply){.error = error_name(entry->fault),
		                               .message = buffer_text(&entry->message).data};
		return true;
	}
	if (ladder_receive(batch->connection->client, reply) == 0)
		return true;
	if (!connection_reconnect(batch->connection))
		return false;
	send_from(batch, index);
	if (entry->fault != ERROR_NONE)
		return false;
	return ladder_receive(batch->connection->client, reply) == 0;
}

static enum status answer_entry(struct batch *batch, size_t index)
{
	const struct options *options = batch->connection->options;
	if (batch->entries[index].is_blank) {
		fputs_unlocked(options->toggles & (TOGGLE_JSON | TOGGLE_WORKSHEET) ? "" : "\n",
		               stdout);
		return STATUS_ANSWERED;
	}
	struct answer answer = {batch->connection, .question = &batch->entries[index].question};
	if (!receive(batch, index, &answer.reply))
		return connection_failure(batch->connection);

	if (options->toggles & TOGGLE_JSON)
		render_json(&answer);
	else if (options->toggles & TOGGLE_WORKSHEET)
		worksheet_add(&batch->sheet, &answer);
	else
		print_line(&answer);
	if (answer.was_cut)
		return connection_failure(batch->connection);
	return answer_status(&answer);
}

static void answer_entries(struct batch *batch)
{
	if (batch->count > 0)
		send_from(batch, 0);
	for (size_t i = 0; i < batch->count; i++) {
		if (batch->worst < STATUS_UNREACHABLE) {
			const enum status status = answer_entry(batch, i);
			batch->worst = MAX(batch->worst, status);
		}
		buffer_free(&batch->entries[i].message);
	}
	batch->count = 0;
}

/* Answers the lines that have come. Returns 0 or an errno. */
static int answer_lines(struct batch *batch, struct line_reader *input, bool is_complete)
{
	bool ok = true;
	for (struct text line; ok && line_reader_next(input, is_complete, &line);)
		ok = add_entry(batch, input->bytes.data + (line.data - input->bytes.data),
		               line.size);
	answer_entries(batch);
	return ok ? 0 : ENOMEM;
}

enum status batch_run(struct connection *connection, const struct question *common)
{
	struct batch batch = {.connection = connection, .common = common};
	struct line_reader input = {0};
	int failure = 0;
	bool after_cr = false;
	for (ssize_t got = 1;
	     got != 0 && failure == 0 && batch.worst < STATUS_UNREACHABLE && fflush(stdout) == 0;) {
		struct buffer *bytes = line_reader_bytes(&input);
		got = -1;
		if (buffer_reserve(bytes, READ_SIZE + 1))
			got = read(STDIN_FILENO, bytes->data + bytes->size, READ_SIZE);
		if (got < 0) {
			failure = errno == EINTR ? 0 : errno;
			continue;
		}
		bytes->size +=
			text_unify_line_ends(bytes->data + bytes->size, (size_t)got, &after_cr);
		failure = answer_lines(&batch, &input, got == 0);
	}
	if (failure != 0)
		complain("standard input: %s", strerror(failure));
	else if (batch.worst < STATUS_UNREACHABLE)
		worksheet_print(connection->options, buffer_text(&batch.sheet));
	buffer_free(&batch.sheet);
	buffer_free(&input.bytes);
	free(batch.entries);
	return failure != 0 && batch.worst < STATUS_REFUSED ? STATUS_REFUSED : batch.worst;
}
