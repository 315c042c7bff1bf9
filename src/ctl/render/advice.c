#include "advice.h"

#include "ctl/answer.h"
#include "ctl/ask.h"
#include "ctl/connection.h"
#include "ctl/flags.h"
#include "ctl/options.h"
#include "ctl/question.h"
#include "ctl/shell.h"
#include "ctl/status.h"
#include "ladder/base/utf8.h"

#include <inttypes.h>
#include <stdio.h>

enum { MAX_SUGGESTIONS = 5 };

static struct advice advice_from(struct buffer *text)
{
	struct advice advice;
	snprintf(advice.string, sizeof advice.string, "%.*s", (int)text->size,
	         buffer_text(text).data);
	buffer_free(text);
	return advice;
}

/* Returns false if a message would escape some of the command's bytes or cut it short, since it
 * would then do something else. */
static bool can_be_shown(const struct buffer *command)
{
	enum { MAX_COMMAND_BYTES = 768 };
	char shown[MAX_COMMAND_BYTES];
	utf8_escape(shown, sizeof shown, buffer_text(command));
	return !command->failed && text_is(buffer_text(command), shown);
}

struct advice advice_command(const char *lead, const struct options *options, const char *operation,
                             const struct question *question)
{
	const char *const *words = question->words;
	struct buffer line = {0};
	buffer_printf(&line, "%sladderctl", lead);
	buffer_add(&line, buffer_text(&options->where));
	if (question->dictionary)
		shell_add_flag(&line, "d", question->dictionary);
	for (size_t i = 0; i < question->setting_count; i++) {
		const struct flag *flag = flag_for_key(question->settings[i].key);
		if (flag && question->settings[i].value)
			shell_add_flag(&line, flag->name,
			               flag->value_name ? question->settings[i].value : NULL);
	}
	if (operation)
		shell_add_flag(&line, operation, NULL);
	if ((words[0] && *words[0] == '-') || (words[1] && *words[1] == '-'))
		shell_add(&line, "--");
	for (size_t i = 0; i < COUNT_OF(question->words) && words[i]; i++)
		shell_add(&line, words[i]);
	if (options->reads_pipe || options->where.failed || !can_be_shown(&line))
		buffer_clear(&line);
	return advice_from(&line);
}

struct speller {
	const struct answer *answer;
	/* A suggestion must have this many letters, unless this is 0. */
	size_t length;
	struct word_set found;
};

static bool is_wanted(const struct speller *speller, struct text word)
{
	return speller->found.count < MAX_SUGGESTIONS &&
	       (speller->length == 0 || letters_count(word) == speller->length);
}

static void try_pieces(struct speller *speller, const struct text pieces[4])
{
	char word[2 * WORD_MAX_BYTES + 1];
	char *end = word;
	for (size_t i = 0; i < 4; i++)
		end = mempcpy(end, pieces[i].data, pieces[i].size);
	*end = '\0';
	letters_finish(word, (size_t)(end - word), FINALS_SIGMA);
	if (is_wanted(speller, text_of(word)) &&
	    ask_about_word(speller->answer, word) == WORD_COMMON)
		word_set_add(&speller->found, text_of(word));
}

/* Tries the slips that are not a change of one letter: two letters swapped, one too many, and one
 * not doubled. */
static void try_slips(struct speller *speller, struct text word)
{
	const struct text nothing = text_of("");
	struct letters letters;
	letters_split(&letters, word, FINALS_SIGMA);
	for (size_t at = 0; at < letters.count; at++) {
		const struct text before = letters_range(&letters, 0, at);
		const struct text letter = letters_at(&letters, at);
		const struct text after = letters_range(&letters, at + 1, letters.count);
		if (after.size > 0) {
			const struct text next = letters_at(&letters, at + 1);
			try_pieces(speller, (struct text[]){before, next, letter,
			                                    text_skip(after, next.size)});
		}
		try_pieces(speller, (struct text[]){before, nothing, nothing, after});
		try_pieces(speller, (struct text[]){before, letter, letter, after});
	}
}

static void try_neighbours(struct speller *speller, const char *word, const char *only)
{
	struct connection *connection = speller->answer->connection;
	struct question near = question_beside(speller->answer->question, "NEIGHBOURS", word, NULL);
	struct ladder_reply reply;
	question_set(&near, "only", only);
	question_set(&near, "limit", "100");
	if (connection_try(connection, &near, &reply))
		for (const char *row; ladder_next_row(connection->client, &row) > 0;)
			if (is_wanted(speller, text_of(row)))
				word_set_add(&speller->found, text_of(row));
}

struct advice advice_spelling(const struct answer *answer, const char *word, const char *like)
{
	static const struct spelling any_letter;
	struct speller speller = {answer, .length = letters_count(text_of(like))};
	struct word lowered;
	if (spelling_apply(&any_letter, text_of(word), &lowered) == SPELLING_WORD)
		try_slips(&speller, word_text(&lowered));
	try_neighbours(&speller, word, "common");
	if (speller.found.count == 0)
		try_neighbours(&speller, word, NULL);

	struct buffer text = {0};
	const size_t count = speller.found.count;
	for (word_id i = 0; i < count; i++) {
		if (i == 0)
			buffer_add_string(&text, "; did you mean ");
		else
			buffer_add_string(&text, i + 1 < count ? ", " : " or ");
		buffer_add(&text, word_set_text(&speller.found, i));
	}
	if (count > 0)
		buffer_add_byte(&text, '?');
	word_set_free(&speller.found);
	return advice_from(&text);
}

void advise_on_unlisted(const struct answer *answer, const char *word, const char *like)
{
	complain("\"%s\" is not in the dictionary%s", word,
	         advice_spelling(answer, word, like).string);
}

void advise_on_unlisted_begin(const struct answer *answer, const char *begin)
{
	complain("note: \"%s\" is not in the dictionary%s", begin,
	         advice_spelling(answer, begin, begin).string);
}

void advise_on_hidden(const struct answer *answer, const char *begin, const char *end)
{
	struct question unfiltered = question_beside(answer->question, "LADDER", begin, end);
	question_set(&unfiltered, "end", "any");
	const uint64_t shown = ask_number(answer, unfiltered, "steps");
	const uint64_t fewest = ask_distance(answer, begin, end);
	if (shown != UNKNOWN && fewest < shown)
		complain("note: through a word that this dictionary hides, it takes only %" PRIu64
		         " steps",
		         fewest);
}
