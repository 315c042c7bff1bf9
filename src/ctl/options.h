/* The command line. */
#ifndef CTL_OPTIONS_H
#define CTL_OPTIONS_H

#include "daily.h"
#include "flags.h"
#include "ladder/catalog/dictionary_spec.h"
#include "operation.h"
#include "question.h"

#include <stdio.h>

struct options {
	const struct operation *operation;
	struct question question;                   /* all but its words */
	char *joined_values[QUESTION_MAX_SETTINGS]; /* of flags that accumulate */
	unsigned toggles;
	const char *socket;
	struct buffer where; /* the flags that say who answers, as the shell takes them */

	bool reads_pipe; /* for a list, so that no other command could read the same */
	struct daily daily;
	const char *own_seed;     /* This is --seed, before --daily adds the year to it. */
	uint64_t numbered_before; /* puzzles, on earlier worksheets */
	int timeout_ms;
	char **words;
	size_t word_count;

	struct dictionary_spec spec;   /* for -f */
	struct source *current_source; /* the one that source flags describe */
	struct source early_keys;      /* source flags that precede every list */
	const char *list_flag;         /* one that needs -f */
};

/* Call options_free whatever the outcome. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);
void options_print_help(bool is_whole);
void options_free(struct options *options);

/* Operations are flags, which those who know git may not expect. Returns the first word of a ladder
 * if it names one, or else NULL. */
const char *options_flag_meant(const struct options *options);

/* Checks the number of `words` against the operation, and adds them. They must outlive the
 * question. */
bool options_add_words(const struct options *options, struct question *question, char *const *words,
                       size_t count, struct error *error);

static inline bool options_use_file(const struct options *options)
{
	return options->spec.lists[LIST_WORDS].count > 0;
}

/* For a message, such as "--play takes two words or none". */
static inline struct excerpt options_words_taken(const struct options *options)
{
	static const char *const words[] = {"no word", "one word", "two words"};
	const struct operation *operation = options->operation;
	struct excerpt text = {"--worksheet takes two words or none"};
	if (!(options->toggles & TOGGLE_WORKSHEET))
		snprintf(text.string, sizeof text.string, "%s%s takes %s%s",
		         operation->flag ? "--" : "",
		         operation->flag ? operation->flag : "a ladder",
		         words[operation_words(operation)],
		         operation->words_are_optional ? " or none" : "");
	return text;
}

#endif
