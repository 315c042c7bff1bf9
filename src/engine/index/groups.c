/* This finds a graph's edges, as groups of words that are all one move from each other. */
#include "build.h"

enum { ANY_ORDER = WORD_MAX_LETTERS }; /* In place of a position, this asks for anagrams. */

struct whole_bucket {
	struct keyed_run run;
	const struct length_bucket *bucket;
	size_t position;
};

static bool belong_together(const struct keyed_run *run, size_t a, size_t b)
{
	const struct whole_bucket *whole = (const struct whole_bucket *)run;
	const struct text words[] = {length_bucket_word(whole->bucket, a),
	                             length_bucket_word(whole->bucket, b)};
	if (whole->position == ANY_ORDER)
		return moves_connect(MOVE_ANAGRAM, words[0], words[1]);
	struct letters letters[2];
	letters_split(&letters[0], words[0], FINALS_SIGMA);
	letters_split(&letters[1], words[1], FINALS_SIGMA);
	return !text_equal(letters_at(&letters[0], whole->position),
	                   letters_at(&letters[1], whole->position)) &&
	       moves_connect(MOVE_CHANGE, words[0], words[1]);
}

/* Returns a hash of all but the letter at `position`, or of all but the letters' order. */
static uint64_t hash_apart_from(const struct letters *letters, size_t position)
{
	if (position == ANY_ORDER)
		return moves_anagram_hash(letters);
	const uint64_t head = text_hash(letters_range(letters, 0, position), text_secret_seed);
	return text_hash(letters_range(letters, position + 1, letters->count), head);
}

/* Groups the words that differ at one position alone. */
static bool group_at(const struct grouper *grouper, size_t position)
{
	const struct length_bucket *bucket = grouper->bucket;
	for (size_t i = 0; i < bucket->count; i++) {
		struct letters letters;
		letters_split(&letters, length_bucket_word(bucket, i),
		              moves_finals(position == ANY_ORDER ? MOVE_ANAGRAM : MOVE_CHANGE));
		grouper->room.keys[i] = (uint32_t)hash_apart_from(&letters, position);
	}
	const struct whole_bucket whole = {
		{bucket->first_ordinal, bucket->count, belong_together}, bucket, position};
	return equal_keys_link(&grouper->room, &whole.run, grouper->links);
}

/* With combining marks, the words that start with the same letters need not stand together in byte
 * order. */
static bool group_changes(const struct grouper *grouper, size_t length)
{
	if (!grouper->bucket->has_marks)
		return forks_group(grouper);
	for (size_t position = 0; position < length; position++)
		if (!group_at(grouper, position))
			return false;
	return true;
}

static bool group_bucket(const struct grouper *grouper, size_t length, unsigned moves)
{
	if ((moves & MOVE_CHANGE) && !group_changes(grouper, length))
		return false;
	if ((moves & MOVE_ANAGRAM) && !group_at(grouper, ANY_ORDER))
		return false;
	if ((moves & MOVE_ADD_REMOVE) && !removals_pair(grouper))
		return false;
	return true;
}

bool groups_find(void *context, struct jobs *lengths)
{
	struct build *build = context;
	const struct length_bucket *buckets = build->draft->words.by_length;
	const unsigned moves = build->graph->moves;
	size_t most = 0;
	for (size_t length = 0; length < build->lengths; length++)
		most = MAX(most, buckets[length].count);
	struct grouper grouper = {.shared = array_new(most, sizeof *grouper.shared)};
	if (!grouper.shared)
		return false;
	bool ok = equal_keys_reserve(&grouper.room, most);
	for (size_t length; ok && jobs_take(lengths, &length);) {
		grouper.bucket = &buckets[length];
		grouper.links = &build->links[length];
		if (grouper.bucket->count > 0)
			ok = group_bucket(&grouper, length, moves);
		if (ok && !(moves & MOVE_ADD_REMOVE))
			components_join(build, length);
	}
	equal_keys_free(&grouper.room);
	array_free(grouper.shared);
	return ok;
}
