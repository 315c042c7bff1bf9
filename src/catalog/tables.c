/* This shares the distance cache among a catalog's dictionaries.
 *
 * A table's size and its share of the possible questions both grow with the square of its words,
 * while the search that it saves gets longer. So per byte, the largest that fits is worth most. */
#include "load.h"

#include "ladder/engine/distance_table.h"

#include <stdlib.h>

size_t dictionary_table_bytes(const struct dictionary *dictionary)
{
	return atomic_load(&dictionary->graph->derived->table_bytes);
}

size_t catalog_table_bytes(const struct catalog *catalog)
{
	size_t bytes = 0;
	for (size_t i = 0; i < catalog->count; i++)
		bytes += dictionary_table_bytes(catalog->dictionaries[i]);
	return bytes;
}

/* Returns a component's size, or 0 past the last component that can have a table. */
static size_t words_of(const struct graph *graph, size_t component)
{
	return component < graph->table_slots ? graph_component(graph, component).size : 0;
}

/* Returns the bytes that a table would take, or 0 if it is there already, cannot be built or does
 * not fit. */
static uint64_t bytes_to_build(const struct graph *graph, size_t component, enum table_kind kind,
                               uint64_t room)
{
	const uint64_t bytes = distance_table_bytes(graph, component, kind);
	return bytes <= room && !atomic_load(&graph->derived->tables[component][kind]) ? bytes : 0;
}

uint64_t tables_room_left(const struct dictionary *dictionary, uint64_t room)
{
	const struct graph *graph = dictionary->graph;
	room -= MIN(room, dictionary_table_bytes(dictionary));
	for (enum table_kind kind = 0; kind < TABLE_KINDS; kind++)
		for (size_t i = 0; words_of(graph, i) >= CATALOG_TABLE_MIN_WORDS; i++)
			room -= bytes_to_build(graph, i, kind, room);
	return room;
}

struct plan {
	uint64_t room;
	size_t min_words;
	struct budget *budget;
};

static bool build_largest_first(struct plan *plan, enum table_kind kind,
                                const struct dictionary *const *dictionaries, size_t count)
{
	/* This holds each dictionary's next component. */
	size_t *next = array_new(count, sizeof *next);
	bool ok = next != NULL;
	while (ok) {
		size_t best = 0;
		for (size_t i = 1; i < count; i++)
			if (words_of(dictionaries[i]->graph, next[i]) >
			    words_of(dictionaries[best]->graph, next[best]))
				best = i;
		const struct graph *graph = dictionaries[best]->graph;
		const size_t component = next[best]++;
		if (words_of(graph, component) < plan->min_words)
			break;
		const uint64_t bytes = bytes_to_build(graph, component, kind, plan->room);
		if (bytes > 0)
			ok = distance_table_build(graph, component, kind, plan->budget);
		plan->room -= bytes;
	}
	free(next);
	return ok;
}

/* Builds the tables kind by kind. The kind that only CHECK needs comes last. */
static bool build_each_kind(struct plan *plan, const struct dictionary *const *dictionaries,
                            size_t count)
{
	for (enum table_kind kind = 0; kind < TABLE_KINDS; kind++)
		if (!build_largest_first(plan, kind, dictionaries, count))
			return false;
	return true;
}

bool catalog_build_tables(struct catalog *catalog, uint64_t room, size_t min_words,
                          struct budget *budget)
{
	struct plan plan = {room - MIN(room, catalog_table_bytes(catalog)), min_words, budget};
	bool ok = build_each_kind(&plan, &catalog->default_dictionary, 1);
	if (ok)
		ok = build_each_kind(&plan, catalog->dictionaries, catalog->count);
	atomic_store(&catalog->tables_done, !budget->exhausted);
	return ok;
}
