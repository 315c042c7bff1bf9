#include "load.h"

#include "ladder/engine/distance_table.h"

#include <stdlib.h>

const struct dictionary *dictionary_hold(const struct dictionary *dictionary)
{
	atomic_fetch_add(&((struct dictionary *)dictionary)->references, 1);
	return dictionary;
}

void dictionary_release(const struct dictionary *dictionary)
{
	struct dictionary *held = (struct dictionary *)dictionary;
	if (!held || atomic_fetch_sub(&held->references, 1) > 1)
		return;
	buffer_free(&held->origin.bytes);
	free(held->name);
	spellings_release(held->spelling);
	graph_free(held->graph);
	free(held);
}

size_t dictionary_bytes(const struct dictionary *dictionary)
{
	const struct graph *graph = dictionary->graph;
	return sizeof *dictionary + graph_bytes(graph) + atomic_load(&graph->derived->table_bytes);
}

static bool add_dictionary(struct catalog *catalog, const struct load_order *order,
                           struct spellings *spellings, struct error *error)
{
	const struct dictionary_spec *spec = &order->specs[catalog->count];
	if (word_set_add(&catalog->names, text_of(spec->name)) == NO_WORD)
		return error_no_memory(error);
	const struct dictionary *old =
		order->previous ? catalog_find(order->previous, text_of(spec->name)) : NULL;
	if (old && origin_holds(&old->origin, spec)) {
		catalog->dictionaries[catalog->count++] = dictionary_hold(old);
		load_report_remark(&(struct load_report){order->observer, spec}, REMARK_SUMMARY,
		                   "unchanged, and kept");
		return true;
	}
	struct dictionary *dictionary = array_new(1, sizeof *dictionary);
	if (!dictionary)
		return error_no_memory(error);
	dictionary->references = 1;
	catalog->dictionaries[catalog->count++] = dictionary;
	if (order->will_reload)
		origin_take(&dictionary->origin, spec);
	if (!dictionary_load(dictionary, spec, spellings, order->observer, error))
		return false;
	/* A file may have changed while it was read, and may yet change back. */
	if (!origin_holds(&dictionary->origin, spec))
		buffer_free(&dictionary->origin.bytes);
	return true;
}

struct catalog *catalog_load(const struct load_order *order, struct error *error)
{
	struct catalog *catalog =
		array_new(1, sizeof *catalog + order->count * sizeof(struct dictionary *));
	if (!catalog) {
		(void)error_no_memory(error);
		return NULL;
	}
	catalog->references = 1;
	struct spellings spellings = {0};
	bool ok = true;
	while (ok && catalog->count < order->count)
		ok = add_dictionary(catalog, order, &spellings, error);
	spellings_free(&spellings);
	if (!ok) {
		catalog_release(catalog);
		return NULL;
	}
	catalog->default_dictionary = catalog->dictionaries[order->default_index];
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
		dictionary_release(catalog->dictionaries[i]);
	word_set_free(&catalog->names);
	free(catalog);
}

size_t catalog_table_bytes(const struct catalog *catalog)
{
	size_t bytes = 0;
	for (size_t i = 0; i < catalog->count; i++)
		bytes += atomic_load(&catalog->dictionaries[i]->graph->derived->table_bytes);
	return bytes;
}

const struct dictionary *catalog_find(const struct catalog *catalog, struct text name)
{
	const word_id index = word_set_find(&catalog->names, name);
	return index != NO_WORD ? catalog->dictionaries[index] : NULL;
}

/* A table's size and its share of the possible questions both grow with the square of its words,
 * while the search that it saves gets longer. So per byte, the largest that fits is worth most. */
bool catalog_build_tables(struct catalog *catalog, uint64_t room, size_t min_words,
                          struct budget *budget)
{
	size_t *next = array_new(catalog->count, sizeof *next); /* component, by dictionary */
	const size_t built = catalog_table_bytes(catalog);
	room -= MIN(room, built);
	bool ok = next != NULL;
	while (ok) {
		size_t best = catalog->count;
		size_t best_words = min_words - 1;
		for (size_t i = 0; i < catalog->count; i++) {
			const struct graph *graph = catalog->dictionaries[i]->graph;
			if (next[i] < graph->table_slots &&
			    graph_component(graph, next[i]).size > best_words) {
				best = i;
				best_words = graph_component(graph, next[i]).size;
			}
		}
		if (best == catalog->count)
			break;
		const struct graph *graph = catalog->dictionaries[best]->graph;
		const size_t component = next[best]++;
		const uint64_t bytes = distance_table_bytes(graph, component);
		if (bytes == 0 || bytes > room || atomic_load(&graph->derived->tables[component]))
			continue;
		ok = distance_table_build(graph, component, budget);
		room -= bytes;
	}
	free(next);
	atomic_store(&catalog->tables_done, true);
	return ok;
}
