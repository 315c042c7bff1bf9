/* CHECK grades a player's move or whole attempt. */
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

/* Follows the attempt word by word, and reports its first fault. It reads on past the fault, since
 * a later entry that is no word is an error of the request. */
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

/* Writes the steps of the query's shortest ladder under `key`, or nothing if there is no ladder. */
static inline bool write_steps(const struct call *call, const char *key, struct query query)
{
	uint32_t steps;
	if (!dag_find_steps(&call->rows->dag, call->space, &query, &steps))
		return false;
	if (steps != NO_LADDER)
		pair_number(&call->reply->header, key, steps);
	return true;
}

/* Writes the steps to the goal from the attempt's first and last words. A player may use hidden
 * words but no hint can lead through them, so the steps without them are written too. */
static bool write_distances(const struct call *call, const struct attempt *attempt,
                            struct word_ref goal)
{
	if (goal.id == NO_WORD)
		return true;
	if (!write_steps(call, "par", (struct query){attempt->first, .end = goal}))
		return false;
	if (!write_steps(call, "left", (struct query){attempt->last, .end = goal}))
		return false;
	if (call->dictionary->hidden == 0)
		return true;
	if (!write_steps(call, "shown-par",
	                 (struct query){attempt->first, goal, .barred = TIER_HIDDEN}))
		return false;
	return write_steps(call, "shown-left",
	                   (struct query){attempt->last, goal, .barred = TIER_HIDDEN});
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
