/* Groups the words of a bucket that differ in one letter, where every letter is one code point.
 * "The index" in src/README.md has an example. Trying every position instead makes a load three
 * times as long. */
#ifndef ENGINE_INDEX_FORKS_H
#define ENGINE_INDEX_FORKS_H

#include "equal_keys.h"
#include "ladder/base/length_buckets.h"

struct grouper {
	const struct length_bucket *bucket;
	struct links *links;
	struct equal_keys room;
	uint8_t *shared; /* by word: the bytes of the letters that it and the word before start
	                  * with */
};

bool forks_group(const struct grouper *grouper);

#endif
