/* The words of one length, spelled out as letter numbers. A "row" is a word's place among them.
 *
 * Each word is hashed as a sum with a term for each letter. Taking one term away gives, in a step,
 * a key that is shared by the words that differ only at that position. */
#ifndef ENGINE_INDEX_LETTER_MATRIX_H
#define ENGINE_INDEX_LETTER_MATRIX_H

#include "length_buckets.h"

struct letter_matrix {
	size_t length;
	size_t count;
	word_id first;
	/* Twice over, because keys are made a position at a time, and checked a word at a time. */
	uint32_t *by_position; /* [position * count + row] */
	uint32_t *by_row;      /* [row * length + position] */
	uint64_t *sums;        /* by row */

	size_t most_rows;                   /* of any length */
	uint64_t weights[WORD_MAX_LETTERS]; /* a term is a letter's number times its position's
	                                       weight */
	uint32_t short_letters[1 << 14]; /* the numbers of known letters of up to two bytes, else 0
	                                  */
};

/* Makes room for the largest matrix. Call letter_matrix_free whatever the outcome. */
bool letter_matrix_init(struct letter_matrix *matrix, const struct length_buckets *buckets);
void letter_matrix_free(struct letter_matrix *matrix);

/* Also adds to the graph's `letters`. */
bool letter_matrix_spell(struct letter_matrix *matrix, struct graph *graph,
                         const struct length_buckets *buckets, size_t length);

#endif
