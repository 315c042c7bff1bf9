/* A word table holds a dictionary's words in their final order. It is smaller than a word set,
 * never changes, and can rule out a word from the hashes of its pieces, without spelling it. */
#ifndef LADDER_ENGINE_WORD_TABLE_H
#define LADDER_ENGINE_WORD_TABLE_H

#include "ladder/base/budget.h"
#include "ladder/base/length_buckets.h"

/* The words of a block are together too short to overflow a 16-bit offset. */
enum { WORD_TABLE_BLOCK = 32 };

enum { WORD_TABLE_REGIONS = 256 };

struct word_table {
	size_t count;
	char *text; /* The words stand back to back. */
	uint32_t text_size;
	uint32_t *bases; /* These tell where each block of words starts. */
	/* These are the low bits of where each word starts, and of where the last one ends. */
	uint16_t *offsets;
	/* The slots use open addressing. Each has id + 1 under id_mask, and bits of the hash above
	 * it. */
	uint32_t *slots;
	size_t slot_count;
	uint32_t id_mask;
	/* These tell where each region's slots start. Words of one size and initial share a region,
	 * so that filling the table in sorted order stays in the cache. */
	uint32_t regions[WORD_TABLE_REGIONS + 1];
	uint64_t *filter; /* Each word sets two bits of one cell. */
	size_t filter_cells;
};

/* A table is built in these two steps, which give each word the id `ids[ordinal]`. The first keeps
 * to one thread, so that other work can run beside it. The second empties the buckets. Free the
 * table whatever the outcome. */
bool word_table_index(struct word_table *table, const struct length_buckets *words,
                      const word_id *ids);
bool word_table_take_text(struct word_table *table, struct length_buckets *words,
                          const word_id *ids);

size_t word_table_bytes(const struct word_table *table);
void word_table_free(struct word_table *table);

static inline struct text word_table_text(const struct word_table *table, word_id id)
{
	const uint32_t base = table->bases[id / WORD_TABLE_BLOCK];
	const uint16_t offset = table->offsets[id];
	return (struct text){table->text + base + (uint16_t)(offset - base),
	                     (uint16_t)(table->offsets[id + 1] - offset)};
}

/* Returns a word's id, or NO_WORD if the table lacks it. */
word_id word_table_find(const struct word_table *table, struct text word);

/* Sorts ids by their words' bytes. Returns false when out of memory or budget. */
bool word_table_sort(const struct word_table *table, word_id *ids, size_t count,
                     struct budget *budget);

/* This hash reads bytes as the digits of a number, in a secret base. */
struct piece_hash {
	uint64_t value;
	uint64_t scale; /* This is the base to the power of the size. */
};

struct piece_hash piece_hash_of(struct text piece);

static inline struct piece_hash piece_hash_join(struct piece_hash first, struct piece_hash second)
{
	return (struct piece_hash){first.value * second.scale + second.value,
	                           first.scale * second.scale};
}

/* Mixes a hash's bits. Words that differ in one letter have evenly spaced values, which would
 * otherwise bunch. */
static inline uint64_t word_table_scatter(struct piece_hash word)
{
	return (word.value ^ word.value >> 32) * UINT64_C(0x9e3779b97f4a7c15);
}

static inline uint64_t word_table_filter_bits(uint64_t hash)
{
	return UINT64_C(1) << (hash >> 20 & 63) | UINT64_C(1) << (hash >> 26 & 63);
}

/* Returns true for every word of the table, and for few others. */
static inline bool word_table_may_have(const struct word_table *table, struct piece_hash word)
{
	const uint64_t hash = word_table_scatter(word);
	return (word_table_filter_bits(hash) &
	        ~table->filter[hash_below(hash, table->filter_cells)]) == 0;
}

#endif
