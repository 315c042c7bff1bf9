/* What ladderctl can ask for, and how each answer is shown. */
#ifndef CTL_OPERATION_H
#define CTL_OPERATION_H

#include "question.h"
#include "status.h"

struct answer;
struct connection;

/* How an answer's rows become JSON. */
struct json_form {
	const char *rows_name; /* NULL if there never are any */
	enum { ROWS_OF_WORDS, ROWS_OF_ONE_WORD, ROWS_OF_OBJECTS } rows;
	const char *fields; /* the keys of an object, with `|` between; NULL if the row has them */
};

struct operation {
	const char *flag;      /* NULL for the default, and where settings choose it: */
	const char *chosen_by; /* their keys, with `|` between */
	const char *alias;
	const char *summary;
	const char *usage;

	const char *verb;
	const char *word_names[2]; /* one for each word that it takes */
	bool joins_words;          /* any number of them travel as one, with commas between */
	bool words_are_optional;
	bool takes_dictionary;
	bool keeps_to_its_words; /* no other lengths matter, unless moves change length */
	bool has_order;
	bool best_may_be_slow; /* so much that a person would rather have byte order */
	bool has_count;
	bool gives_shortest; /* so that hidden words can lengthen its answer */

	bool is_cut_on_terminal; /* unless there is a --limit */
	enum { BATCH_NEVER, BATCH_FIRST_ROW, BATCH_ALL_ROWS } batch;

	/* For an operation that is more than one question: it stands in for all that follows. */
	enum status (*run)(struct connection *connection, struct question *question);

	struct json_form json;
	void (*render)(struct answer *answer);
	void (*render_for_terminal)(struct answer *answer); /* NULL: the same */
	void (*explain_nothing)(struct answer *answer);     /* NULL: render it as usual */
};

/* The first is the default. Ends with a NULL verb. */
extern const struct operation operations[];

static inline size_t operation_words(const struct operation *operation)
{
	return (size_t)(operation->word_names[0] != NULL) + (operation->word_names[1] != NULL);
}

#endif
