/* Error replies, with flags in place of the protocol's verbs and keys. */
#include "advice.h"
#include "renderers.h"

static void explain_unknown_dictionary(const struct answer *answer)
{
	const struct options *options = answer_options(answer);
	const struct request *request = answer->request;
	complain("unknown-dictionary: no dictionary \"%s\"; to list them: %s", request->dictionary,
	         advice_command(options, "dicts", &(struct request){0}).string);
	if (request->words[1] && strcmp(request->words[1], "to") == 0 &&
	    !options->request.dictionary) {
		struct request meant = options->request;
		meant.words[0] = request->words[0];
		meant.words[1] = request->dictionary;
		complain("a third word names a dictionary, so leave out \"to\": %s",
		         advice_command(options, options->operation->flag, &meant).string);
	}
}

/* The daemon's messages name a key as `key= ...` or as `option "key"`. */
static void explain_bad_request(const struct answer *answer)
{
	const struct request *request = answer->request;
	const char *message = answer->reply.message;
	for (size_t i = 0; i < request->setting_count; i++) {
		const struct flag *flag = flag_for_key(request->settings[i].key);
		char pattern[64];
		snprintf(pattern, sizeof pattern, "%s= ", request->settings[i].key);
		if (flag && text_starts(text_of(message), pattern)) {
			complain("bad-request: --%s %s", flag->name, message + strlen(pattern));
			return;
		}
		snprintf(pattern, sizeof pattern, "option \"%s\"", request->settings[i].key);
		if (flag && strstr(message, pattern)) {
			complain("bad-request: the daemon takes no --%s with this question; see "
			         "ladderctl --help",
			         flag->name);
			return;
		}
	}
	complain("bad-request: %s", message);
}

void explain_error(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	const struct text code = text_of(reply->error);
	const char *paging = strstr(reply->message, ", so page with");
	if (text_is(code, "unknown-dictionary") && answer->request->dictionary)
		explain_unknown_dictionary(answer);
	else if (text_is(code, "bad-request"))
		explain_bad_request(answer);
	else if (text_is(code, "unknown-command"))
		complain("unknown-command: the daemon is too old for this question; restart or "
		         "upgrade it");
	else if (text_is(code, "too-many") && paging)
		complain("too-many: %.*s%s; use --limit and --offset%s",
		         (int)(paging - reply->message), reply->message, strchrnul(paging, ';'),
		         answer_options(answer)->operation->has_count ? ", or --count" : "");
	else
		complain("%s: %s", reply->error, reply->message);
}
