/* A list's words, in a bucket for each number of letters. Adding only appends; settling sorts what
 * was added, drops repeats and merges in the rest. That costs less than a hash set, and the index
 * needs them sorted.
 *
 * A word's ordinal is its place among all, by length and then by bytes. */
#ifndef LADDER_BASE_LENGTH_BUCKETS_H
#define LADDER_BASE_LENGTH_BUCKETS_H

#include "ladder/base/spelling.h"

struct length_bucket {
	struct buffer text; /* the words, back to back, with WORD_PADDING before and after */
	uint32_t *starts;   /* count + 1 offsets into the text */
	size_t count;
	size_t capacity;
	size_t settled; /* how many of them */
	word_id first_ordinal;
	bool has_marks;
};

/* Zeroed, they are empty. */
struct length_buckets {
	struct length_bucket by_length[WORD_MAX_LETTERS + 1];
	size_t count;   /* when last settled */
	size_t lengths; /* likewise: the buckets from this one on are empty */
	size_t threads; /* that work on them may use */
};

/* These are false when out of memory. */
bool length_buckets_add(struct length_buckets *buckets, const struct word *word);
bool length_buckets_move(struct length_buckets *buckets, struct length_buckets *from);
bool length_buckets_settle(struct length_buckets *buckets);

/* Among the settled words. */
bool length_buckets_have(const struct length_buckets *buckets, const struct word *word);

void length_bucket_free(struct length_bucket *bucket);
void length_buckets_free(struct length_buckets *buckets);

/* Fewer words are dealt with in a moment. */
static inline size_t length_buckets_threads(const struct length_buckets *buckets, size_t words)
{
	return words < 1 << 14 || buckets->threads == 0 ? 1 : buckets->threads;
}

static inline struct text length_bucket_word(const struct length_bucket *bucket, size_t index)
{
	const uint32_t *const starts = bucket->starts + index;
	return (struct text){bucket->text.data + starts[0], starts[1] - starts[0]};
}

/* Goes through settled words by ordinal. Start it with `buckets` alone. */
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
