#include "length_buckets.h"

#include <stdlib.h>

static uint32_t bucket_for(struct text word)
{
	uint32_t initial = (uint8_t)word.data[0];
	for (size_t at = 1; at < word.size && ((uint8_t)word.data[at] & 0xc0) == 0x80; at++)
		initial += (uint8_t)word.data[at];
	return (uint32_t)(letters_count(word) - 1) * INITIALS + initial % INITIALS;
}

bool length_buckets_arrange(struct length_buckets *buckets, struct graph *graph)
{
	const struct word_set *words = &graph->lexicon.words;
	uint32_t *places = array_new_dense(words->count, sizeof *places); /* buckets, then ids */
	if (!places)
		return false;
	*buckets = (struct length_buckets){0};
	for (word_id id = 0; id < words->count; id++) {
		places[id] = bucket_for(word_set_text(words, id));
		buckets->starts[places[id]]++;
	}
	for (size_t i = 1; i < COUNT_OF(buckets->starts); i++)
		buckets->starts[i] += buckets->starts[i - 1];
	for (size_t id = words->count; id-- > 0;)
		places[id] = --buckets->starts[places[id]];
	const bool ok = lexicon_renumber(&graph->lexicon, places);
	free(places);
	return ok;
}
