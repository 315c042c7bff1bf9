/* Chooses the dictionary and the ends. */
#include "modes.h"

#include "ctl/render/render.h"
#include "defaults.h"

static void prefer_family(struct connection *connection, struct question *question)
{
	struct ladder_reply reply;
	if (question->dictionary ||
	    !connection_try(connection, &(struct question){.verb = "DICTS"}, &reply))
		return;
	for (const char *row; ladder_next_row(connection->client, &row) > 0;)
		if (text_starts(text_of(row), "name=family "))
			question->dictionary = "family";
}

static enum status play_puzzle(struct connection *connection, struct question *question)
{
	struct answer answer = {connection, .question = question};
	enum status status = defaults_choose_puzzle(connection, question);
	if (status != STATUS_ANSWERED)
		return status;
	question_set(question, "limit", NULL);
	defaults_choose_dials(connection, question);
	if ((status = answer_fetch(&answer)) != STATUS_ANSWERED)
		return status;
	struct text row;
	if (!answer_row(&answer, &row)) {
		if (answer.was_cut)
			return connection_failure(connection);
		status = answer.reply.error ? STATUS_REFUSED : STATUS_NOTHING;
		(answer.reply.error ? explain_error : explain_no_puzzle)(&answer);
		return status;
	}
	struct row_ends words;
	const struct question ends = question_between(question, row, &words);
	return game_run(connection, &ends);
}

enum status play(struct connection *connection, struct question *question)
{
	prefer_family(connection, question);
	if (!question->words[0])
		return play_puzzle(connection, question);
	if (question->setting_count > 0) {
		complain("--%s does not go with --play BEGIN END",
		         flag_for_key(question->settings[0].key)->name);
		return STATUS_REFUSED;
	}
	question->verb = "LADDER";
	return game_run(connection, question);
}
