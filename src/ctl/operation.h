/* What ladderctl can ask for. */
#ifndef CTL_OPERATION_H
#define CTL_OPERATION_H

#include <stdbool.h>
#include <stddef.h>

enum operation_id {
	OPERATION_LADDER,
	OPERATION_DOT,
	OPERATION_HINT,
	OPERATION_NEIGHBOURS,
	OPERATION_DISTANCES,
	OPERATION_CHECK,
	OPERATION_PUZZLE,
	OPERATION_INFO,
	OPERATION_DICTS,
	OPERATION_STATS,
	OPERATION_RELOAD,
	OPERATION_PING,
};

enum row_kind {
	ROWS_OF_WORDS,
	ROWS_OF_ONE_WORD,
	ROWS_OF_DISTANCES,
	ROWS_OF_PAIRS,
};

struct operation {
	const char *verb;
	const char *usage;
	const char *word_names[2]; /* in JSON, one for each word that it takes */
	const char *rows_name;     /* in JSON; NULL if there never are rows */
	enum row_kind row_kind;
	bool takes_dictionary;
	bool has_count;
	bool allows_batch;
	bool shows_header;
};

extern const struct operation operations[];

static inline size_t operation_words(const struct operation *operation)
{
	return (size_t)(operation->word_names[0] != NULL) + (operation->word_names[1] != NULL);
}

#endif
