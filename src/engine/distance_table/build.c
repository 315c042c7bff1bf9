/* This builds a distance table. It runs a block of breadth-first searches at once, one to a bit.
 * Distance is symmetric, so the bits that reach a word are a stretch of that word's own row. Barred
 * words are reached but not crossed: they have rows, and their columns stay blocked. */
#include "ladder/engine/distance_table.h"

#include "engine/ladders/gradient.h"
#include "layout.h"

#include <endian.h>

enum { LANES = TABLE_BLOCK / 64 };

/* This has one bit for each origin of the block. */
struct origin_bits {
	uint64_t lanes[LANES];
};

struct progress {
	struct origin_bits seen;
	struct origin_bits arriving;
	struct origin_bits low, high; /* These are the two bits of the cells. */
};

struct builder {
	const struct graph *graph;
	struct component component;
	unsigned barred;
	struct progress *words;
	uint32_t *frontier;
	struct origin_bits *passing; /* This is what each word of the frontier hands on. */
	uint32_t *touched;
};

static bool is_empty(const struct origin_bits *bits)
{
	uint64_t any = 0;
	for (size_t i = 0; i < LANES; i++)
		any |= bits->lanes[i];
	return any == 0;
}

static void include(struct origin_bits *restrict bits, const struct origin_bits *restrict more)
{
	for (size_t i = 0; i < LANES; i++)
		bits->lanes[i] |= more->lanes[i];
}

static bool is_barred(const struct builder *builder, uint32_t column)
{
	return builder->graph->lexicon.tiers[builder->component.first + column] & builder->barred;
}

/* Hands the frontier's bits on to its neighbours, and returns how many words were touched. It
 * counts them without a branch. With an `if` here and in settle, a build mispredicts 1.9 times as
 * many branches under callgrind. */
static size_t hand_on(struct builder *builder, size_t frontier_count)
{
	const word_id first = builder->component.first;
	size_t count = 0;
	for (size_t i = 0; i < frontier_count; i++) {
		const struct id_span next =
			id_lists_at(&builder->graph->edges, first + builder->frontier[i]);
		for (size_t j = 0; j < next.count; j++) {
			struct origin_bits *arriving =
				&builder->words[next.ids[j] - first].arriving;
			builder->touched[count] = next.ids[j] - first;
			count += is_empty(arriving);
			include(arriving, &builder->passing[i]);
		}
	}
	return count;
}

/* Records the first arrivals, and returns the size of the frontier that they make. Like hand_on, it
 * counts without a branch. */
static size_t settle(struct builder *builder, size_t touched_count, size_t distance)
{
	const uint32_t cell = cell_for(distance);
	size_t count = 0;
	for (size_t i = 0; i < touched_count; i++) {
		const uint32_t column = builder->touched[i];
		struct progress *word = &builder->words[column];
		struct origin_bits fresh;
		for (size_t lane = 0; lane < LANES; lane++)
			fresh.lanes[lane] = word->arriving.lanes[lane] & ~word->seen.lanes[lane];
		word->arriving = (struct origin_bits){0};
		include(&word->seen, &fresh);
		if (cell & 1)
			include(&word->low, &fresh);
		if (cell & 2)
			include(&word->high, &fresh);
		builder->frontier[count] = column;
		builder->passing[count] = fresh;
		count += !is_empty(&fresh) && !is_barred(builder, column);
	}
	return count;
}

/* Moves the low 32 bits to the even places. */
static uint64_t spread_bits(uint64_t bits)
{
	bits &= UINT32_MAX;
	bits = (bits | bits << 16) & UINT64_C(0x0000ffff0000ffff);
	bits = (bits | bits << 8) & UINT64_C(0x00ff00ff00ff00ff);
	bits = (bits | bits << 4) & UINT64_C(0x0f0f0f0f0f0f0f0f);
	bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
	return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

static void write_cells(const struct progress *word, uint8_t *out)
{
	for (size_t half = 0; half < (size_t)2 * LANES; half++) {
		const size_t shift = half % 2 * 32;
		const uint64_t cells =
			htole64(spread_bits(word->low.lanes[half / 2] >> shift) |
		                spread_bits(word->high.lanes[half / 2] >> shift) << 1);
		memcpy(out + half * sizeof cells, &cells, sizeof cells);
	}
}

static bool fill_block(struct builder *builder, uint8_t *table, uint32_t first_column,
                       struct budget *budget)
{
	const struct component component = builder->component;
	memset(builder->words, 0, component.size * sizeof *builder->words);
	size_t count = 0;
	for (uint32_t bit = 0; bit < TABLE_BLOCK && first_column + bit < component.size; bit++) {
		const uint32_t column = first_column + bit;
		if (is_barred(builder, column))
			continue;
		builder->words[column].seen.lanes[bit / 64] = UINT64_C(1) << bit % 64;
		builder->passing[count] = builder->words[column].seen;
		builder->frontier[count++] = column;
	}
	for (size_t distance = 1; count > 0; distance++) {
		if (!budget_spend(budget, (uint64_t)count * UNITS_PER_QUEUED_WORD))
			return false;
		count = settle(builder, hand_on(builder, count), distance);
	}
	for (size_t row = 0; row < component.size; row++)
		write_cells(&builder->words[row],
		            table + row * distance_table_row_bytes(component) + first_column / 4);
	return true;
}

uint64_t distance_table_bytes(const struct graph *graph, size_t index, enum table_kind kind)
{
	if (index >= graph->table_slots)
		return 0;
	if (kind == TABLE_ALL_WORDS && !(graph->tiers_in_use & TIER_HIDDEN))
		return 0;
	const struct component component = graph_component(graph, index);
	/* Among cliques, following a row looks at as many neighbours as searching does. */
	const uint32_t *cliques = graph->cliques_of.starts;
	if (graph->clique_count > 0 &&
	    cliques[component.first] != cliques[component.first + component.size])
		return 0;
	return (uint64_t)component.size * distance_table_row_bytes(component);
}

bool distance_table_build(const struct graph *graph, size_t index, enum table_kind kind,
                          struct budget *budget)
{
	const struct component component = graph_component(graph, index);
	struct builder builder = {
		.graph = graph,
		.component = component,
		.barred = kind == TABLE_SHOWN_WORDS ? TIER_HIDDEN : 0,
		.words = array_new(component.size, sizeof *builder.words),
		.frontier = array_new(component.size, sizeof *builder.frontier),
		.passing = array_new(component.size, sizeof *builder.passing),
		.touched = array_new((size_t)component.size + 1, sizeof *builder.touched),
	};
	uint8_t *table = array_new_aligned(component.size, distance_table_row_bytes(component));
	bool ok = table && builder.words && builder.frontier && builder.passing && builder.touched;
	for (uint32_t column = 0; ok && column < component.size; column += TABLE_BLOCK)
		ok = fill_block(&builder, table, column, budget);
	if (ok) {
		atomic_store_explicit(&graph->derived->tables[index][kind], table,
		                      memory_order_release);
		atomic_fetch_add(&graph->derived->table_bytes,
		                 distance_table_bytes(graph, index, kind));
	} else {
		array_free(table);
	}
	array_free(builder.words);
	array_free(builder.frontier);
	array_free(builder.passing);
	array_free(builder.touched);
	return ok;
}
