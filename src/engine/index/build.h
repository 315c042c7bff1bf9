/* The parts of building an index. */
#ifndef ENGINE_INDEX_BUILD_H
#define ENGINE_INDEX_BUILD_H

#include "ladder/base/ids.h"
#include "ladder/base/length_buckets.h"
#include "ladder/base/letters.h"
#include "ladder/base/parallel.h"
#include "ladder/engine/graph.h"

/* Which words are one move apart. No two words are linked twice. */

struct links {
	struct id_list pairs;  /* two words after two words; most links are these */
	struct id_list groups; /* of mutual neighbours, each as its size and then its members */
};

/* Into room that is there. */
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

/* Groups the items of a run that have equal keys, where few do. */

struct collision {
	uint32_t item, holder;
};

/* Its arrays are indexed from the run's start. */
struct equal_keys {
	uint32_t *keys; /* for the caller to fill, with hashes */
	uint32_t *slots;
	struct collision *collisions, *ties;
	uint32_t *leaders;
	uint32_t *chains; /* the next member of a group + 1, from its leader on */
};

struct keyed_run {
	word_id first;
	size_t count;
	/* Equal keys are only evidence. It gets two indexes from the run's start. */
	bool (*belong_together)(const struct keyed_run *run, size_t a, size_t b);
};

/* Call it once, and free it whatever the outcome. */
bool equal_keys_reserve(struct equal_keys *room, size_t longest_run);
void equal_keys_free(struct equal_keys *room);

/* Links the items that belong together, as words that count from the run's `first`, in no set
 * order. */
bool equal_keys_link(const struct equal_keys *room, const struct keyed_run *run,
                     struct links *links);

/* Groups the words of a bucket that differ in one letter, where every letter is one code point.
 * "The index" in src/README.md has an example. Trying every position instead makes a load three
 * times as long. */

struct grouper {
	const struct length_bucket *bucket;
	struct links *links;
	struct equal_keys room;
	uint8_t *shared; /* by word: the bytes of the letters that it and the word before start
	                  * with */
};

bool forks_group(const struct grouper *grouper);

/* Links each word of the bucket to those of the bucket before that it gives by losing a letter. */
bool removals_pair(const struct grouper *grouper);

/* What the moves do to letters. */

/* Room for a word with one letter changed, added or removed. */
struct edit {
	char bytes[2 * WORD_MAX_BYTES];
};

/* Spells the word that has `letter`, which may be empty, in place of the letters `from` up to
 * `to`. */
struct text edit_spell(struct edit *edit, const struct letters *letters, size_t from, size_t to,
                       struct text letter);

/* The same for all anagrams of a word. */
uint64_t moves_anagram_hash(const struct letters *letters);

/* An entry of a graph's anagram index. */
static inline uint64_t moves_anagram_entry(const struct letters *letters, word_id id)
{
	return moves_anagram_hash(letters) << 32 | id;
}

/* What the stages of a graph's build hand on. They know words by ordinal until the components, and
 * so the ids, are found. */

struct build {
	struct graph *graph;
	const struct lexicon_draft *draft;

	size_t lengths;                           /* as in the draft */
	struct links links[WORD_MAX_LETTERS + 1]; /* of ordinals, by the longer word's length */
	word_id *ids;                             /* by ordinal */
};

/* The stages, in their order. Each is false when out of memory. */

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
