/* This builds a catalog from new and kept dictionaries, and counts the references to both. */
#include "load.h"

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
	if (!held)
		return;
	if (atomic_fetch_sub(&held->references, 1) > 1)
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
	return sizeof *dictionary + graph_bytes(dictionary->graph) +
	       dictionary_table_bytes(dictionary);
}

/* Loads a dictionary, and tries again if a list changed while it was read. Such a list may have
 * given only half of its words, or a false error. */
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

/* Shares the previous catalog's dictionary if it is as before, and if its tables fit in `room`:
 * they cannot be taken from a dictionary that is in use. Returns NULL on failure. */
static const struct dictionary *keep_or_load(const struct load_order *order,
                                             const struct dictionary_spec *spec, uint64_t room,
                                             struct spellings *spellings, struct error *error)
{
	const struct dictionary *old =
		order->previous ? catalog_find(order->previous, text_of(spec->name)) : NULL;
	if (!old || dictionary_table_bytes(old) > room ||
	    !fingerprint_holds(&old->fingerprint, spec))
		return load_when_still(order, spec, spellings, error);
	load_report_kept(&(struct load_report){order->observer, .spec = spec}, old);
	return dictionary_hold(old);
}

/* Adds a dictionary, and takes over the reference to it whatever the outcome. */
static bool add_dictionary(struct catalog *catalog, const struct dictionary *dictionary,
                           struct error *error)
{
	catalog->dictionaries[catalog->count++] = dictionary;
	if (word_set_add(&catalog->names, text_of(dictionary->name)) == NO_WORD)
		return error_no_memory(error);
	return true;
}

static bool add_absent(struct catalog *catalog, const struct load_order *order,
                       const struct dictionary_spec *spec, struct error *error)
{
	const char *path = spec->lists[LIST_WORDS].items[0].path;
	const word_id place = word_set_add(&catalog->absent_names, text_of(spec->name));
	if (place == NO_WORD)
		return error_no_memory(error);
	load_report_remark(&(struct load_report){order->observer, .spec = spec}, REMARK_ABSENT,
	                   "absent, since %s is missing", path);
	return string_replace(&catalog->absent_paths[place], path, error);
}

/* Adds the dictionaries in order. The default is loaded already, and another is kept from the
 * previous catalog only if its tables leave room for the default's. */
static bool add_dictionaries(struct catalog *catalog, const struct load_order *order,
                             struct spellings *spellings, struct error *error)
{
	uint64_t room = tables_room_left(catalog->default_dictionary, order->table_room);
	for (size_t i = 0; i < order->count; i++) {
		const struct dictionary_spec *spec = &order->specs[i];
		const struct dictionary *dictionary;
		if (i == order->default_index) {
			dictionary = dictionary_hold(catalog->default_dictionary);
		} else if (spec_is_absent(spec)) {
			if (!add_absent(catalog, order, spec, error))
				return false;
			continue;
		} else {
			dictionary = keep_or_load(order, spec, room, spellings, error);
			if (!dictionary)
				return false;
			room -= dictionary_table_bytes(dictionary);
		}
		if (!add_dictionary(catalog, dictionary, error))
			return false;
	}
	return true;
}

static bool fill(struct catalog *catalog, const struct load_order *order,
                 struct spellings *spellings, struct error *error)
{
	const struct dictionary_spec *spec = &order->specs[order->default_index];
	catalog->absent_paths = array_new(order->count, sizeof *catalog->absent_paths);
	if (!catalog->absent_paths)
		return error_no_memory(error);
	catalog->default_dictionary =
		keep_or_load(order, spec, order->table_room, spellings, error);
	if (catalog->default_dictionary)
		return add_dictionaries(catalog, order, spellings, error);
	if (spec_is_absent(spec))
		error_append(error, "; the default dictionary may not be absent");
	return false;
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
	const bool ok = fill(catalog, order, &spellings, error);
	spellings_free(&spellings);
	if (ok)
		return catalog;
	catalog_release(catalog);
	return NULL;
}

struct catalog *catalog_hold(struct catalog *catalog)
{
	atomic_fetch_add(&catalog->references, 1);
	return catalog;
}

void catalog_release(struct catalog *catalog)
{
	if (!catalog)
		return;
	if (atomic_fetch_sub(&catalog->references, 1) > 1)
		return;
	for (size_t i = 0; i < catalog->count; i++)
		dictionary_release(catalog->dictionaries[i]);
	dictionary_release(catalog->default_dictionary);
	word_set_free(&catalog->names);
	for (size_t i = 0; i < catalog->absent_names.count; i++)
		free(catalog->absent_paths[i]);
	free(catalog->absent_paths);
	word_set_free(&catalog->absent_names);
	free(catalog);
}

const struct dictionary *catalog_find(const struct catalog *catalog, struct text name)
{
	const word_id index = word_set_find(&catalog->names, name);
	return index != NO_WORD ? catalog->dictionaries[index] : NULL;
}

const char *catalog_missing_file(const struct catalog *catalog, struct text name)
{
	const word_id place = word_set_find(&catalog->absent_names, name);
	return place != NO_WORD ? catalog->absent_paths[place] : NULL;
}
