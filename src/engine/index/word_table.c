/* This stores the words' text, and the hash table and filter that find a word's id. */
#include "ladder/engine/word_table.h"

#include "ladder/base/parallel.h"

_Static_assert(WORD_TABLE_BLOCK *WORD_MAX_BYTES <= UINT16_MAX, "a block's offsets must not wrap");

struct piece_hash piece_hash_of(struct text piece)
{
	/* The base is 5 mod 8, since other odd numbers have powers that repeat sooner. */
	const uint64_t base = (text_secret_seed & ~UINT64_C(7)) | 5;
	struct piece_hash hash = {0, 1};
	for (size_t i = 0; i < piece.size; i++)
		hash = piece_hash_join(hash, (struct piece_hash){(uint8_t)piece.data[i], base});
	return hash;
}

static uint32_t fingerprint(const struct word_table *table, uint64_t hash)
{
	return (uint32_t)hash & ~table->id_mask;
}

static size_t next_slot(const struct word_table *table, size_t at)
{
	return at + 1 < table->slot_count ? at + 1 : 0;
}

static size_t region_of(struct text word)
{
	return ((uint8_t)word.data[0] + 37 * word.size) % WORD_TABLE_REGIONS;
}

static inline size_t home_slot(const struct word_table *table, struct text word, uint64_t hash)
{
	const uint32_t *const region = &table->regions[region_of(word)];
	return region[0] + hash_below(hash, region[1] - region[0]);
}

word_id word_table_find(const struct word_table *table, struct text word)
{
	if (word.size == 0)
		return NO_WORD;
	const uint64_t hash = word_table_scatter(piece_hash_of(word));
	for (size_t at = home_slot(table, word, hash);; at = next_slot(table, at)) {
		const uint32_t slot = table->slots[at];
		const word_id id = (slot & table->id_mask) - 1;
		if (slot == 0 || ((slot & ~table->id_mask) == fingerprint(table, hash) &&
		                  text_equal(word_table_text(table, id), word)))
			return id;
	}
}

/* Decides where each word's text and each region's slots go. */
static void lay_out(struct word_table *table, const struct length_buckets *words,
                    const word_id *ids)
{
	for (struct word_cursor at = {.buckets = words}; word_cursor_next(&at);) {
		table->offsets[ids[at.ordinal] + 1] = (uint16_t)at.word.size;
		table->regions[region_of(at.word) + 1]++;
	}
	uint32_t size = 0;
	for (size_t id = 0; id < table->count; id++) {
		if (id % WORD_TABLE_BLOCK == 0)
			table->bases[id / WORD_TABLE_BLOCK] = size;
		size += table->offsets[id + 1];
		table->offsets[id + 1] = (uint16_t)size;
	}
	table->text_size = size;
	uint64_t before = 0;
	for (size_t i = 1; i <= WORD_TABLE_REGIONS; i++) {
		before += table->regions[i];
		table->regions[i] = (uint32_t)(before * table->slot_count / (table->count + 1));
	}
}

/* This is a word whose slot and cell are being fetched. Inserting each a few words later saves a
 * load 3%. */
struct pending {
	uint64_t hash;
	uint32_t home;
	word_id id;
};

static inline void insert(struct word_table *table, struct pending word)
{
	size_t at = word.home;
	while (table->slots[at] != 0)
		at = next_slot(table, at);
	table->slots[at] = fingerprint(table, word.hash) | (word.id + 1);
	table->filter[hash_below(word.hash, table->filter_cells)] |=
		word_table_filter_bits(word.hash);
}

static void insert_bucket(struct word_table *table, const struct length_bucket bucket,
                          const word_id *ids)
{
	enum { DELAY = 8 };
	struct pending delayed[DELAY];
	for (size_t i = 0; i < bucket.count; i++) {
		struct pending *word = &delayed[i % DELAY];
		if (i >= DELAY)
			insert(table, *word);
		const struct text text = length_bucket_word(&bucket, i);
		const uint64_t hash = word_table_scatter(piece_hash_of(text));
		*word = (struct pending){hash, (uint32_t)home_slot(table, text, hash),
		                         ids[bucket.first_ordinal + i]};
		__builtin_prefetch(&table->slots[word->home]);
		__builtin_prefetch(&table->filter[hash_below(hash, table->filter_cells)]);
	}
	for (size_t i = 0; i < DELAY && i < bucket.count; i++)
		insert(table, delayed[i]);
}

bool word_table_index(struct word_table *table, const struct length_buckets *words,
                      const word_id *ids)
{
	/* Room makes lookups faster, but a filter that outgrew the cache would spare little. */
	enum { ROOMY_WORDS = 1 << 17, WORDS_PER_CELL = 3, MAX_CELLS = 1 << 18 };
	const size_t count = words->count;
	*table = (struct word_table){.count = count,
	                             .slot_count = count + count / 3 + MIN(count, ROOMY_WORDS) + 1,
	                             .filter_cells = MIN(count / WORDS_PER_CELL + 1, MAX_CELLS)};
	while (table->id_mask < count)
		table->id_mask = table->id_mask << 1 | 1;
	table->bases = array_new(count / WORD_TABLE_BLOCK + 1, sizeof *table->bases);
	table->offsets = array_new_dense(count + 1, sizeof *table->offsets);
	table->slots = array_new_dense(table->slot_count, sizeof *table->slots);
	table->filter = array_new_dense(table->filter_cells, sizeof *table->filter);
	if (!table->bases || !table->offsets || !table->slots || !table->filter)
		return false;
	lay_out(table, words, ids);
	for (size_t length = 1; length < words->lengths; length++)
		insert_bucket(table, words->by_length[length], ids);
	return true;
}

struct text_move {
	const struct word_table *table;
	struct length_buckets *words;
	const word_id *ids;
};

/* Copies the words of some lengths into the table. Components of one size are numbered by ordinal,
 * so few places are written at once. */
static bool move_text(void *context, struct jobs *lengths)
{
	const struct text_move *move = context;
	const struct word_table table = *move->table;
	for (size_t length; jobs_take(lengths, &length);) {
		const struct length_bucket bucket = move->words->by_length[length];
		const word_id *const ids = move->ids + bucket.first_ordinal;
		for (size_t i = 0; i < bucket.count; i++) {
			const struct text word = length_bucket_word(&bucket, i);
			memcpy((char *)word_table_text(&table, ids[i]).data, word.data, word.size);
		}
		length_bucket_free(&move->words->by_length[length]);
	}
	return true;
}

bool word_table_take_text(struct word_table *table, struct length_buckets *words,
                          const word_id *ids)
{
	table->text = array_new_dense((size_t)table->text_size + WORD_PADDING, 1);
	if (!table->text)
		return false;
	return parallel_run(length_buckets_threads(words, words->count), words->lengths, move_text,
	                    &(struct text_move){table, words, ids});
}

static int compare_words(const void *a, const void *b, void *table)
{
	return text_compare(word_table_text(table, *(const word_id *)a),
	                    word_table_text(table, *(const word_id *)b));
}

bool word_table_sort(const struct word_table *table, word_id *ids, size_t count,
                     struct budget *budget)
{
	/* Lists tend to come sorted, or nearly. */
	size_t sorted = 1;
	while (sorted < count && compare_words(&ids[sorted - 1], &ids[sorted], (void *)table) <= 0)
		sorted++;
	if (!budget_spend(budget, UNITS_PER_WORD * sorted))
		return false;
	if (sorted >= count)
		return true;
	return budget_sort(budget, ids, count, sizeof *ids, compare_words, (void *)table);
}

size_t word_table_bytes(const struct word_table *table)
{
	return table->text_size + table->count * sizeof *table->offsets +
	       table->count / WORD_TABLE_BLOCK * sizeof *table->bases +
	       table->slot_count * sizeof *table->slots +
	       table->filter_cells * sizeof *table->filter;
}

void word_table_free(struct word_table *table)
{
	array_free(table->text);
	array_free(table->bases);
	array_free(table->offsets);
	array_free(table->slots);
	array_free(table->filter);
	*table = (struct word_table){0};
}
