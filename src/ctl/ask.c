#include "ask.h"

#include "answer.h"
#include "connection.h"
#include "question.h"

uint64_t ask_distance(const struct answer *answer, const char *from, const char *to)
{
	const char *const ends[] = {from, to};
	struct ladder_reply reply;
	/* CHECK needs only its goal to be listed, so each end is tried as the goal. */
	for (size_t goal = 2; goal-- > 0;) {
		struct question check =
			question_beside(answer->question, "CHECK", ends[!goal], NULL);
		question_set(&check, "to", ends[goal]);
		if (!connection_try(answer->connection, &check, &reply))
			break;
		const uint64_t par = reply_number_or(&reply, "par", UNKNOWN);
		if (par != UNKNOWN)
			return par;
	}
	return UNKNOWN;
}

bool ask_spelling(const struct answer *answer, const char *word, struct row_ends *spelled)
{
	/* The ladder from a word to itself is that word as the dictionary spells it. */
	struct question question = question_beside(answer->question, "LADDER", word, word);
	struct answer ladder = {answer->connection, .question = &question};
	struct text row;
	question_set(&question, "end", "any");
	if (!connection_try(answer->connection, &question, &ladder.reply))
		return false;
	if (!answer_row(&ladder, &row))
		return false;
	question_between(&question, row, spelled);
	return true;
}

enum listing ask_about_word(const struct answer *answer, const char *word)
{
	struct question question = question_beside(answer->question, "NEIGHBOURS", word, NULL);
	struct answer about = {answer->connection, .question = &question};
	question_set(&question, "limit", "0");
	if (!connection_try(answer->connection, &question, &about.reply))
		return WORD_LISTED;
	if (strcmp(answer_value(&about, "listed"), "no") == 0)
		return WORD_UNLISTED;
	return strcmp(answer_value(&about, "common"), "yes") == 0 ? WORD_COMMON : WORD_LISTED;
}

uint64_t ask_number(const struct answer *answer, struct question question, const char *key)
{
	struct ladder_reply reply;
	question_set(&question, "limit", "0");
	if (!connection_try(answer->connection, &question, &reply))
		return UNKNOWN;
	return reply_number_or(&reply, key, UNKNOWN);
}
