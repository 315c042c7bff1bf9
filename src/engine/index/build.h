/* These are the parts of building an index. */
#ifndef ENGINE_INDEX_BUILD_H
#define ENGINE_INDEX_BUILD_H

#include "ladder/base/ids.h"
#include "ladder/base/length_buckets.h"
#include "ladder/base/letters.h"
#include "ladder/base/parallel.h"
#include "ladder/engine/graph.h"

/* Links tell which words are one move apart. No two words are linked twice. */

struct links {
	struct id_list pairs; /* Each two ids in turn are a pair. Most links are pairs. */
	/* Each group of mutual neighbours stands as its size and then its members. */
	struct id_list groups;
};

/* Adds a pair, for which room must have been reserved. */
static inline void links_add_pair(struct links *links, word_id a, word_id b)
{
	links->pairs.ids[links->pairs.count++] = a;
	links->pairs.ids[links->pairs.count++] = b;
}

/* Takes the next group off `rest`. */
static inline bool groups_next(struct id_span *rest, struct id_span *group)
{
	if (rest->count == 0)
		return false;
	*group = (struct id_span){rest->ids + 1, rest->ids[0]};
	rest->ids += 1 + group->count;
	rest->count -= 1 + group->count;
	return true;
}

/* The next part groups the items of a run that have equal keys, where few do. */

struct collision {
	uint32_t item, holder;
};

/* This is the room for grouping one run. Its arrays are indexed from the run's start. */
struct equal_keys {
	uint32_t *keys; /* The caller fills these with hashes. */
	uint32_t *slots;
	struct collision *collisions, *ties;
	uint32_t *leaders;
	/* A group is a chain from its leader, in which each member holds the next one's index +
	 * 1. */
	uint32_t *chains;
};

struct keyed_run {
	word_id first;
	size_t count;
	/* Equal keys are only evidence, so this decides. It gets two indexes from the run's
	 * start. */
	bool (*belong_together)(const struct keyed_run *run, size_t a, size_t b);
};

/* Makes room for runs of up to this many items. Call it once, and free the room whatever the
 * outcome. */
bool equal_keys_reserve(struct equal_keys *room, size_t longest_run);
void equal_keys_free(struct equal_keys *room);

/* Links the items that belong together, as words that count from the run's `first`, in no set
 * order. */
bool equal_keys_link(const struct equal_keys *room, const struct keyed_run *run,
                     struct links *links);

/* A grouper finds the links of one length bucket. */

struct grouper {
	const struct length_bucket *bucket;
	struct links *links;
	struct equal_keys room;
	/* For each word, this counts the bytes of the letters that both it and the word before
	 * start with. */
	uint8_t *shared;
};

/* Groups the words of a bucket that differ in one letter, where every letter is one code point.
 * "The index" in src/README.md has an example. Trying every position instead makes a load three
 * times as long. */
bool forks_group(const struct grouper *grouper);

/* Links each word of the bucket to those of the bucket before that it gives by losing a letter. */
bool removals_pair(const struct grouper *grouper);

/* The next part knows what the moves do to letters. */

/* An edit has room for a word with one letter changed, added or removed. */
struct edit {
	char bytes[2 * WORD_MAX_BYTES];
};

/* Spells the word that has `letter`, which may be empty, in place of the letters `from` up to
 * `to`. */
struct text edit_spell(struct edit *edit, const struct letters *letters, size_t from, size_t to,
                       struct text letter);

/* Returns a hash that is the same for all anagrams of a word. */
uint64_t moves_anagram_hash(const struct letters *letters);

/* Returns a word's entry in a graph's anagram index. */
static inline uint64_t moves_anagram_entry(const struct letters *letters, word_id id)
{
	return moves_anagram_hash(letters) << 32 | id;
}

/* This is what the stages of a graph's build hand on. They know words by ordinal until the
 * components, and so the ids, are found. */

struct build {
	struct graph *graph;
	const struct lexicon_draft *draft;

	size_t lengths; /* This is a copy of the draft's `lengths`. */
	/* The links join ordinals, and are filed under the longer word's length. */
	struct links links[WORD_MAX_LETTERS + 1];
	word_id *ids; /* This gives each ordinal its id. */
};

/* The stages follow in their order. Each returns false when out of memory. */

/* Fills `links`, for the lengths that it takes. */
bool groups_find(void *build, struct jobs *lengths);

/* Joins one length's links, with `ids` as scratch. Where no move changes length, groups_find does
 * so while they are in the cache. */
void components_join(struct build *build, size_t length);

/* Fills `ids`, and the graph's components. */
bool components_arrange(struct build *build);

/* Fills the graph's edges and cliques, and spoils the links. */
bool edges_store(struct build *build);

/* Finds the letters that the words use. Free the alphabet whatever the outcome. */
bool alphabet_collect(struct alphabet *alphabet, const struct length_buckets *words);
void alphabet_free(struct alphabet *alphabet);

#endif
