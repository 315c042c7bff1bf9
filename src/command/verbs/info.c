/* INFO gives a dictionary's figures, whole and by word length. */
#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"
#include "ladder/engine/graph_stats.h"

static void write_figures(struct buffer *out, const struct graph *graph,
                          const struct figures *figures)
{
	pair_number(out, "edges", figures->edges);
	pair_number(out, "components", figures->components);
	pair_number(out, "isolated", figures->isolated);
	pair_number(out, "largest", figures->largest);
	pair_number(out, "diameter", figures->diameter);
	if ((graph->lexicon.tiers[figures->from] | graph->lexicon.tiers[figures->to]) & TIER_HIDDEN)
		return;
	pair_text(out, "from", graph_word(graph, figures->from));
	pair_text(out, "to", graph_word(graph, figures->to));
}

static bool run_info(const struct call *call)
{
	const struct graph_stats *stats = graph_stats_get(call->space);
	if (!stats)
		return false;
	const struct dictionary *dictionary = call->dictionary;
	struct buffer *header = &call->reply->header;
	pair_number(header, "words", stats->whole.words);
	pair_number(header, "common", dictionary->common);
	pair_number(header, "hidden", dictionary->hidden);
	pair_number(header, "skipped", dictionary->skipped);
	pair_number(header, "duplicates", dictionary->duplicates);
	pair_checksum(header, "checksum", dictionary->checksum);
	write_figures(header, call->graph, &stats->whole);
	pair_number(header, "everyday", dictionary->everyday);
	if (dictionary->longest < WORD_MAX_LETTERS)
		pair_number(header, "longest", dictionary->longest);
	pair_checksum(header, "rarities", dictionary->rarities);

	struct buffer *lines = &call->rows->text;
	for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
		const struct figures *figures = &stats->by_length[length];
		if (figures->words == 0)
			continue;
		buffer_add_string(lines, "length=");
		buffer_add_number(lines, length);
		pair_number(lines, "words", figures->words);
		write_figures(lines, call->graph, figures);
		buffer_add_byte(lines, '\n');
	}
	return call_send_text(call);
}

const struct command command_info = {
	.verb = "INFO",
	.usage = "[dict]",
	.summary = "a dictionary's figures, whole and by word length",
	.extra = EXTRA_DICTIONARY,
	.shares_work = true,
	.cursor = &text_cursor,
	.run = run_info,
};
