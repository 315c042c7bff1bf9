#include "command/rows.h"

static bool run_neighbours(const struct call *call)
{
	struct word storage;
	struct word_ref word;
	struct word_rows *rows = word_rows_open(call, 1);
	if (!rows || !call_word(call, call->arguments[0], &storage, &word) ||
	    !neighbours_list(call->space, word, call_barred(call), &rows->words))
		return false;
	pair_number(&call->reply->header, "count", rows->words.count);
	pair_boolean(&call->reply->header, "listed", word.id != NO_WORD);
	return call_page(call, rows->words.count);
}

const struct command command_neighbours = {
	.verb = "NEIGHBOURS",
	.alias = "NEIGHBORS",
	.usage = "word [dict] [only=common]" PAGING_USAGE,
	.summary = "the listed words one move away",
	.words = 1,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION(ONLY),
	.run = run_neighbours,
};
