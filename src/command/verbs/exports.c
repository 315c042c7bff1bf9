/* WORDS and EDGES. */
#include "command/call.h"
#include "ladder/engine/export.h"

#define EXPORT_USAGE "[dict] [length=N] [only=common]" PAGING_USAGE
#define EXPORT_OPTIONS (OPTION(LENGTH) | OPTION(ONLY) | OPTIONS_PAGING)

struct export_rows {
	struct export_cursor cursor;
	size_t neighbours; /* of the current word */
};

struct export_kind {
	struct cursor_type type;
	bool (*count)(const struct export_cursor *cursor, struct budget *budget, uint64_t *count);
	bool (*next)(struct export_cursor *cursor, struct budget *budget);
};

static bool run_export(const struct call *call, const struct export_kind *kind)
{
	struct export_rows *rows = reply_cursor(call->reply, &kind->type);
	if (!rows)
		return false;
	struct budget *budget = &call->space->budget;
	uint64_t count;
	rows->cursor = (struct export_cursor){
		call->graph, call_barred(call),
		.length = (size_t)option_number(call->options, OPTION_LENGTH, 0)};
	if (!kind->count(&rows->cursor, budget, &count) || !call_page(call, count))
		return false;
	pair_number(&call->reply->header, "count", count);
	for (uint64_t row = 0; call->reply->rows > 0 && row < call_offset(call); row++)
		if (!kind->next(&rows->cursor, budget))
			return false;
	return true;
}

static bool seek_word(void *state, uint64_t row, struct budget *budget)
{
	(void)row;
	struct export_rows *rows = state;
	if (!export_next_word(&rows->cursor, budget))
		return false;
	rows->neighbours = export_count_neighbours(rows->cursor.graph, rows->cursor.words[0],
	                                           rows->cursor.barred, budget);
	return true;
}

static void write_word(void *state, uint64_t row, struct buffer *out)
{
	(void)row;
	const struct export_rows *rows = state;
	const struct graph *graph = rows->cursor.graph;
	const word_id word = rows->cursor.words[0];
	buffer_add(out, graph_word(graph, word));
	buffer_add_byte(out, ' ');
	buffer_add_number(out, rows->neighbours);
	buffer_add_byte(out, ' ');
	buffer_add_number(out, graph_component_of(graph, word).index);
	buffer_add_string(out, graph->lexicon.tiers[word] & TIER_UNCOMMON ? " no " : " yes ");
	buffer_add_number(out, lexicon_rarity(&graph->lexicon, word));
	buffer_add_byte(out, '\n');
}

static bool run_words(const struct call *call)
{
	static const struct export_kind words = {
		{sizeof(struct export_rows), write_word, .seek = seek_word},
		export_count_words,
		export_next_word,
	};
	return run_export(call, &words);
}

const struct command command_words = {
	.verb = "WORDS",
	.usage = EXPORT_USAGE,
	.summary = "each word, with its neighbours, component, commonness and rarity",
	.extra = EXTRA_DICTIONARY,
	.options = EXPORT_OPTIONS,
	.run = run_words,
};

static bool seek_edge(void *state, uint64_t row, struct budget *budget)
{
	(void)row;
	return export_next_edge(&((struct export_rows *)state)->cursor, budget);
}

static void write_edge(void *state, uint64_t row, struct buffer *out)
{
	(void)row;
	const struct export_cursor *cursor = &((const struct export_rows *)state)->cursor;
	for (size_t i = 0; i < 2; i++) {
		buffer_add(out, graph_word(cursor->graph, cursor->words[i]));
		buffer_add_byte(out, i == 0 ? ' ' : '\n');
	}
}

static bool run_edges(const struct call *call)
{
	static const struct export_kind edges = {
		{sizeof(struct export_rows), write_edge, .seek = seek_edge},
		export_count_edges,
		export_next_edge,
	};
	return run_export(call, &edges);
}

const struct command command_edges = {
	.verb = "EDGES",
	.usage = EXPORT_USAGE,
	.summary = "each pair of words that are one move apart",
	.extra = EXTRA_DICTIONARY,
	.options = EXPORT_OPTIONS,
	.run = run_edges,
};
