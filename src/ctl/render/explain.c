/* Why there is no answer. */
#include "renderers.h"

void explain_no_ladder(struct answer *answer)
{
	const char *const *words = answer->request->words;
	const char *reason = answer_value(answer, "reason");
	if (strcmp(reason, "different-lengths") == 0)
		complain("no ladder: \"%s\" and \"%s\" differ in length", words[0], words[1]);
	else if (strcmp(reason, "end-not-listed") == 0)
		complain("no ladder: \"%s\" is not in the dictionary; --any-end allows that",
		         words[1]);
	else if (strcmp(reason, "not-connected") == 0)
		complain("no ladder joins \"%s\" and \"%s\"", words[0], words[1]);
	else
		complain("no ladder: %s", reason);
}

void explain_no_puzzle(struct answer *answer)
{
	(void)answer;
	complain("no such puzzle in this dictionary");
}

void explain_error(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	complain("%s: %s", reply->error, reply->message);
	if (strcmp(reply->error, "too-many") == 0)
		complain("use --limit and --offset, or --count");
}
