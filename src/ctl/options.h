/* This file turns the command line into what ladderctl is to do. */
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
	/* The question holds everything but its words. */
	struct question question;
	/* These own the comma-joined values of flags that were repeated. */
	char *joined_values[QUESTION_MAX_SETTINGS];
	unsigned toggles;
	const char *socket;
	/* These are the flags that name the daemon or the lists, quoted for a shell. */
	struct buffer where;

	/* This is true if a list comes from a pipe, so that no other command could read it
	 * again. */
	bool reads_pipe;
	struct daily daily;
	const char *own_seed; /* This is --seed, before --daily adds the year to it. */
	/* Earlier worksheets had this many puzzles, and the numbering goes on from there. */
	uint64_t numbered_before;
	int timeout_ms;
	char **words;
	size_t word_count;

	/* This describes the dictionary that -f loads. */
	struct dictionary_spec spec;
	/* Flags such as --column describe this list, which is the last one named. */
	struct source *current_source;
	/* Flags that describe a list are kept here if they come before the first list. */
	struct source early_keys;
	/* This names a flag that was given and needs -f, or is NULL. */
	const char *list_flag;
};

/* Reads and checks the command line. Call options_free whatever the outcome. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);
void options_free(struct options *options);

/* Returns the first word of a ladder if it is also the name of an operation, or else NULL.
 * Operations are flags, which those who know git may not expect. */
const char *options_flag_meant(const struct options *options);

/* Checks the number of `words` against the operation, and adds them to the question, which they
 * must outlive. */
bool options_add_words(const struct options *options, struct question *question, char *const *words,
                       size_t count, struct error *error);

static inline bool options_use_file(const struct options *options)
{
	return options->spec.lists[LIST_WORDS].count > 0;
}

/* Returns a clause for a message, such as "--play takes two words or none". */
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
