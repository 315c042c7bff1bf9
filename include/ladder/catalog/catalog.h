/* A catalog holds named dictionaries, loaded and indexed. They never change, so threads share them
 * freely. */
#ifndef LADDER_CATALOG_CATALOG_H
#define LADDER_CATALOG_CATALOG_H

#include "ladder/base/budget.h"
#include "ladder/base/memo.h"
#include "ladder/catalog/dictionary_spec.h"
#include "ladder/engine/graph.h"

#include <time.h>

/* A fingerprint records what a dictionary was made from. It has no bytes if that is not known. */
struct fingerprint {
	struct buffer bytes;
	time_t taken;
};

struct dictionary {
	atomic_size_t references;
	struct fingerprint fingerprint;
	/* The load's warnings, each ending in NUL, are repeated by a reload that keeps the
	 * dictionary. */
	struct buffer warnings;
	char *name;
	const struct spelling *spelling;
	struct graph *graph;
	uint64_t checksum;
	uint64_t rarities; /* This is the checksum of the words' rarities. */
	size_t longest;    /* A word may have at most this many letters. */
	size_t common;
	size_t hidden;
	size_t skipped;
	size_t duplicates;
	unsigned everyday;    /* Words up to this rarity are everyday words. */
	bool *banned;         /* For each word, this says whether it is kept out of puzzles. */
	struct memo *puzzles; /* This holds the days of seeded sequences. */
};

struct catalog {
	atomic_size_t references;

	atomic_bool tables_done;
	const struct dictionary *default_dictionary;
	struct word_set names; /* A name's id is its dictionary's index. */
	/* An absent dictionary has no list installed. Its name's id is the index of its path. */
	struct word_set absent_names;
	char **absent_paths;

	size_t count;
	const struct dictionary *dictionaries[];
};

enum remark {
	REMARK_SUMMARY, /* Each dictionary gets one summary. */
	REMARK_READING, /* The remark says what was read. */
	REMARK_WARNING, /* The user should change something. */
	/* The remark repeats a column, key or header that was chosen without being asked for. */
	REMARK_CHOICE,
	REMARK_ABSENT,     /* A dictionary is absent, and gets no other remark. */
	REMARK_NAMES_KEPT, /* A list seems to mix names with its words. */
};

/* An observer is told what happens during a load. */
struct observer {
	void (*remark)(enum remark kind, const char *text, void *context);
	void *context;
	bool omits_names; /* The remarks do not begin with the dictionary's name. */
};

/* This says what to load. The fields that are left zero suit a program that loads once. */
struct load_order {
	const struct dictionary_spec *specs;
	size_t count;
	size_t default_index;
	const struct observer *observer;
	bool will_reload;
	/* The previous catalog's dictionaries are shared where their keys and files are as
	 * before. */
	const struct catalog *previous;
	/* The tables of shared dictionaries must fit in this many bytes, beside the default's
	 * tables. */
	uint64_t table_room;
};

/* Returns a catalog with one reference, or NULL. */
struct catalog *catalog_load(const struct load_order *order, struct error *error);

struct catalog *catalog_hold(struct catalog *catalog);

const struct dictionary *dictionary_hold(const struct dictionary *dictionary);

/* Both accept NULL. */
void catalog_release(struct catalog *catalog);
void dictionary_release(const struct dictionary *dictionary);

/* These return the memory in use, which includes the distance tables built so far. */
size_t dictionary_bytes(const struct dictionary *dictionary);
size_t catalog_table_bytes(const struct catalog *catalog);

/* Returns the dictionary of that name, or NULL. */
const struct dictionary *catalog_find(const struct catalog *catalog, struct text name);

/* Returns the file that an absent dictionary lacks, or NULL for any other name. */
const char *catalog_missing_file(const struct catalog *catalog, struct text name);

/* Smaller components are searched as fast as they are looked up. */
enum { CATALOG_TABLE_MIN_WORDS = 64 };

/* Builds distance tables for components of at least `min_words`, so that old and new tables
 * together take at most `room` bytes. The default dictionary gets its own first. Only one call may
 * run at a time; queries may go on meanwhile. Returns false when out of memory or budget. */
bool catalog_build_tables(struct catalog *catalog, uint64_t room, size_t min_words,
                          struct budget *budget);

#endif
