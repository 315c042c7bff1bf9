/* Declares the choices that table_take makes, in their order. */
#ifndef WORDLIST_TABLE_CHOOSE_H
#define WORDLIST_TABLE_CHOOSE_H

#include "table.h"

/* These facts say how a row near the top compares with the rows below it. */
struct row_facts {
	size_t cells;
	size_t words, numbers;
	size_t known;       /* These cells are well-known headers, such as "count". */
	size_t titled;      /* These cells are capitalized, or well known. */
	size_t names;       /* These cells have no blanks or signs, like "en_right". */
	size_t definitions; /* These cells begin as "a unit of speech" does. */
	/* These cells are text above figures, like "tally" over 900 or "level" over A1. */
	size_t labels;
	size_t codes_alike; /* These cells are codes like those below, as "A1" is over B2. */
	/* These cells recur below, like "noun" over nouns and verbs, or a link over links. */
	size_t values;
	/* These cells are codes above words, like "3_letter" over BAT. */
	size_t codes_over_words;
	bool has_known_label;
	bool names_words;    /* A cell is a name such as "word". */
	bool may_name_words; /* A cell is a name such as "word" or "term". */
	/* A cell may be a name or a value, like "done" over done and todo. */
	bool may_have_value;
	bool has_long_phrase; /* A cell is like "smallest unit of speech". */
	/* A phrase has no well-known name in it, like "fixed period". */
	bool has_unknown_phrase;
	bool has_plain_word; /* A cell is a word like those below it, and would be missed. */
	/* A cell is unlike all below it, none of which is a word, as "sense" is over phrases. */
	bool has_lone_name;
	/* A cell is capitalized and none below it is, like "Vocable" over hot or HOT. */
	bool has_lone_capital;
	bool heads_numbering; /* An empty cell is over 0, 1, 2, as R and pandas write. */
	bool is_short;        /* The row has at most half of the usual cells. */
	bool is_odd;          /* The row is short, or has a cell unlike all below it. */
};

struct row_facts row_compare(const struct table *table, const struct spelling *spelling,
                             size_t row);

/* Names the columns from a header, if there is one, and moves `first_row` past it. */
bool header_find(struct table *table, struct word_sink *sink, const char *asked);

/* Fills in each column's `first` and `facts`, which all that follows needs. */
bool table_study(struct table *table, const struct word_sink *sink);

bool words_choose(const struct table *table, struct word_sink *sink, column_set *words);

/* Narrows several columns that could hold the words to those that do. Fails where it cannot
 * tell. */
bool rivals_settle(const struct table *table, struct word_sink *sink, column_set *set);

/* Finds the column of counts, and tells the sink their scale. Leaves `counts` as it is where there
 * are none. */
bool counts_choose(const struct table *table, struct word_sink *sink, size_t words,
                   const struct column **counts);

/* Returns whether the column has a few words over and over, such as topics. */
bool column_has_labels(const struct column *column, size_t rows);

/* The functions below write refusals. */

/* Returns the column's first cell of that sort, or else its first of any. */
struct excerpt advice_example(const struct column *column, enum cell_sort sort);

/* Appends columns as they are numbered: 1 ("en"), 2 ("de"). */
void advice_list_numbers(const struct table *table, column_set set, struct error *error);

/* Each refuses the list, and offers only those of the columns that have words, as they must be
 * typed. The second follows a cause that `error` already has. */
bool advice_refuse_rivals(const struct table *table, column_set set, struct error *error);
bool advice_offer(const struct table *table, column_set set, struct error *error);

#endif
