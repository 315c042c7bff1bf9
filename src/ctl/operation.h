/* The table of operations says what ladderctl can ask for, and how each answer is shown. */
#ifndef CTL_OPERATION_H
#define CTL_OPERATION_H

#include "question.h"
#include "status.h"

struct answer;
struct connection;

/* This says how an answer's rows become JSON. */
struct json_form {
	/* The rows go under this key. It is NULL if the operation never has rows. */
	const char *rows_name;
	enum { ROWS_OF_WORDS, ROWS_OF_ONE_WORD, ROWS_OF_OBJECTS } rows;
	/* These are the keys of a row's object, with `|` between, or NULL if the row names its
	 * own. */
	const char *fields;
};

struct operation {
	/* This flag chooses the operation. It is NULL for the default, and for one that settings
	 * choose. */
	const char *flag;
	/* A setting with any of these keys, which have `|` between, chooses the operation. */
	const char *chosen_by;
	const char *alias;
	const char *summary;
	const char *usage;

	const char *verb;
	/* There is a name for each word that the operation takes. */
	const char *word_names[2];
	/* If this is true, any number of words are sent as one argument, with commas between. */
	bool joins_words;
	bool words_are_optional;
	bool takes_dictionary;
	/* If this is true, only words as long as the question's matter, unless moves change
	 * length. */
	bool keeps_to_its_words;
	bool has_order;
	/* If this is true, best order can take so long that a person would rather have byte
	 * order. */
	bool best_may_be_slow;
	bool has_count;
	/* If this is true, the answer is about shortest ladders, so hidden words can lengthen
	 * it. */
	bool gives_shortest;

	/* If this is true, a terminal gets only the first rows, unless there is a --limit. */
	bool is_cut_on_terminal;
	enum { BATCH_NEVER, BATCH_FIRST_ROW, BATCH_ALL_ROWS } batch;

	/* An operation that asks more than one question has this function in place of the fields
	 * below. */
	enum status (*run)(struct connection *connection, struct question *question);

	struct json_form json;
	void (*render)(struct answer *answer);
	/* If this is NULL, a terminal gets `render` too. */
	void (*render_for_terminal)(struct answer *answer);
	/* This says why nothing was found. If it is NULL, such an answer is rendered like any
	 * other. */
	void (*explain_nothing)(struct answer *answer);
};

/* The first operation is the default. The table ends with a NULL verb. */
extern const struct operation operations[];

/* Returns the operation that the question's settings choose, or else the default. */
const struct operation *operation_for_settings(const struct question *question);

static inline size_t operation_words(const struct operation *operation)
{
	return (size_t)(operation->word_names[0] != NULL) + (operation->word_names[1] != NULL);
}

#endif
