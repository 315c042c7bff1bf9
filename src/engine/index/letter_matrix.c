#include "letter_matrix.h"

#include <stdlib.h>

bool letter_matrix_init(struct letter_matrix *matrix, const struct length_buckets *buckets)
{
	size_t rows = 0;
	size_t letters = 0;
	*matrix = (struct letter_matrix){0};
	for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
		const size_t count = length_buckets_count(buckets, length);
		rows = count > rows ? count : rows;
		letters = count * length > letters ? count * length : letters;
		matrix->weights[length - 1] = text_hash(text_of(""), text_secret_seed + length) | 1;
	}
	matrix->most_rows = rows;
	matrix->by_position = array_new_dense(letters, sizeof *matrix->by_position);
	matrix->by_row = array_new_dense(letters, sizeof *matrix->by_row);
	matrix->sums = array_new_dense(rows, sizeof *matrix->sums);
	return matrix->by_position && matrix->by_row && matrix->sums;
}

void letter_matrix_free(struct letter_matrix *matrix)
{
	free(matrix->by_position);
	free(matrix->by_row);
	free(matrix->sums);
}

/* `at` is a code point's first byte. Those of three and four bytes get entries that stay 0. */
static inline size_t short_index(const uint8_t *at)
{
	return (size_t)at[0] << 6 | (at[at[0] >> 7] & 0x3fU);
}

/* Fails at the first code point that has not yet been seen as a whole letter; marks never are. */
static bool spell_quickly(struct letter_matrix *matrix, struct text word, size_t row)
{
	const uint8_t *at = (const uint8_t *)word.data;
	uint32_t *const by_position = matrix->by_position + row;
	uint32_t *const by_row = matrix->by_row + row * matrix->length;
	const size_t count = matrix->count;
	const size_t length = matrix->length;
	uint64_t sum = 0;
	for (size_t position = 0; position < length; position++) {
		const uint32_t letter = matrix->short_letters[short_index(at)];
		if (letter == 0)
			return false;
		by_position[position * count] = by_row[position] = letter;
		sum += letter * matrix->weights[position];
		at += 1 + (at[0] >> 7);
	}
	matrix->sums[row] = sum;
	return at == (const uint8_t *)word.data + word.size;
}

static bool spell_in_full(struct letter_matrix *matrix, struct word_set *alphabet, struct text word,
                          size_t row)
{
	struct letters letters;
	letters_split(&letters, word);
	matrix->sums[row] = 0;
	for (size_t position = 0; position < letters.count; position++) {
		const struct text letter = letters_at(&letters, position);
		const word_id id = word_set_add(alphabet, letter);
		if (id == NO_WORD)
			return false;
		if (letter.size <= 2)
			matrix->short_letters[short_index((const uint8_t *)letter.data)] = id + 1;
		matrix->by_position[position * matrix->count + row] = id + 1;
		matrix->by_row[row * matrix->length + position] = id + 1;
		matrix->sums[row] += (id + 1) * matrix->weights[position];
	}
	return true;
}

bool letter_matrix_spell(struct letter_matrix *matrix, struct graph *graph,
                         const struct length_buckets *buckets, size_t length)
{
	matrix->length = length;
	matrix->count = length_buckets_count(buckets, length);
	matrix->first = *length_buckets_of(buckets, length);
	for (word_id row = 0; row < matrix->count; row++) {
		const struct text word = graph_word(graph, matrix->first + row);
		if (!spell_quickly(matrix, word, row) &&
		    !spell_in_full(matrix, &graph->letters, word, row))
			return false;
	}
	return true;
}
