/* Adds up the numbers beside a list's words, and turns them into rarities. */
#include "tally.h"

#include "wordlist/text/scan.h"

#include <math.h>
#include <stdlib.h>

/* A word's counts add up, since tables split them by case or by part of speech. Ranks and Zipf
 * values do not. */
bool tally_add(struct tally *tally, enum scale scale, struct text word, double number)
{
	const double weight = scale == SCALE_RANKS && isfinite(number) ? -number : number;
	const size_t known = tally->words.count;
	const word_id id = word_set_add(&tally->words, word);
	if (id == NO_WORD || !ARRAY_RESERVE(tally->weights, tally->weight_capacity, known + 1))
		return false;
	double *total = &tally->weights[id];
	if (id != known && scale == SCALE_COUNTS && weight > 0 && *total > 0)
		*total += weight;
	else if (id == known || weight > *total)
		*total = weight;
	return true;
}

static int compare_words(const void *left, const void *right, void *context)
{
	const double *weights = context;
	const word_id a = *(const word_id *)left;
	const word_id b = *(const word_id *)right;
	const int by_weight = ORDER(weights[b], weights[a]);
	return by_weight != 0 ? by_weight : ORDER(a, b);
}

bool tally_rank(struct tally *tally)
{
	tally->ranking = array_new(tally->words.count, sizeof *tally->ranking);
	if (!tally->ranking)
		return false;
	for (word_id id = 0; id < tally->words.count; id++)
		tally->ranking[id] = id;
	qsort_r(tally->ranking, tally->words.count, sizeof *tally->ranking, compare_words,
	        tally->weights);
	return true;
}

static uint8_t halvings(double greatest, double least)
{
	uint8_t count = 0;
	while (count < RARITY_MAX_COUNTED && (least *= 2) <= greatest)
		count++;
	return count;
}

uint8_t tally_rarity(const struct tally *tally, enum scale scale, size_t place)
{
	const double weight = tally->weights[tally->ranking[place]];
	if (scale == SCALE_COUNTS)
		return weight > 0 ? halvings(tally->weights[tally->ranking[0]], weight)
		                  : RARITY_UNKNOWN;
	return scale == SCALE_NONE || isfinite(weight) ? halvings((double)place + 1, 1)
	                                               : RARITY_UNKNOWN;
}

bool tally_is_alphabetical(const struct tally *tally)
{
	enum { FEW = 20 };
	const struct word_set *words = &tally->words;
	size_t rising = 0;
	for (word_id id = 1; id < words->count; id++)
		if (text_compare(word_set_text(words, id - 1), word_set_text(words, id)) < 0)
			rising++;
	return words->count > FEW && is_nearly_all(rising, words->count - 1);
}

void tally_free(struct tally *tally)
{
	word_set_free(&tally->words);
	free(tally->weights);
	free(tally->ranking);
}
