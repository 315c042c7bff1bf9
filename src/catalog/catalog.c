#include "load.h"

#include "ladder/engine/distance_table.h"

#include <stdlib.h>
#include <unistd.h>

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
	buffer_free(&held->fingerprint.bytes);
	buffer_free(&held->warnings);
	free(held->name);
	spellings_release(held->spelling);
	graph_free(held->graph);
	free(held->banned);
	memo_destroy(held->puzzles);
	free(held);
}

size_t dictionary_bytes(const struct dictionary *dictionary)
{
	const struct graph *graph = dictionary->graph;
	return sizeof *dictionary + graph_bytes(graph) + atomic_load(&graph->derived->table_bytes);
}

/* A list that changed while it was read may have given half of its words, or half of an error. */
static struct dictionary *load_when_still(const struct load_order *order,
                                          const struct dictionary_spec *spec,
                                          struct spellings *spellings, struct error *error)
{
	enum { TRIES = 4, PAUSE_MICROSECONDS = 250000 };
	for (size_t tries = 1;; tries++) {
		struct dictionary *dictionary = array_new(1, sizeof *dictionary);
		if (!dictionary) {
			(void)error_no_memory(error);
			return NULL;
		}
		dictionary->references = 1;
		if (order->will_reload)
			fingerprint_take(&dictionary->fingerprint, spec);
		const bool ok =
			dictionary_load(dictionary, spec, spellings, order->observer, error);
		const bool is_still = dictionary->fingerprint.bytes.size == 0 ||
		                      fingerprint_holds(&dictionary->fingerprint, spec);
		if (ok && is_still)
			return dictionary;
		dictionary_release(dictionary);
		if (is_still)
			return NULL;
		(void)error_at(error, 0,
		               "a list of \"%s\" kept changing while it was read; write it under "
		               "another name, and rename that",
		               spec->name);
		if (tries == TRIES)
			return NULL;
		usleep(PAUSE_MICROSECONDS);
	}
}

static bool add_dictionary(struct catalog *catalog, const struct load_order *order,
                           struct spellings *spellings, struct error *error)
{
	const struct dictionary_spec *spec = &order->specs[catalog->count];
	if (word_set_add(&catalog->names, text_of(spec->name)) == NO_WORD)
		return error_no_memory(error);
	const struct dictionary *dictionary =
		order->previous ? catalog_find(order->previous, text_of(spec->name)) : NULL;
	if (dictionary && fingerprint_holds(&dictionary->fingerprint, spec))
		load_report_kept(&(struct load_report){order->observer, .spec = spec},
		                 dictionary_hold(dictionary));
	else
		dictionary = load_when_still(order, spec, spellings, error);
	catalog->dictionaries[catalog->count++] = dictionary;
	return dictionary != NULL;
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
	atomic_store(&catalog->tables_done, !budget->exhausted);
	return ok;
}
