/* This file explains error replies, with flags in place of the protocol's verbs and keys. */
#include "advice.h"
#include "ctl/answer.h"
#include "ctl/connection.h"
#include "ctl/flags.h"
#include "ctl/options.h"
#include "ctl/question.h"
#include "ctl/status.h"
#include "ladder/command/command.h"
#include "render.h"

/* Returns the dictionary whose name differs from `name` only in case, or else the first whose name
 * begins with it, or else "". */
static struct excerpt find_dictionary_like(const struct answer *answer, struct text name)
{
	const struct question question = {.verb = "DICTS"};
	struct answer list = {answer->connection, .question = &question};
	struct excerpt found = {""};
	if (!connection_try(answer->connection, &question, &list.reply))
		return found;
	for (struct text row; answer_row(&list, &row);) {
		struct text other = text_head(row, text_find(row, ' '));
		pair_key(&other);
		const bool begins = name.size > 2 && other.size >= name.size &&
		                    text_equal_caseless(text_head(other, name.size), name);
		if (text_equal_caseless(other, name) || (begins && *found.string == '\0'))
			found = excerpt_of(other);
	}
	return found;
}

static void explain_unknown_dictionary(const struct answer *answer)
{
	const struct options *options = answer_options(answer);
	const struct question *question = answer->question;
	const struct excerpt like = find_dictionary_like(answer, text_of(question->dictionary));
	if (*like.string != '\0') {
		complain("unknown-dictionary: no dictionary \"%s\"; did you mean %s?",
		         question->dictionary, like.string);
		return;
	}
	complain(
		"unknown-dictionary: no dictionary \"%s\"%s", question->dictionary,
		advice_command("; to list them: ", options, "dicts", &(struct question){0}).string);
	if (options->question.dictionary)
		return;
	if (question->words[1] && strcmp(question->words[1], "to") == 0) {
		struct question meant = options->question;
		meant.words[0] = question->words[0];
		meant.words[1] = question->dictionary;
		complain("a third word names a dictionary, so leave out \"to\"%s",
		         advice_command(": ", options, options->operation->flag, &meant).string);
	} else {
		complain("%s, and a further one names a dictionary",
		         options_words_taken(options).string);
	}
}

/* Tells the user which flag made the request bad. Returns false if no single flag is at fault. */
static bool blame_flag(const struct question *question)
{
	for (size_t i = 0; i < question->setting_count; i++) {
		const struct setting *setting = &question->settings[i];
		if (!setting->value)
			continue;
		const char *expected =
			command_option_fault(question->verb, setting->key, setting->value);
		if (!expected)
			continue;
		const char *flag = flag_for_key(setting->key)->name;
		if (*expected != '\0')
			complain("bad-request: --%s takes %s, not \"%s\"", flag, expected,
			         setting->value);
		else
			complain("bad-request: --%s does not go with this question; see ladderctl "
			         "--help",
			         flag);
		return true;
	}
	return false;
}

void explain_error(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	const struct text code = text_of(reply->error);
	if (text_is(code, "bad-request") && blame_flag(answer->question))
		return;
	if (answer_knows_no_dictionary(answer) && answer->question->dictionary) {
		explain_unknown_dictionary(answer);
		return;
	}
	complain("%s: %s", reply->error, reply->message);
	if (text_is(code, "bad-word") && options_use_file(answer_options(answer)) &&
	    text_ends(text_of(reply->message), "alphabet"))
		complain(
			"--alphabet can name an apostrophe, a hyphen or any other sign, along with "
			"all the letters");
	if (text_is(code, "too-many"))
		complain("use --limit and --offset%s",
		         answer_options(answer)->operation->has_count ? ", or --count" : "");
}
