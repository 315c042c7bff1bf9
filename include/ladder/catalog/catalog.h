/* Named dictionaries, loaded and indexed. They never change, so threads share them freely. */
#ifndef LADDER_CATALOG_CATALOG_H
#define LADDER_CATALOG_CATALOG_H

#include "ladder/base/budget.h"
#include "ladder/base/memo.h"
#include "ladder/catalog/dictionary_spec.h"
#include "ladder/engine/graph.h"

#include <time.h>

/* What a dictionary was made from. With no bytes, that is not known. */
struct fingerprint {
	struct buffer bytes;
	time_t taken;
};

struct dictionary {
	atomic_size_t references;
	struct fingerprint fingerprint;
	struct buffer warnings; /* of its load, each ending in NUL, for a reload that keeps it */
	char *name;
	const struct spelling *spelling;
	struct graph *graph;
	uint64_t checksum;
	uint64_t rarities; /* their checksum */
	size_t longest;    /* the most letters that a word may have */
	size_t common;
	size_t hidden;
	size_t skipped;
	size_t duplicates;
	unsigned everyday;    /* the rarity up to which words are that */
	bool *banned;         /* by word: it is in no puzzle */
	struct memo *puzzles; /* This holds the days of seeded sequences. */
};

struct catalog {
	atomic_size_t references;

	atomic_bool tables_done;
	const struct dictionary *default_dictionary;
	struct word_set names; /* numbered as the dictionaries are */
	/* An absent dictionary has no list installed. Its path is numbered as its name is. */
	struct word_set absent_names;
	char **absent_paths;

	size_t count;
	const struct dictionary *dictionaries[];
};

enum remark {
	REMARK_SUMMARY, /* one for each dictionary */
	REMARK_READING, /* what was read */
	REMARK_WARNING, /* of something that the user should change */
	REMARK_CHOICE,  /* repeats a column, key or header of the reading that nobody asked for */
	REMARK_ABSENT,  /* stands for all other remarks on a dictionary that is absent */
	REMARK_NAMES_KEPT, /* a list seems to mix names with its words */
};

/* Hears what happens during a load. */
struct observer {
	void (*remark)(enum remark kind, const char *text, void *context);
	void *context;
	bool omits_names; /* of dictionaries, from the remarks */
};

/* Zeroes suit a program that loads once. */
struct load_order {
	const struct dictionary_spec *specs;
	size_t count;
	size_t default_index;
	const struct observer *observer;
	bool will_reload;
	/* Its dictionaries are shared where their keys and files are as before. */
	const struct catalog *previous;
	uint64_t table_room; /* The shared ones' tables must fit in this, beside the default's. */
};

/* Returns a catalog with one reference, or NULL. */
struct catalog *catalog_load(const struct load_order *order, struct error *error);

struct catalog *catalog_hold(struct catalog *catalog);

const struct dictionary *dictionary_hold(const struct dictionary *dictionary);

/* Both accept NULL. */
void catalog_release(struct catalog *catalog);
void dictionary_release(const struct dictionary *dictionary);

/* With the distance tables built so far. */
size_t dictionary_bytes(const struct dictionary *dictionary);
size_t catalog_table_bytes(const struct catalog *catalog);

/* Returns NULL for an unknown name. */
const struct dictionary *catalog_find(const struct catalog *catalog, struct text name);

/* Returns the file that an absent dictionary lacks, or NULL for any other name. */
const char *catalog_missing_file(const struct catalog *catalog, struct text name);

/* Smaller components are searched as fast as they are looked up. */
enum { CATALOG_TABLE_MIN_WORDS = 64 };

/* Builds distance tables for components of at least `min_words`, so that with those that there are
 * they take at most `room` bytes. The default dictionary gets its own first. Only one call may run
 * at a time; queries may go on meanwhile. False when out of memory or budget. */
bool catalog_build_tables(struct catalog *catalog, uint64_t room, size_t min_words,
                          struct budget *budget);

#endif
