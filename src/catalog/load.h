/* Builds one dictionary from its spec, and tells people what that made of their files. */
#ifndef CATALOG_LOAD_H
#define CATALOG_LOAD_H

#include "ladder/catalog/catalog.h"

struct load_report {
	const struct observer *observer;
	const struct dictionary_spec *spec;
	struct buffer *warnings; /* gets a copy of each; may be NULL */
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

/* Take it before reading the files. */
void fingerprint_take(struct fingerprint *fingerprint, const struct dictionary_spec *spec);
/* Whether loading `spec` now would surely give the same dictionary. */
bool fingerprint_holds(const struct fingerprint *fingerprint, const struct dictionary_spec *spec);

/* Those that one load has made. Zeroed, there are none. */
struct spellings {
	struct word_set rules;
	struct shared_spelling {
		struct spelling spelling;
		atomic_size_t references;
	} * *items;
	size_t capacity;
};

/* Returns NULL on failure. */
const struct spelling *spellings_hold(struct spellings *spellings,
                                      const struct spelling_rules *rules, struct error *error);
/* Accepts NULL. */
void spellings_release(const struct spelling *spelling);
void spellings_free(struct spellings *spellings);

uint64_t checksum_of_words(const struct lexicon_draft *draft, unsigned moves);
uint64_t checksum_of_rarities(const struct lexicon_draft *draft, unsigned everyday);

/* Marks the words of the built-in lists that no puzzle may have. NULL when out of memory. */
bool *banned_words(const struct dictionary *dictionary);

size_t dictionary_table_bytes(const struct dictionary *dictionary);
/* What is left of `room` once the dictionary has all the distance tables that fit in it. */
uint64_t tables_room_left(const struct dictionary *dictionary, uint64_t room);

/* `dictionary` starts empty, and is to be released whatever the outcome. */
bool dictionary_load(struct dictionary *dictionary, const struct dictionary_spec *spec,
                     struct spellings *spellings, const struct observer *observer,
                     struct error *error);

#endif
