#include "call.h"

#include "ladder/base/utf8.h"

#include <inttypes.h>

bool call_refuse_long_word(const struct call *call)
{
	return error_set(call->error, ERROR_BAD_WORD, "a word has at most %d letters and %d bytes",
	                 WORD_MAX_LETTERS, WORD_MAX_BYTES);
}

bool call_spell(const struct call *call, struct text raw, struct word *word)
{
	if (!budget_spend(&call->space->budget, raw.size * UNITS_PER_SPELLED_BYTE))
		return false;
	const enum spelling_verdict verdict = spelling_apply(call->dictionary->spelling, raw, word);
	if (verdict == SPELLING_TOO_LONG)
		return call_refuse_long_word(call);
	if (verdict != SPELLING_WORD)
		return error_set(call->error, ERROR_BAD_WORD,
		                 "\"%s\" is not a word in this dictionary's alphabet",
		                 excerpt_of(raw).string);
	if (word->letters > call->dictionary->longest)
		return error_set(
			call->error, ERROR_BAD_WORD,
			"\"%s\" has %zu letters, and this dictionary has longest set to %zu",
			excerpt_of(raw).string, word->letters, call->dictionary->longest);
	return true;
}

bool call_word(const struct call *call, struct text raw, struct word *storage,
               struct word_ref *word)
{
	/* A listed word is canonical, and most words come so. Looking them up before spelling them
	 * saves 3% of a query's instructions. */
	const bool may_change = call->dictionary->spelling->replacements.from.count > 0;
	const word_id id = may_change ? NO_WORD : word_table_find(&call->graph->lexicon.words, raw);
	if (id != NO_WORD) {
		*word = graph_word_ref(call->graph, id);
		return budget_spend(&call->space->budget, raw.size * UNITS_PER_LISTED_BYTE);
	}
	if (!call_spell(call, raw, storage))
		return false;
	*word = (struct word_ref){word_text(storage), NO_WORD};
	if (may_change || !text_equal(word->text, raw))
		word->id = word_table_find(&call->graph->lexicon.words, word->text);
	return true;
}

bool call_read_avoided(const struct call *call)
{
	for (struct text rest = option_text(call->options, OPTION_AVOID), raw;
	     text_cut(&rest, ',', &raw);) {
		struct word storage;
		struct word_ref word;
		if (!call_word(call, raw, &storage, &word))
			return false;
		if (word.id != NO_WORD && !id_list_add(&call->rows->avoided, word.id))
			return false;
	}
	return true;
}

bool call_try_page(const struct call *call, uint64_t available)
{
	const uint64_t limit = option_number(call->options, OPTION_LIMIT, UINT64_MAX);
	call->reply->position = call_offset(call);
	call->reply->rows = MIN(available, limit);
	return call->reply->rows <= call->context->max_rows;
}

bool call_refuse_page(const struct call *call)
{
	return error_set(call->error, ERROR_TOO_MANY,
	                 "a reply holds at most %" PRIu64 " rows, so page with limit= and offset=",
	                 call->context->max_rows);
}

bool call_page(const struct call *call, uint64_t total)
{
	if (call_try_page(call, total > call_offset(call) ? total - call_offset(call) : 0))
		return true;
	call_refuse_page(call);
	error_append(call->error, "; the total is %" PRIu64, total);
	return false;
}

bool call_send_text(const struct call *call)
{
	call->reply->rows = text_count(buffer_text(&call->rows->text), '\n');
	return !call->rows->text.failed;
}
