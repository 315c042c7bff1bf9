/* This is the layout of a distance table; gradient.h explains its cells. */
#ifndef ENGINE_DISTANCE_TABLE_LAYOUT_H
#define ENGINE_DISTANCE_TABLE_LAYOUT_H

#include "ladder/engine/graph.h"

/* Rows are built this many columns at a time, which also makes them whole cache lines. */
enum { TABLE_BLOCK = 256 };

static inline size_t distance_table_row_bytes(struct component component)
{
	return ((size_t)component.size + TABLE_BLOCK - 1) / TABLE_BLOCK * (TABLE_BLOCK / 4);
}

/* Returns the distances from a word, or NULL while its component has no table. */
static inline const uint8_t *distance_table_row(const struct graph *graph, enum table_kind kind,
                                                struct component component, word_id word)
{
	if (component.index >= graph->table_slots)
		return NULL;
	const uint8_t *table = atomic_load_explicit(&graph->derived->tables[component.index][kind],
	                                            memory_order_acquire);
	return table ? table + (word - component.first) * distance_table_row_bytes(component)
	             : NULL;
}

#endif
