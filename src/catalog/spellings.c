/* A spelling's table is far larger than a small dictionary, so equal rules share one. */
#include "load.h"

#include <stdlib.h>

static struct shared_spelling *make(const struct spelling_rules *rules, struct error *error)
{
	struct shared_spelling *shared = array_new(1, sizeof *shared);
	if (!shared) {
		(void)error_no_memory(error);
		return NULL;
	}
	shared->references = 1;
	if (spelling_init(&shared->spelling, rules, error))
		return shared;
	spellings_release(&shared->spelling);
	return NULL;
}

const struct spelling *spellings_hold(struct spellings *spellings,
                                      const struct spelling_rules *rules, struct error *error)
{
	struct buffer key = {0};
	const size_t known = spellings->rules.count;
	/* Different rules get different keys, since `ignored` holds no space, and an alphabet no
	 * "=". */
	buffer_printf(&key, "%d%d%d%s %s=%s", rules->strip_accents, rules->turkish,
	              (int)rules->finals, rules->ignored, rules->alphabet ? rules->alphabet : "",
	              rules->replace ? rules->replace : "");
	/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers. */
	const bool has_room = ARRAY_RESERVE(spellings->items, spellings->capacity, known + 1);
	word_id id = NO_WORD;
	if (has_room && !key.failed)
		id = word_set_add(&spellings->rules, buffer_text(&key));
	buffer_free(&key);
	if (id == NO_WORD) {
		(void)error_no_memory(error);
		return NULL;
	}
	if (id == known || !spellings->items[id])
		spellings->items[id] = make(rules, error);
	if (!spellings->items[id])
		return NULL;
	atomic_fetch_add(&spellings->items[id]->references, 1);
	return &spellings->items[id]->spelling;
}

void spellings_release(const struct spelling *spelling)
{
	struct shared_spelling *shared = (struct shared_spelling *)spelling;
	if (!shared)
		return;
	if (atomic_fetch_sub(&shared->references, 1) > 1)
		return;
	spelling_free(&shared->spelling);
	free(shared);
}

void spellings_free(struct spellings *spellings)
{
	for (size_t i = 0; i < spellings->rules.count; i++)
		spellings_release((struct spelling *)spellings->items[i]);
	word_set_free(&spellings->rules);
	free(spellings->items);
}
