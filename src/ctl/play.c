/* Chooses the dictionary and the ends. */
#include "play.h"

#include "ctl/render/renderers.h"
#include "defaults.h"
#include "game.h"

static void prefer_family(struct connection *connection, struct request *request)
{
	struct ladder_reply reply;
	if (request->dictionary ||
	    !connection_try(connection, &(struct request){.verb = "DICTS"}, &reply))
		return;
	for (const char *row; ladder_next_row(connection->client, &row) > 0;)
		if (text_starts(text_of(row), "name=family "))
			request->dictionary = "family";
}

static enum status play_puzzle(struct connection *connection, struct request *request)
{
	struct answer answer = {connection, .request = request};
	enum status status = defaults_choose_puzzle(connection, request);
	if (status != STATUS_ANSWERED)
		return status;
	request_set(request, "limit", NULL);
	defaults_choose_dials(connection, request);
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
	const struct request ends = request_between(request, row, &words);
	return game_run(connection, &ends);
}

enum status play(struct connection *connection, struct request *request)
{
	prefer_family(connection, request);
	if (!request->words[0])
		return play_puzzle(connection, request);
	if (request->setting_count > 0) {
		complain("--%s does not go with --play BEGIN END",
		         flag_for_key(request->settings[0].key)->name);
		return STATUS_REFUSED;
	}
	request->verb = "LADDER";
	return game_run(connection, request);
}
