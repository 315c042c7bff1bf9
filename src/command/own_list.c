#include "request.h"

#include <pthread.h>

/* Only its spelling and longest are used. */
static struct spelling default_spelling;
static const struct dictionary with_default_keys = {.spelling = &default_spelling,
                                                    .longest = WORD_MAX_LETTERS};

static void learn_spelling(void)
{

	struct error none; /* only an alphabet can fail */
	spelling_init(&default_spelling, &(struct spelling_rules){0}, &none);
}

static bool fill_draft(const struct call *call, struct lexicon_draft *draft)
{
	const size_t count = option_items(call->options, OPTION_WORDS);
	if (!budget_spend(&call->space->budget, count * UNITS_PER_INDEXED_WORD))
		return false;
	struct text rest = option_text(call->options, OPTION_WORDS);
	for (size_t i = 0; i < count; i++) {
		struct text raw = text_of("");
		struct word word;
		text_cut(&rest, ',', &raw);
		if (!call_spell(call, raw, &word))
			return false;
		if (!length_buckets_add(&draft->words, &word))
			return false;
	}
	if (!length_buckets_settle(&draft->words))
		return false;
	return lexicon_draft_seal(draft);
}

bool own_list_open(struct call *call)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, learn_spelling);
	call->dictionary = &with_default_keys;
	struct lexicon_draft draft = {0};
	if (fill_draft(call, &draft))
		call->rows->own_graph = graph_build(&draft, MOVE_CHANGE);
	lexicon_draft_free(&draft);
	call->graph = call->rows->own_graph;
	return call->graph != NULL;
}
