#include "ladder/base/memo.h"

#include "ladder/base/array.h"

#include <pthread.h>
#include <stdlib.h>

enum {
	MEMO_BYTES = 1 << 20,
	/* A smaller entry counts as this much, so that the list stays short enough to walk. */
	LEAST_ENTRY_BYTES = MEMO_BYTES / 512,
};

struct entry {
	struct entry *next; /* The list runs from the latest used to the earliest. */
	uint64_t hash;
	size_t key_size, size;
	char bytes[]; /* The key comes first, and then the value. */
};

struct memo {
	pthread_mutex_t lock;
	struct entry *latest;
};

struct memo *memo_create(void)
{
	struct memo *memo = array_new(1, sizeof *memo);
	if (memo)
		pthread_mutex_init(&memo->lock, NULL);
	return memo;
}

static void forget_past(struct memo *memo, size_t most_bytes)
{
	size_t bytes = 0;
	for (struct entry **link = &memo->latest; *link;) {
		struct entry *entry = *link;
		bytes += MAX(sizeof *entry + entry->size, LEAST_ENTRY_BYTES);
		if (bytes <= most_bytes) {
			link = &entry->next;
		} else {
			*link = entry->next;
			free(entry);
		}
	}
}

void memo_destroy(struct memo *memo)
{
	if (!memo)
		return;
	forget_past(memo, 0);
	pthread_mutex_destroy(&memo->lock);
	free(memo);
}

/* Moves the key's entry to the front and returns it. Returns NULL if there is none. */
static struct entry *use(struct memo *memo, struct text key)
{
	const uint64_t hash = text_hash(key, text_secret_seed);
	for (struct entry **link = &memo->latest; *link; link = &(*link)->next) {
		struct entry *entry = *link;
		if (entry->hash != hash ||
		    !text_equal((struct text){entry->bytes, entry->key_size}, key))
			continue;
		*link = entry->next;
		entry->next = memo->latest;
		memo->latest = entry;
		return entry;
	}
	return NULL;
}

bool memo_recall(struct memo *memo, struct text key, memo_reader *read, void *context)
{
	pthread_mutex_lock(&memo->lock);
	const struct entry *entry = use(memo, key);
	if (entry)
		read(text_skip((struct text){entry->bytes, entry->size}, key.size), context);
	pthread_mutex_unlock(&memo->lock);
	return entry != NULL;
}

void memo_keep(struct memo *memo, struct text key, struct text head, struct text body)
{
	const size_t size = key.size + head.size + body.size;
	if (size > MEMO_MOST_BYTES)
		return;
	/* The entry outlives the request, and so is not charged to it. */
	struct entry *entry = malloc(sizeof *entry + size);
	if (!entry)
		return;
	*entry = (struct entry){NULL, text_hash(key, text_secret_seed), key.size, size};
	char *end = mempcpy(entry->bytes, key.data, key.size);
	end = mempcpy(end, head.data, head.size);
	if (body.size > 0)
		memcpy(end, body.data, body.size);

	pthread_mutex_lock(&memo->lock);
	struct entry *old = use(memo, key);
	if (old && old->size > size) {
		free(entry);
	} else {
		entry->next = old ? old->next : memo->latest;
		memo->latest = entry;
		free(old);
		forget_past(memo, MEMO_BYTES);
	}
	pthread_mutex_unlock(&memo->lock);
}
