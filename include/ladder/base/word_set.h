/* A word set holds distinct strings, numbered from 0 as they arrive. A zeroed set is empty. */
#ifndef LADDER_BASE_WORD_SET_H
#define LADDER_BASE_WORD_SET_H

#include "ladder/base/buffer.h"
#include "ladder/base/ids.h"
#include "ladder/base/word.h"

struct word_set {
	struct buffer text; /* The words lie back to back. */
	uint32_t *starts;   /* These are count + 1 offsets into the text. */
	size_t count;
	size_t capacity;
	/* The table uses open addressing. A slot has id + 1 under id_mask, and bits of the hash
	 * above. */
	uint32_t *slots;
	size_t slot_count;
	uint32_t id_mask;
};

static inline struct text word_set_text(const struct word_set *set, word_id id)
{
	return (struct text){set->text.data + set->starts[id],
	                     set->starts[id + 1] - set->starts[id]};
}

/* Returns the word's id, or NO_WORD if the set lacks it. */
word_id word_set_find(const struct word_set *set, struct text word);

/* Returns the word's id, new or old, or NO_WORD when out of memory. */
word_id word_set_add(struct word_set *set, struct text word);

/* Makes room for about `count` more words, which saves growing step by step. */
bool word_set_expect(struct word_set *set, size_t count);

void word_set_free(struct word_set *set);

#endif
