#include "load.h"

#include "ladder/engine/distance_table.h"

#include <stdlib.h>

static bool add_dictionary(struct catalog *catalog, size_t index,
                           const struct dictionary_spec *spec, const struct observer *observer,
                           struct error *error)
{
	struct dictionary *dictionary = &catalog->dictionaries[index];
	if (!dictionary_load(dictionary, spec, observer, error))
		return false;
	if (word_set_add(&catalog->names, text_of(spec->name)) == NO_WORD)
		return error_no_memory(error);
	catalog->index_bytes += sizeof *dictionary + graph_bytes(dictionary->graph);
	return true;
}

struct catalog *catalog_load(const struct dictionary_spec *specs, size_t count,
                             size_t default_index, const struct observer *observer,
                             struct error *error)
{
	struct catalog *catalog =
		array_new(1, sizeof *catalog + count * sizeof *catalog->dictionaries);
	if (!catalog) {
		(void)error_no_memory(error);
		return NULL;
	}
	catalog->references = 1;
	catalog->count = count;
	catalog->default_dictionary = &catalog->dictionaries[default_index];
	for (size_t i = 0; i < count; i++) {
		if (!add_dictionary(catalog, i, &specs[i], observer, error)) {
			catalog_release(catalog);
			return NULL;
		}
	}
	return catalog;
}

struct catalog *catalog_hold(struct catalog *catalog)
{
	atomic_fetch_add(&catalog->references, 1);
	return catalog;
}

void catalog_release(struct catalog *catalog)
{
	if (!catalog || atomic_fetch_sub(&catalog->references, 1) > 1)
		return;
	for (size_t i = 0; i < catalog->count; i++)
		dictionary_free(&catalog->dictionaries[i]);
	word_set_free(&catalog->names);
	free(catalog);
}

size_t catalog_bytes(const struct catalog *catalog)
{
	return catalog->index_bytes + atomic_load(&catalog->table_bytes);
}

const struct dictionary *catalog_find(const struct catalog *catalog, struct text name)
{
	const word_id index = word_set_find(&catalog->names, name);
	return index != NO_WORD ? &catalog->dictionaries[index] : NULL;
}

/* A table's size and its share of the possible questions both grow with the square of its words,
 * while the search that it saves gets longer. So per byte, the largest that fits is worth most. */
bool catalog_build_tables(struct catalog *catalog, uint64_t room, size_t min_words,
                          struct budget *budget)
{
	size_t *next = array_new(catalog->count, sizeof *next); /* component, by dictionary */
	bool ok = next != NULL;
	while (ok) {
		size_t best = catalog->count;
		size_t best_words = min_words - 1;
		for (size_t i = 0; i < catalog->count; i++) {
			const struct graph *graph = catalog->dictionaries[i].graph;
			if (next[i] < graph->table_slots &&
			    graph_component(graph, next[i]).size > best_words) {
				best = i;
				best_words = graph_component(graph, next[i]).size;
			}
		}
		if (best == catalog->count)
			break;
		const struct graph *graph = catalog->dictionaries[best].graph;
		const size_t component = next[best]++;
		const uint64_t bytes = distance_table_bytes(graph, component);
		if (bytes == 0 || bytes > room)
			continue;
		ok = distance_table_build(graph, component, budget);
		room -= bytes;
		atomic_fetch_add(&catalog->table_bytes, ok ? (size_t)bytes : 0);
	}
	free(next);
	atomic_store(&catalog->tables_done, true);
	return ok;
}
