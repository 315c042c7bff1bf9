/* A batch sends at once all the lines that one read brings, and answers them before the next read.
 * That pipelines a file, and still serves a program that writes one line and waits. */
#include "batch.h"

#include "answer.h"
#include "connection.h"
#include "ctl/render/render.h"
#include "ctl/render/style.h"
#include "flags.h"
#include "ladder/command/command.h"
#include "ladder/command/line_reader.h"
#include "ladder/wordlist/csv_row.h"
#include "operation.h"
#include "options.h"
#include "question.h"
#include "status.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
	READ_SIZE = 64 * 1024,
	/* This is one more than any row may have, so that a row with too many is noticed. */
	MAX_FIELDS = 4,
};

#define BOM "\ufeff"

struct entry {
	struct question question;
	bool is_blank;
	/* This says why the question was not sent, or is ERROR_NONE. */
	enum error_code fault;
	struct buffer message;
};

struct batch {
	struct connection *connection;
	/* Each entry's question is this one with its own words. */
	const struct question *common;
	struct entry *entries;
	size_t count;
	size_t capacity;
	enum status worst;
	struct csv_row row;
	/* The rows of a worksheet gather here until the input ends. */
	struct buffer sheet;
};

static void print_field(const char *text, char end)
{
	char escaped[ERROR_TEXT_BYTES];
	utf8_escape(escaped, sizeof escaped, text_of(text ? text : ""));
	fputs_unlocked(escaped, stdout);
	putchar_unlocked(end);
}

/* Prints a field so that no spreadsheet runs it. A spreadsheet takes the quotes off a cell, and
 * runs it if it then begins like a formula. */
static void print_field_as_text(const char *text, char end)
{
	if (text && strspn(text + strspn(text, "\" "), "=+-@") > 0)
		putchar_unlocked('\'');
	print_field(text, end);
}

static void print_error_line(const struct answer *answer, size_t words)
{
	for (size_t i = 0; i < words; i++)
		print_field_as_text(answer->question->words[i], '\t');
	printf("error\t%s\t", answer->reply.error);
	print_field_as_text(answer->reply.message, '\n');
}

static void print_line(struct answer *answer)
{
	const size_t words = operation_words(answer_options(answer)->operation);
	if (answer->reply.error) {
		print_error_line(answer, words);
		return;
	}
	for (size_t i = 0; i < words; i++)
		print_field(answer->question->words[i], '\t');
	if (words == 2)
		print_field(*answer_value(answer, "steps") ? answer_value(answer, "steps") : "-",
		            '\t');
	print_count(answer);
	putchar_unlocked('\t');
	struct text row;
	for (bool first = true; answer_row(answer, &row); first = false) {
		if (!first)
			putchar_unlocked(' ');
		print_text(row);
	}
	putchar_unlocked('\n');
}

static void refuse_entry(struct entry *entry, const struct error *error)
{
	entry->fault = error->code;
	buffer_add(&entry->message, (struct text){error->text, strlen(error->text) + 1});
}

/* Returns a row's delimiter, which is its first comma or semicolon outside quotes. A blank needs to
 * be the delimiter only where it stands between quoted words. */
static char delimiter_of(struct text text)
{
	const bool has_quotes = text_has(text, '"');
	char delimiter = ',';
	bool is_quoted = false;
	for (size_t i = 0; i < text.size && (is_quoted || text.data[i] != '\n'); i++) {
		if (text.data[i] == '"')
			is_quoted = !is_quoted;
		if (!is_quoted && (text.data[i] == ',' || text.data[i] == ';'))
			return text.data[i];
		if (has_quotes && !is_quoted && isblank((uint8_t)text.data[i]) && delimiter != '\t')
			delimiter = text.data[i];
	}
	return delimiter;
}

/* Lists the words of a row's cells. Blanks divide words too, unless the row has quotes. */
static bool list_words(const struct csv_row *row, char delimiter, struct text words[MAX_FIELDS],
                       size_t *count, struct error *error)
{
	const char *const blanks = text_has(row->text, '"') ? "" : " \t";
	bool has_gap = false;
	if (row->text.size > REQUEST_MAX_BYTES)
		return error_set(error, ERROR_TOO_LONG, "a line has at most %d bytes",
		                 REQUEST_MAX_BYTES);
	if (text_has(row->text, '\0'))
		return error_set(error, ERROR_BAD_REQUEST, "a NUL byte; save the lines as UTF-8");
	for (size_t i = 0; i < row->count; i++) {
		const size_t known = *count;
		for (struct text rest = row->cells[i];
		     *count < MAX_FIELDS && text_token(&rest, blanks, &words[*count]);)
			++*count;
		if (has_gap && *count > known)
			return error_set(error, ERROR_BAD_REQUEST, "a cell before a word is empty");
		if (*count == known && !isblank((uint8_t)delimiter))
			has_gap = true;
	}
	return true;
}

/* Gives the entry the words of the current row. They are no longer than the row, so they are stored
 * as strings at `place`, where it stood. */
static bool fill_entry(const struct batch *batch, struct entry *entry, char delimiter, char *place,
                       struct error *error)
{
	struct text words[MAX_FIELDS];
	char *strings[MAX_FIELDS];
	size_t count = 0;
	if (!list_words(&batch->row, delimiter, words, &count, error))
		return false;
	for (size_t i = 0; i < count; i++) {
		strings[i] = memmove(place, words[i].data, words[i].size);
		place[words[i].size] = '\0';
		place += words[i].size + 1;
	}
	entry->is_blank = count == 0;
	if (entry->is_blank)
		return true;
	return options_add_words(batch->connection->options, &entry->question, strings, count,
	                         error);
}

static void send_from(struct batch *batch, size_t first)
{
	struct error error;
	for (struct entry *entry = batch->entries + first; entry < batch->entries + batch->count;
	     entry++)
		if (entry->fault == ERROR_NONE && !entry->is_blank &&
		    !question_send(&entry->question, batch->connection->client, &error))
			refuse_entry(entry, &error);
}

static bool receive_reply(struct batch *batch, size_t index, struct ladder_reply *reply)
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
		if (!(options->toggles & (TOGGLE_JSON | TOGGLE_WORKSHEET)))
			putchar_unlocked('\n');
		return STATUS_ANSWERED;
	}
	struct answer answer = {batch->connection, .question = &batch->entries[index].question};
	if (!receive_reply(batch, index, &answer.reply))
		return connection_failure(batch->connection);

	char message[ERROR_TEXT_BYTES];
	if (answer_knows_no_dictionary(&answer) &&
	    answer.question->dictionary != batch->common->dictionary) {
		snprintf(message, sizeof message,
		         "no dictionary \"%s\"; %s, and a further field names a dictionary",
		         excerpt_of(text_of(answer.question->dictionary)).string,
		         options_words_taken(options).string);
		answer.reply.message = message;
	}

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

/* Reads the row that begins with `line`. A quoted cell may run on over the whole lines that follow.
 * Returns false if it is still open where they end, and more may come. */
static bool read_batch_row(struct csv_row *row, const struct line_reader *input, struct text line,
                           bool is_complete, char *delimiter)
{
	struct text lines = line;
	const bool may_run_on = !input->discarding && line.size <= REQUEST_MAX_BYTES;
	if (may_run_on && text_has(line, '"')) {
		const size_t left = input->bytes.size - (size_t)(line.data - input->bytes.data);
		lines.size = MIN(left, REQUEST_MAX_BYTES + 1);
		while ((!is_complete || lines.size < left) && !text_ends(lines, "\n"))
			lines.size--;
		if (left > REQUEST_MAX_BYTES)
			is_complete = true;
	}
	*delimiter = delimiter_of(lines);
	if (csv_row_read(row, lines, *delimiter))
		return true;
	csv_row_read_plainly(row, line, *delimiter);
	return is_complete || !may_run_on;
}

/* Makes an entry of each row that has come. Returns false when out of memory. */
static bool add_entries(struct batch *batch, struct line_reader *input, bool is_complete)
{
	for (struct text line; line_reader_next(input, is_complete, &line);) {
		const size_t start = (size_t)(line.data - input->bytes.data);
		char delimiter;
		if (text_starts(line, BOM))
			line = text_skip(line, strlen(BOM));
		if (!read_batch_row(&batch->row, input, line, is_complete, &delimiter)) {
			input->taken = start;
			break;
		}
		input->taken =
			MIN(input->taken + batch->row.text.size - line.size, input->bytes.size);
		if (batch->row.unquoted.failed)
			return false;
		if (!ARRAY_RESERVE(batch->entries, batch->capacity, batch->count + 1))
			return false;
		struct entry *entry = &batch->entries[batch->count++];
		struct error error;
		*entry = (struct entry){.question = *batch->common};
		if (!fill_entry(batch, entry, delimiter, input->bytes.data + start, &error))
			refuse_entry(entry, &error);
	}
	return true;
}

enum status batch_run(struct connection *connection, const struct question *common)
{
	struct batch batch = {.connection = connection, .common = common};
	struct line_reader input = {0};
	int failure = 0;
	bool after_cr = false;
	for (ssize_t got = 1; got != 0 && failure == 0 && batch.worst < STATUS_UNREACHABLE;) {
		if (fflush(stdout) != 0)
			break;
		struct buffer *bytes = line_reader_bytes(&input);
		got = -1;
		if (buffer_reserve(bytes, READ_SIZE + 1))
			got = read(STDIN_FILENO, bytes->data + bytes->size, READ_SIZE);
		if (got < 0) {
			if (errno != EINTR)
				failure = errno;
			continue;
		}
		bytes->size +=
			text_unify_line_ends(bytes->data + bytes->size, (size_t)got, &after_cr);
		if (!add_entries(&batch, &input, got == 0))
			failure = ENOMEM;
		answer_entries(&batch);
	}
	if (failure != 0)
		complain("standard input: %s", strerror(failure));
	else if (batch.worst < STATUS_UNREACHABLE)
		worksheet_print(&(struct answer){connection, .question = common},
		                buffer_text(&batch.sheet));
	buffer_free(&batch.sheet);
	buffer_free(&batch.row.unquoted);
	buffer_free(&input.bytes);
	free(batch.entries);
	if (failure != 0 && batch.worst < STATUS_REFUSED)
		return STATUS_REFUSED;
	return batch.worst;
}
