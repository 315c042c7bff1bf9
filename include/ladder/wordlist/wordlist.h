/* Reads a word list in any format, and gives its canonical words. */
#ifndef LADDER_WORDLIST_WORDLIST_H
#define LADDER_WORDLIST_WORDLIST_H

#include "ladder/base/length_buckets.h"
#include "ladder/base/utf8.h"

#include <limits.h>

enum { WORDLIST_MAX_BYTES = 1 << 30 };

/* This holds "auto" and then the names of the formats, with `|` between. */
extern const char format_choices[];

/* A scale says what the numbers beside a list's entries are. */
enum scale { SCALE_NONE, SCALE_COUNTS, SCALE_RANKS, SCALE_ZIPF };
#define SCALE_CHOICES "auto|counts|ranks|zipf"

/* A source is a file and the keys that say how to read it. Zeroes are the defaults. */
struct source {
	char *path;
	struct text contents; /* If set, this text stands in for the file. */
	char *encoding;
	char *delimiter; /* It is one character, or "tab". */
	char *column;    /* Several columns have commas between them. */
	char *counts;
	uint64_t top;
	uint64_t rarity;
	unsigned format; /* This is the format's place in `format_choices`. */
	unsigned scale;
	bool knows_header, has_header;
	bool optional;
	bool knows_affixes, expands_affixes;
	bool has_rarity;
};

/* A report says how a source was read, and what became of its entries. */
struct list_report {
	const char *format;
	/* This lists what else was decided about the file, each part after ", ". */
	char layout[256];
	/* The layout has a column, key or header that the source did not name. */
	bool was_chosen;
	char warnings[ERROR_TEXT_BYTES]; /* Each warning is a line. */
	bool has_text;
	bool told_loss; /* One of the warnings is about lost words. */
	size_t entries;
	size_t kept;
	size_t duplicates;
	size_t beyond_top;
	size_t excluded;
	size_t non_words;
	size_t possessives; /* They count as non-words too. */
	size_t capitalized; /* They count whether skipped or not. */
	/* This counts non-words, skipped capitalized entries, and entries that are no word
	 * alone. */
	size_t skipped;
	size_t too_long; /* They count as skipped too. */
	/* If this is not 0, the list has too many forms, and gave none with more letters. */
	size_t longest;
	/* The list is a spell checker's, so names and other entries are to be expected. */
	bool is_spell_checker;
	size_t titles; /* This counts the lines of titles. */
	size_t first_skipped_line;
	struct excerpt first_skipped;
};

/* A target says where a list's words go, and which of them are wanted. */
struct list_target {
	const struct spelling *spelling;
	enum { NAMES_KEPT, NAMES_SKIPPED, NAMES_BY_LANGUAGE } names;
	/* This is the most letters that a word may have, or 0 for any. The set `words` takes longer
	 * words too, but no forms need be made of them. */
	size_t longest;
	size_t needed;        /* If this is not 0, nobody will ask about longer words. */
	size_t max_bytes;     /* 0 means WORDLIST_MAX_BYTES. */
	double stall_seconds; /* It means what it does in `struct textfile`. */
	struct length_buckets *buckets;
	/* This set takes the words if there are no buckets. Beside buckets, it takes any words
	 * whose counts are sure. */
	struct word_set *words;
	const struct word_set *excluded; /* It may be NULL. */
	/* If given, it gains a byte for each new word of the set, and keeps each word's lowest
	 * rarity. */
	struct buffer *rarities;
};

/* Finds the .aff file that would be read with the source. Returns false if there is none. */
bool wordlist_affix_path(const struct source *source, char path[PATH_MAX]);

/* Adds what the source's .aff file says of its language: the Turkish I, and letters to ignore. */
void wordlist_add_rules(const struct source *source, struct spelling_rules *rules);

/* Adds a source's words to the target's. Errors name the file. */
bool wordlist_read(const struct source *source, const struct list_target *target,
                   struct list_report *report, struct error *error);

#endif
