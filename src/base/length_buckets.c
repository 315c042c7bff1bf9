#include "ladder/base/length_buckets.h"

#include "ladder/base/parallel.h"
#include "radix_sort.h"

/* A bucket settles early once it has gained this many words and doubled, or a list of endless
 * repeats would fill the memory. */
enum { MAX_UNSETTLED = 1 << 20 };

struct scratch {
	struct sort_item *items;
	size_t capacity;
	struct buffer text;
};

/* Appends a word. There must already be room for it and its padding. */
static inline void append(struct length_bucket *bucket, struct text word)
{
	char *const end = bucket->text.data + bucket->text.size;
	bucket->text.size += word.size;
	bucket->starts[++bucket->count] = (uint32_t)bucket->text.size;
	word_copy(end, word);
}

/* Returns whether two words are equal. Words that sort next to each other mostly end differently,
 * and looking there first saves 1% of a load. */
static bool repeats(struct text word, struct text previous)
{
	return word.size == previous.size &&
	       word.data[word.size - 1] == previous.data[word.size - 1] &&
	       text_equal(word, previous);
}

/* Returns the number of settled words that precede this one, given that `least` do. */
static size_t place_of(const struct length_bucket *bucket, struct text word, size_t least)
{
	for (size_t most = bucket->settled; least < most;) {
		const size_t middle = least + (most - least) / 2;
		if (text_compare(length_bucket_word(bucket, middle), word) < 0)
			least = middle + 1;
		else
			most = middle;
	}
	return least;
}

/* Appends the sorted items that are no repeats. Those that belong among the settled words stay in
 * `scratch`, each with its place for its key. Returns their number. */
static size_t append_new_words(struct length_bucket *bucket, struct scratch *scratch)
{
	const size_t count = bucket->count - bucket->settled;
	bucket->count = bucket->settled;
	bucket->text.size = bucket->starts[bucket->settled];
	struct text previous = {scratch->text.data, 0};
	size_t place = 0;
	size_t misplaced = 0;
	for (size_t i = 0; i < count; i++) {
		const struct sort_item item = scratch->items[i];
		const struct text word = {scratch->text.data + item.start, item.size};
		if (repeats(word, previous))
			continue;
		previous = word;
		place = place_of(bucket, word, place);
		if (place < bucket->settled) {
			if (text_equal(word, length_bucket_word(bucket, place)))
				continue;
			scratch->items[misplaced++] =
				(struct sort_item){place, item.start, item.size};
		}
		append(bucket, word);
	}
	return misplaced;
}

/* Moves the misplaced words in among the settled ones. It works from the back, so that each settled
 * word moves once. */
static void move_into_place(struct length_bucket *bucket, const struct scratch *scratch,
                            size_t count)
{
	char *const text = bucket->text.data;
	uint32_t *const starts = bucket->starts;
	size_t end = bucket->settled;
	uint32_t shift = starts[end + count] - starts[end];
	for (size_t left = count; left > 0; left--) {
		const struct sort_item item = scratch->items[left - 1];
		const uint32_t start = starts[item.key];
		memmove(text + start + shift, text + start, starts[end] - start);
		for (; end > item.key; end--)
			starts[end + left] = starts[end] + shift;
		starts[end + left] = start + shift;
		shift -= item.size;
		memcpy(text + start + shift, scratch->text.data + item.start, item.size);
	}
}

static bool settle(struct length_bucket *bucket, struct scratch *scratch)
{
	const size_t count = bucket->count - bucket->settled;
	if (count == 0)
		return true;
	const uint32_t *const starts = bucket->starts + bucket->settled;
	buffer_clear(&scratch->text);
	buffer_add(&scratch->text, (struct text){bucket->text.data + starts[0],
	                                         starts[count] - starts[0] + WORD_PADDING});
	if (scratch->text.failed)
		return false;
	if (!ARRAY_RESERVE(scratch->items, scratch->capacity, 2 * count))
		return false;
	if (!scratch->items)
		return false;
	for (size_t i = 0; i < count; i++)
		scratch->items[i] = (struct sort_item){.start = starts[i] - starts[0],
		                                       .size = starts[i + 1] - starts[i]};
	radix_sort(scratch->text.data, scratch->items, count);
	const size_t misplaced = append_new_words(bucket, scratch);
	move_into_place(bucket, scratch, misplaced);
	bucket->settled = bucket->count;
	return true;
}

static void scratch_free(struct scratch *scratch)
{
	array_free(scratch->items);
	buffer_free(&scratch->text);
}

static bool grow(struct length_bucket *bucket, size_t words, size_t bytes)
{
	static const char padding[WORD_PADDING];
	if (bucket->text.size == 0)
		buffer_add(&bucket->text, (struct text){padding, sizeof padding});
	if (bucket->count >= 2 * bucket->settled + MAX_UNSETTLED) {
		struct scratch scratch = {0};
		const bool ok = settle(bucket, &scratch);
		scratch_free(&scratch);
		if (!ok)
			return false;
	}
	if (bucket->text.failed)
		return false;
	if (!buffer_reserve(&bucket->text, bytes + WORD_PADDING))
		return false;
	if (bucket->text.capacity > UINT32_MAX)
		return false;
	if (!ARRAY_RESERVE(bucket->starts, bucket->capacity, bucket->count + words + 1))
		return false;
	bucket->starts[0] = WORD_PADDING;
	return true;
}

bool length_buckets_add(struct length_buckets *buckets, const struct word *word)
{
	struct length_bucket *bucket = &buckets->by_length[word->letters];
	const bool is_full = bucket->count + 2 > bucket->capacity ||
	                     bucket->text.size + word->size + WORD_PADDING > bucket->text.capacity;
	if (is_full && !grow(bucket, 1, word->size))
		return false;
	bucket->has_marks |= word->has_marks;
	append(bucket, word_text(word));
	return true;
}

static bool move_words(struct length_bucket *bucket, struct length_bucket *from)
{
	if (!grow(bucket, from->count, from->text.size))
		return false;
	const uint32_t shift = (uint32_t)bucket->text.size - WORD_PADDING;
	for (size_t i = 1; i <= from->count; i++)
		bucket->starts[bucket->count + i] = from->starts[i] + shift;
	buffer_add(&bucket->text, text_skip(buffer_text(&from->text), WORD_PADDING));
	bucket->count += from->count;
	bucket->has_marks |= from->has_marks;
	length_bucket_free(from);
	return true;
}

static bool move_some(void *context, struct jobs *lengths)
{
	struct length_buckets **both = context;
	for (size_t length; jobs_take(lengths, &length);)
		if (both[1]->by_length[length].count > 0 &&
		    !move_words(&both[0]->by_length[length], &both[1]->by_length[length]))
			return false;
	return true;
}

bool length_buckets_move(struct length_buckets *buckets, struct length_buckets *from)
{
	return parallel_run(buckets->threads, COUNT_OF(buckets->by_length), move_some,
	                    (struct length_buckets *[]){buckets, from});
}

static bool settle_some(void *context, struct jobs *lengths)
{
	struct length_buckets *buckets = context;
	struct scratch scratch = {0};
	bool ok = true;
	for (size_t length; ok && jobs_take(lengths, &length);)
		ok = settle(&buckets->by_length[length], &scratch);
	scratch_free(&scratch);
	return ok;
}

bool length_buckets_settle(struct length_buckets *buckets)
{
	struct length_bucket *const end = buckets->by_length + COUNT_OF(buckets->by_length);
	size_t unsettled = 0;
	for (const struct length_bucket *bucket = buckets->by_length; bucket < end; bucket++) {
		unsettled += bucket->count - bucket->settled;
		if (bucket->count > 0)
			buckets->lengths = (size_t)(bucket - buckets->by_length) + 1;
	}
	if (!parallel_run(length_buckets_threads(buckets, unsettled), buckets->lengths, settle_some,
	                  buckets))
		return false;
	uint64_t bytes = 0;
	buckets->count = 0;
	for (struct length_bucket *bucket = buckets->by_length; bucket < end; bucket++) {
		bucket->first_ordinal = (word_id)buckets->count;
		buckets->count += bucket->count;
		bytes += bucket->text.size;
	}
	return buckets->count <= MAX_WORDS && bytes <= UINT32_MAX;
}

bool length_buckets_have(const struct length_buckets *buckets, const struct word *word)
{
	const struct length_bucket *bucket = &buckets->by_length[word->letters];
	const size_t place = place_of(bucket, word_text(word), 0);
	return place < bucket->settled &&
	       text_equal(length_bucket_word(bucket, place), word_text(word));
}

void length_bucket_free(struct length_bucket *bucket)
{
	buffer_free(&bucket->text);
	array_free(bucket->starts);
	*bucket = (struct length_bucket){0};
}

void length_buckets_free(struct length_buckets *buckets)
{
	for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
		length_bucket_free(&buckets->by_length[length]);
}
