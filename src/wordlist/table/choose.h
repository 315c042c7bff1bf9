/* The choices that table_take makes, in their order. */
#ifndef WORDLIST_TABLE_CHOOSE_H
#define WORDLIST_TABLE_CHOOSE_H

#include "table.h"

/* How a row near the top compares with the rows below it. */
struct row_facts {
	size_t cells;
	size_t words, numbers;
	size_t known;            /* well-known headers: "count" */
	size_t titled;           /* cells that are capitalized, or well known */
	size_t names;            /* cells without blanks or signs: "en_right" */
	size_t definitions;      /* "a unit of speech" */
	size_t labels;           /* text above figures: "tally" over 900, "level" over A1 */
	size_t codes_alike;      /* "A1" over B2 */
	size_t values;           /* "noun" over nouns and verbs, or a link over links */
	size_t codes_over_words; /* "3_letter" over BAT */
	bool has_known_label;
	bool names_words;        /* "word" */
	bool may_name_words;     /* "word" or "term" */
	bool may_have_value;     /* "done" over done and todo */
	bool has_long_phrase;    /* "smallest unit of speech" */
	bool has_unknown_phrase; /* "fixed period" */
	bool has_plain_word;     /* one like those below it, which would be missed */
	bool has_lone_name;      /* "sense" over phrases */
	bool has_lone_capital;   /* "Vocable" over hot, or over HOT */
	bool heads_numbering;    /* nothing over 0, 1, 2, as R and pandas write */
	bool is_short;           /* it has at most half of the usual cells */
	bool is_odd;             /* it is short, or has a cell unlike all below it */
};

struct row_facts row_compare(const struct table *table, const struct spelling *spelling,
                             size_t row);

/* Names the columns from a header, if there is one, and moves `first_row` past it. */
bool header_find(struct table *table, struct word_sink *sink, const char *asked);

/* Fills in each column's `first` and `facts`, which all that follows needs. */
bool table_study(struct table *table, const struct word_sink *sink);

bool words_choose(const struct table *table, struct word_sink *sink, column_set *words);

/* Of several columns that could hold the words, leaves those that do. Fails where it cannot tell.
 */
bool rivals_settle(const struct table *table, struct word_sink *sink, column_set *set);

/* Tells the sink their scale. Leaves NULL where there are none. */
bool counts_choose(const struct table *table, struct word_sink *sink, size_t words,
                   const struct column **counts);

/* Whether it has a few words over and over, such as topics. */
bool column_has_labels(const struct column *column, size_t rows);

/* What a refusal says. */

/* The first cell of that sort, or else of any. */
struct excerpt advice_example(const struct column *column, enum cell_sort sort);

/* Appends columns as they are numbered: 1 ("en"), 2 ("de"). */
void advice_list_numbers(const struct table *table, column_set set, struct error *error);

/* Each refuses the list, and offers only those of the columns that have words, as they must be
 * typed. The second follows a cause that `error` already has. */
bool advice_refuse_rivals(const struct table *table, column_set set, struct error *error);
bool advice_offer(const struct table *table, column_set set, struct error *error);

#endif
