/* NEIGHBOURS lists the words that are one move from a word. */
#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"

/* Removes the hidden words, and returns how many there were. */
static size_t drop_hidden(const struct lexicon *lexicon, struct id_list *words)
{
	const size_t count = words->count;
	words->count = 0;
	for (size_t i = 0; i < count; i++)
		if (!(lexicon->tiers[words->ids[i]] & TIER_HIDDEN))
			words->ids[words->count++] = words->ids[i];
	return count - words->count;
}

static bool run_neighbours(const struct call *call)
{
	struct word storage;
	struct word_ref word;
	struct id_list *neighbours = &call->rows->ids;
	if (!call_word(call, call->arguments[0], &storage, &word))
		return false;
	if (!neighbours_list(call->space, word, call_barred(call) & ~(unsigned)TIER_HIDDEN,
	                     neighbours))
		return false;
	const size_t hidden = drop_hidden(&call->graph->lexicon, neighbours);
	pair_number(&call->reply->header, "count", neighbours->count);
	pair_boolean(&call->reply->header, "listed", word.id != NO_WORD);
	if (word.id != NO_WORD)
		pair_boolean(&call->reply->header, "common",
		             call->graph->lexicon.tiers[word.id] == 0);
	if (hidden > 0)
		pair_number(&call->reply->header, "hidden", hidden);
	return call_page(call, neighbours->count);
}

const struct command command_neighbours = {
	.verb = "NEIGHBOURS",
	.alias = "NEIGHBORS",
	.usage = "word [dict] [only=common]" PAGING_USAGE,
	.summary = "the listed words one move away",
	.words = 1,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION(ONLY),
	.cursor = &words_cursor,
	.run = run_neighbours,
};
