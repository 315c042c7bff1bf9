/* These verbs concern the daemon and not its words. */
#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"
#include "ladder/base/version.h"

static bool run_ping(const struct call *call)
{
	pair_number(&call->reply->header, "protocol", PROTOCOL_VERSION);
	pair_text(&call->reply->header, "version", text_of(LADDERD_VERSION));
	return true;
}

static bool run_dicts(const struct call *call)
{
	const struct catalog *catalog = call->context->catalog;
	if (!budget_spend(&call->space->budget, catalog->count * UNITS_PER_PRINTED_ROW))
		return false;
	struct buffer *lines = &call->rows->text;
	for (size_t i = 0; i < catalog->count; i++) {
		const struct dictionary *dictionary = catalog->dictionaries[i];
		buffer_printf(lines, "name=%s", dictionary->name);
		pair_number(lines, "words", dictionary->graph->lexicon.words.count);
		pair_checksum(lines, "checksum", dictionary->checksum);
		pair_boolean(lines, "default", dictionary == catalog->default_dictionary);
		if (dictionary->longest < WORD_MAX_LETTERS)
			pair_number(lines, "longest", dictionary->longest);
		pair_checksum(lines, "rarities", dictionary->rarities);
		buffer_add_byte(lines, '\n');
	}
	return call_send_text(call);
}

static bool run_stats(const struct call *call)
{
	const struct context *context = call->context;
	if (context->write_stats)
		context->write_stats(&call->reply->header, context->host);
	pair_boolean(&call->reply->header, "tables-ready",
	             atomic_load(&context->catalog->tables_done));
	pair_number(&call->reply->header, "table-bytes", catalog_table_bytes(context->catalog));
	return true;
}

const struct command command_ping = {
	.verb = "PING",
	.usage = "",
	.summary = "the protocol and release versions",
	.run = run_ping,
};

const struct command command_dicts = {
	.verb = "DICTS",
	.usage = "",
	.summary = "the dictionaries being served",
	.cursor = &text_cursor,
	.run = run_dicts,
};

const struct command command_stats = {
	.verb = "STATS",
	.usage = "",
	.summary = "the daemon's counters and memory",
	.run = run_stats,
};

const struct command command_reload = {
	.verb = "RELOAD",
	.usage = "",
	.summary = "read the config and lists again",
	.outcome = OUTCOME_RELOAD,
};

const struct command command_quit = {
	.verb = "QUIT",
	.usage = "",
	.summary = "close the connection",
	.outcome = OUTCOME_QUIT,
};
