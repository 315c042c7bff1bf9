#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"

struct attempt {
	struct word first_word, recent_words[2];
	struct word_ref first, last;
	size_t words;
	bool valid;
};

static void reject(const struct call *call, size_t at, struct word_ref word, const char *reason)
{
	struct buffer *header = &call->reply->header;
	pair_boolean(header, "valid", false);
	pair_number(header, "at", at);
	pair_text(header, "word", word.text);
	pair_text(header, "reason", text_of(reason));
}

/* Reads on past a fault, since a later entry that is no word is an error of the request. */
static bool follow(const struct call *call, struct attempt *attempt)
{
	struct text rest = call->arguments[0];
	if (text_ends(rest, ","))
		return error_set(call->error, ERROR_BAD_WORD,
		                 "a word is missing after the last comma");
	attempt->valid = true;
	attempt->words = 0;
	for (struct text raw; text_cut(&rest, ',', &raw); attempt->words++) {
		const size_t index = attempt->words;
		struct word_ref word;
		if (!call_word(call, raw,
		               index == 0 ? &attempt->first_word
		                          : &attempt->recent_words[index % 2],
		               &word))
			return false;
		if (index == 0) {
			attempt->first = word;
		} else if (attempt->valid) {
			const bool is_move =
				moves_connect(call->graph->moves, attempt->last.text, word.text);
			attempt->valid = is_move && word.id != NO_WORD;
			if (!attempt->valid)
				reject(call, index + 1, word,
				       is_move ? "not-listed" : "not-a-move");
		}
		attempt->last = word;
	}
	return attempt->words > 0;
}

/* A player may use hidden words, but no hint can lead through them. */
static bool write_distances(const struct call *call, const struct attempt *attempt,
                            struct word_ref goal)
{
	static const char *const keys[] = {"par", "left", "shown-par", "shown-left"};
	struct ladder_dag *dag = &call->rows->dag;
	const size_t count = call->dictionary->hidden > 0 ? 4 : 2;
	for (size_t i = 0; goal.id != NO_WORD && i < count; i++) {
		const struct query query = {i % 2 ? attempt->last : attempt->first, goal,
		                            .barred = i < 2 ? 0 : TIER_HIDDEN};
		if (!dag_find(dag, call->space, &query))
			return false;
		if (dag->node_count > 0)
			pair_number(&call->reply->header, keys[i], dag->steps);
	}
	return true;
}

static bool run_check(const struct call *call)
{
	struct attempt attempt;
	if (!follow(call, &attempt))
		return false;
	struct word storage;
	struct word_ref goal = attempt.last;
	if (option_given(call->options, OPTION_TO) &&
	    !call_word(call, option_text(call->options, OPTION_TO), &storage, &goal))
		return false;
	if (!attempt.valid)
		return true;
	pair_boolean(&call->reply->header, "valid", true);
	pair_number(&call->reply->header, "steps", attempt.words - 1);
	return write_distances(call, &attempt, goal);
}

const struct command command_check = {
	.verb = "CHECK",
	.usage = "w,w,... [dict] [to=word]",
	.summary = "grade a move or a whole attempt",
	.words = 1,
	.extra = EXTRA_DICTIONARY,
	.options = OPTION(TO),
	.run = run_check,
};
