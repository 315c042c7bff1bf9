/* These functions build one dictionary from its spec, and tell people how their files were read. */
#ifndef CATALOG_LOAD_H
#define CATALOG_LOAD_H

#include "ladder/catalog/catalog.h"

struct load_report {
	const struct observer *observer;
	const struct dictionary_spec *spec;
	struct buffer *warnings; /* This gets a copy of each warning, unless it is NULL. */
};

PRINTF_LIKE(3)
void load_report_remark(const struct load_report *load, enum remark kind, const char *format, ...);

void load_report_source(const struct load_report *load, enum list_role role,
                        const struct source *source, const struct list_report *report);

void load_report_unlisted_common(const struct load_report *load, size_t listed, size_t named,
                                 const char *const cut_paths[LIST_ROLES]);
void load_report_summary(const struct load_report *load, const struct dictionary *dictionary,
                         size_t words);
void load_report_kept(const struct load_report *load, const struct dictionary *dictionary);
/* Describes why a source gave no words. */
void load_report_no_words(const struct dictionary_spec *spec, const struct source *source,
                          const struct list_report *report, struct error *error);

/* Records the spec's keys and the state of its files. Call it before reading the files. */
void fingerprint_take(struct fingerprint *fingerprint, const struct dictionary_spec *spec);
/* Returns whether loading `spec` again would surely give the same dictionary. */
bool fingerprint_holds(const struct fingerprint *fingerprint, const struct dictionary_spec *spec);

/* These are the spellings that one load has made. A zeroed struct has none. */
struct spellings {
	struct word_set rules;
	struct shared_spelling {
		struct spelling spelling;
		atomic_size_t references;
	} * *items;
	size_t capacity;
};

/* Returns a reference to the spelling for these rules, or NULL on failure. */
const struct spelling *spellings_hold(struct spellings *spellings,
                                      const struct spelling_rules *rules, struct error *error);
/* Accepts NULL. */
void spellings_release(const struct spelling *spelling);
void spellings_free(struct spellings *spellings);

uint64_t checksum_of_words(const struct lexicon_draft *draft, unsigned moves);
uint64_t checksum_of_rarities(const struct lexicon_draft *draft, unsigned everyday);

/* Returns a flag for each word, which is true if a built-in list keeps it out of puzzles. Returns
 * NULL when out of memory. */
bool *banned_words(const struct dictionary *dictionary);

size_t dictionary_table_bytes(const struct dictionary *dictionary);
/* Returns what is left of `room` once the dictionary has all the distance tables that fit in it. */
uint64_t tables_room_left(const struct dictionary *dictionary, uint64_t room);

/* Fills in an empty dictionary, which the caller must release whatever the outcome. */
bool dictionary_load(struct dictionary *dictionary, const struct dictionary_spec *spec,
                     struct spellings *spellings, const struct observer *observer,
                     struct error *error);

#endif
