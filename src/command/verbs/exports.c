/* WORDS and EDGES list a dictionary's words, and its pairs of neighbours. */
#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"
#include "ladder/engine/export.h"

#define EXPORT_USAGE "[dict] [length=N] [only=common]" PAGING_USAGE
#define EXPORT_OPTIONS (OPTION(LENGTH) | OPTION(ONLY) | OPTIONS_PAGING)

static bool run_export(const struct call *call,
                       bool (*count_rows)(const struct export_cursor *, struct budget *,
                                          uint64_t *),
                       bool (*next)(struct export_cursor *, struct budget *))
{
	struct budget *budget = &call->space->budget;
	struct export_cursor *export = &call->rows->export;
	*export = (struct export_cursor){
		call->graph, call_barred(call),
		.length = (size_t)option_number(call->options, OPTION_LENGTH, 0)};
	uint64_t count;
	if (!count_rows(export, budget, &count))
		return false;
	if (!call_page(call, count))
		return false;
	pair_number(&call->reply->header, "count", count);
	for (uint64_t row = 0; call->reply->rows > 0 && row < call_offset(call); row++)
		if (!next(export, budget))
			return false;
	return true;
}

/* Finds the next word, and leaves the number of its neighbours in `at`. */
static bool seek_word(struct rows *rows, uint64_t row, struct budget *budget)
{
	(void)row;
	if (!export_next_word(&rows->export, budget))
		return false;
	rows->at = export_count_neighbours(rows->export.graph, rows->export.words[0],
	                                   rows->export.barred, budget);
	return true;
}

static void write_word(struct rows *rows, uint64_t row, struct buffer *out)
{
	(void)row;
	const struct graph *graph = rows->export.graph;
	const word_id word = rows->export.words[0];
	buffer_add(out, graph_word(graph, word));
	buffer_add_byte(out, ' ');
	buffer_add_number(out, rows->at);
	buffer_add_byte(out, ' ');
	buffer_add_number(out, graph_component_of(graph, word).index);
	buffer_add_string(out, graph->lexicon.tiers[word] & TIER_UNCOMMON ? " no " : " yes ");
	buffer_add_number(out, lexicon_rarity(&graph->lexicon, word));
	buffer_add_byte(out, '\n');
}

static bool run_words(const struct call *call)
{
	return run_export(call, export_count_words, export_next_word);
}

const struct command command_words = {
	.verb = "WORDS",
	.usage = EXPORT_USAGE,
	.summary = "each word, with its neighbours, component, commonness and rarity",
	.extra = EXTRA_DICTIONARY,
	.options = EXPORT_OPTIONS,
	.cursor = &(const struct cursor){write_word, .seek = seek_word},
	.run = run_words,
};

static bool seek_edge(struct rows *rows, uint64_t row, struct budget *budget)
{
	(void)row;
	return export_next_edge(&rows->export, budget);
}

static void write_edge(struct rows *rows, uint64_t row, struct buffer *out)
{
	(void)row;
	const struct export_cursor *cursor = &rows->export;
	for (size_t i = 0; i < 2; i++) {
		buffer_add(out, graph_word(cursor->graph, cursor->words[i]));
		buffer_add_byte(out, i == 0 ? ' ' : '\n');
	}
}

static bool run_edges(const struct call *call)
{
	return run_export(call, export_count_edges, export_next_edge);
}

const struct command command_edges = {
	.verb = "EDGES",
	.usage = EXPORT_USAGE,
	.summary = "each pair of words that are one move apart",
	.extra = EXTRA_DICTIONARY,
	.options = EXPORT_OPTIONS,
	.cursor = &(const struct cursor){write_edge, .seek = seek_edge},
	.run = run_edges,
};
