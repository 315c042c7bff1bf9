/* Files in, canonical words out. */
#ifndef LADDER_WORDLIST_WORDLIST_H
#define LADDER_WORDLIST_WORDLIST_H

#include "ladder/base/length_buckets.h"
#include "ladder/base/utf8.h"

#include <limits.h>

enum { WORDLIST_MAX_BYTES = 1 << 30 };

/* "auto" and then the names of the formats, with `|` between. */
extern const char format_choices[];

/* What the numbers beside a list's entries are. */
enum scale { SCALE_NONE, SCALE_COUNTS, SCALE_RANKS, SCALE_ZIPF };
#define SCALE_CHOICES "auto|counts|ranks|zipf"

/* Zeroes are the defaults. */
struct source {
	char *path;
	struct text contents; /* if set, stands in for the file */
	char *encoding;
	char *delimiter; /* one character, or "tab" */
	char *column;    /* several have commas between */
	char *counts;
	uint64_t top;
	uint64_t rarity;
	unsigned format; /* its place in `format_choices` */
	unsigned scale;
	bool knows_header, has_header;
	bool optional;
	bool knows_affixes, expands_affixes;
	bool has_rarity;
};

struct list_report {
	const char *format;
	char layout[256]; /* what else was decided, each part after ", " */
	bool was_chosen;  /* the layout has a column, key or header that the source did not name */
	char warnings[ERROR_TEXT_BYTES]; /* a line each */
	bool has_text;
	bool told_loss; /* among the warnings */
	size_t entries;
	size_t kept;
	size_t duplicates;
	size_t beyond_top;
	size_t excluded;
	size_t non_words;
	size_t possessives; /* among the non-words */
	size_t capitalized; /* whether skipped or not */
	size_t skipped;     /* non-words, skipped capitalized entries, and those that are no word
	                     * alone */
	size_t too_long;    /* among the skipped */
	size_t longest;     /* if not 0, it has too many forms, and gave none with more letters */
	bool is_spell_checker; /* so that names and other entries are to be expected */
	size_t titles;         /* lines */
	size_t first_skipped_line;
	struct excerpt first_skipped;
};

struct list_target {
	const struct spelling *spelling;
	enum { NAMES_KEPT, NAMES_SKIPPED, NAMES_BY_LANGUAGE } names;
	size_t longest;   /* 0 for any. A set takes longer words too, but no forms need be made of
	                     them. */
	size_t needed;    /* if not 0, nobody will ask about longer words */
	size_t max_bytes; /* 0 for WORDLIST_MAX_BYTES */
	double stall_seconds; /* as for a textfile */
	struct length_buckets *buckets;
	/* It takes the words if there are no buckets. Beside them, it takes any whose counts are
	 * sure. */
	struct word_set *words;
	const struct word_set *excluded; /* or NULL */
	/* If given, it gains a byte for each new word of the set, and keeps each word's lowest
	 * rarity. */
	struct buffer *rarities;
};

/* Finds the .aff file that would be read with it. */
bool wordlist_affix_path(const struct source *source, char path[PATH_MAX]);

/* Adds what it says of its language: the Turkish I, and letters to ignore. */
void wordlist_add_rules(const struct source *source, struct spelling_rules *rules);

/* Adds a source's words to the target's. Errors name the file. */
bool wordlist_read(const struct source *source, const struct list_target *target,
                   struct list_report *report, struct error *error);

#endif
