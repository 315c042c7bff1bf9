#include "letter_matrix.h"

#include <stdlib.h>

bool cohort_init(struct cohort *cohort, const struct shelves *shelves)
{
	size_t rows = 0;
	size_t letters = 0;
	*cohort = (struct cohort){0};
	for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
		const size_t count = shelves_count(shelves, length);
		rows = count > rows ? count : rows;
		letters = count * length > letters ? count * length : letters;
		cohort->weights[length - 1] = text_hash(text_of(""), length) | 1;
	}
	cohort->most_rows = rows;
	cohort->by_position = array_new_dense(letters, sizeof *cohort->by_position);
	cohort->by_row = array_new_dense(letters, sizeof *cohort->by_row);
	cohort->sums = array_new_dense(rows, sizeof *cohort->sums);
	return cohort->by_position && cohort->by_row && cohort->sums;
}

void cohort_free(struct cohort *cohort)
{
	free(cohort->by_position);
	free(cohort->by_row);
	free(cohort->sums);
}

/* `at` is a code point's first byte. Those of three and four bytes get entries that stay 0. */
static inline size_t short_index(const uint8_t *at)
{
	return (size_t)at[0] << 6 | (at[at[0] >> 7] & 0x3fU);
}

/* Fails at the first code point that has not yet been seen as a whole letter; marks never are. */
static bool spell_quickly(struct cohort *cohort, struct text word, size_t row)
{
	const uint8_t *at = (const uint8_t *)word.data;
	uint32_t *const by_position = cohort->by_position + row;
	uint32_t *const by_row = cohort->by_row + row * cohort->length;
	const size_t count = cohort->count;
	const size_t length = cohort->length;
	uint64_t sum = 0;
	for (size_t position = 0; position < length; position++) {
		const uint32_t letter = cohort->short_letters[short_index(at)];
		if (letter == 0)
			return false;
		by_position[position * count] = by_row[position] = letter;
		sum += letter * cohort->weights[position];
		at += 1 + (at[0] >> 7);
	}
	cohort->sums[row] = sum;
	return at == (const uint8_t *)word.data + word.size;
}

static bool spell_in_full(struct cohort *cohort, struct word_set *alphabet, struct text word,
                          size_t row)
{
	struct letters letters;
	letters_split(&letters, word);
	cohort->sums[row] = 0;
	for (size_t position = 0; position < letters.count; position++) {
		const struct text letter = letters_at(&letters, position);
		const word_id id = word_set_add(alphabet, letter);
		if (id == NO_WORD)
			return false;
		if (letter.size <= 2)
			cohort->short_letters[short_index((const uint8_t *)letter.data)] = id + 1;
		cohort->by_position[position * cohort->count + row] = id + 1;
		cohort->by_row[row * cohort->length + position] = id + 1;
		cohort->sums[row] += (id + 1) * cohort->weights[position];
	}
	return true;
}

bool cohort_spell(struct cohort *cohort, struct graph *graph, const struct shelves *shelves,
                  size_t length)
{
	cohort->length = length;
	cohort->count = shelves_count(shelves, length);
	cohort->first = *shelves_of(shelves, length);
	for (word_id row = 0; row < cohort->count; row++) {
		const struct text word = graph_word(graph, cohort->first + row);
		if (!spell_quickly(cohort, word, row) &&
		    !spell_in_full(cohort, &graph->letters, word, row))
			return false;
	}
	return true;
}
