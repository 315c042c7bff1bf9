/* A list's words are kept in a bucket for each number of letters. Adding only appends; settling
 * sorts what was added, drops repeats and merges in the rest. That costs less than a hash set, and
 * the index needs them sorted.
 *
 * A word's ordinal is its place among all, by length and then by bytes. */
#ifndef LADDER_BASE_LENGTH_BUCKETS_H
#define LADDER_BASE_LENGTH_BUCKETS_H

#include "ladder/base/spelling.h"

struct length_bucket {
	struct buffer text; /* The words lie back to back, with WORD_PADDING before and after. */
	uint32_t *starts;   /* These are count + 1 offsets into the text. */
	size_t count;
	size_t capacity;
	size_t settled; /* The first this many words are sorted and distinct. */
	word_id first_ordinal;
	bool has_marks;
};

/* Zeroed buckets are empty. */
struct length_buckets {
	struct length_bucket by_length[WORD_MAX_LETTERS + 1];
	size_t count;   /* There were this many words at the last settling. */
	size_t lengths; /* The buckets from this one on were empty at the last settling. */
	size_t threads; /* Work on the buckets may use this many threads. */
};

/* These return false when out of memory. */
bool length_buckets_add(struct length_buckets *buckets, const struct word *word);
bool length_buckets_move(struct length_buckets *buckets, struct length_buckets *from);
bool length_buckets_settle(struct length_buckets *buckets);

/* Returns whether the word is among the settled ones. */
bool length_buckets_have(const struct length_buckets *buckets, const struct word *word);

void length_bucket_free(struct length_bucket *bucket);
void length_buckets_free(struct length_buckets *buckets);

/* Returns the threads to use on so many words. A small number takes only a moment, and gets one. */
static inline size_t length_buckets_threads(const struct length_buckets *buckets, size_t words)
{
	enum { FEW_WORDS = 1 << 14 };
	return words < FEW_WORDS || buckets->threads == 0 ? 1 : buckets->threads;
}

static inline struct text length_bucket_word(const struct length_bucket *bucket, size_t index)
{
	const uint32_t *const starts = bucket->starts + index;
	return (struct text){bucket->text.data + starts[0], starts[1] - starts[0]};
}

/* A cursor goes through the settled words by ordinal. To start one, set only `buckets`. */
struct word_cursor {
	const struct length_buckets *buckets;
	size_t length;
	size_t next;
	word_id ordinal;
	struct text word;
};

static inline bool word_cursor_next(struct word_cursor *cursor)
{
	const struct length_bucket *bucket = &cursor->buckets->by_length[cursor->length];
	for (; cursor->next == bucket->count; bucket++, cursor->next = 0)
		if (++cursor->length > WORD_MAX_LETTERS)
			return false;
	cursor->ordinal = bucket->first_ordinal + (word_id)cursor->next;
	cursor->word = length_bucket_word(bucket, cursor->next++);
	return true;
}

#endif
