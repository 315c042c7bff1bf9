/* Declares the parts of the reader of hunspell's dictionaries, from the bytes up to the forms. */
#ifndef WORDLIST_FORMATS_HUNSPELL_HUNSPELL_H
#define WORDLIST_FORMATS_HUNSPELL_HUNSPELL_H

#include "wordlist/formats/format.h"
#include "wordlist/text/stages.h"

/* A coded file stays in its encoding, and pieces of it are converted. */

/* A zeroed one is UTF-8. */
struct coded_file {
	struct buffer bytes;
	const char *encoding; /* It is NULL until it is known. */
	bool converts;
	iconv_t converter;
};

/* Reads the bytes. A byte order mark settles the encoding, or else `file` may. Call
 * coded_file_close whatever the outcome. */
bool coded_file_read(struct coded_file *coded, const struct textfile *file, struct error *error);
/* Settles an encoding that is still unknown. It is `declared` or, where that is "", UTF-8 if it can
 * be and else ISO 8859-1. */
bool coded_file_settle(struct coded_file *coded, const char *declared, struct error *error);
/* Appends a piece as UTF-8. Returns false if it is not valid; lack of memory fails `out`. */
bool coded_file_convert(const struct coded_file *coded, struct text piece, struct buffer *out);
void coded_file_close(struct coded_file *coded);

/* An .aff file stands beside a .dic file, and hunspell(5) describes both. As there, they are read
 * as bytes, since a flag may be any byte, and only the words and affixes are converted. */

/* Flags are numbers here, however they are written: from 1, and below this. */
enum { FLAG_LIMIT = 1 + (1 << 16) };

/* A range is a stretch of an array that may still move. */
struct range {
	uint32_t first, count;
};

/* These bits are what the flags of a stem or an affix say of it. */
enum special {
	NEEDS_AFFIX = 1 << 0,
	FORBIDDEN = 1 << 1,
	ONLY_IN_COMPOUND = 1 << 2,
	CIRCUMFIX = 1 << 3,
};

struct affix_rule {
	uint32_t flag;
	uint32_t number; /* This is its place in the file. */
	bool is_prefix;
	bool crosses; /* It combines with an affix of the other kind. */
	uint8_t specials;
	struct range strip, append, condition; /* These are in the file's `texts`. */
	struct range flags; /* It passes on these flags, which are in the file's `flags`. */
	int32_t growth;     /* It adds this many letters, as spelling_least_letters counts them. */
	int32_t least_growth; /* This is its least growth with any suffix that it allows. */
};

/* A zeroed one says nothing. */
struct affix_file {
	struct coded_file file;
	char declared_encoding[32]; /* It is "" if none is declared. */
	char language[4];           /* It comes from LANG, or else from the file's name. */
	enum { FLAGS_BYTES, FLAGS_PAIRS, FLAGS_NUMBERS, FLAGS_UTF8 } flag_type;
	uint32_t special_flags[4]; /* Each bit of `enum special` has its flag here. */
	bool strips_whole_words;
	struct affix_rule *rules;
	size_t rule_count, rule_capacity;
	struct buffer texts;
	struct id_list flags;
	/* Each alias ends here in `aliased_flags`. The first end is that of the aliases' header,
	 * which has no flags. */
	struct id_list alias_ends;
	struct id_list aliased_flags;
	struct buffer ignored;     /* These characters are no part of any word. */
	struct word_set respelled; /* The .dic file writes these characters for others. */
	/* Each holds a character of `respelled`, and then what that stands for. */
	struct word_set respellings;
};

/* Reads the bytes, and what they say of their encoding, language and letters. Free it whatever the
 * outcome. */
bool affix_file_open(struct affix_file *file, const struct source *source, struct error *error);
bool affix_file_parse(struct affix_file *file, const struct spelling *spelling,
                      struct error *error);
/* Sets the language from a name such as de_DE. */
void affix_file_set_language(struct affix_file *file, struct text name);
void affix_file_free(struct affix_file *file);

/* Appends the flags that `field` stands for. Returns false when out of memory. */
bool affix_file_decode_flags(const struct affix_file *file, struct text field,
                             struct id_list *flags);
uint8_t affix_file_specials(const struct affix_file *file, struct id_span flags);
/* Takes the ignored characters out of the UTF-8 from `start` on. */
void affix_file_drop_ignored(const struct affix_file *file, struct buffer *text, size_t start);

static inline struct text range_text(const struct buffer *texts, struct range range)
{
	return (struct text){buffer_text(texts).data + range.first, range.count};
}

static inline struct id_span range_ids(const struct id_list *list, struct range range)
{
	return (struct id_span){range.count > 0 ? list->ids + range.first : NULL, range.count};
}

/* Stems are the entries of a .dic file. */

struct stem {
	struct range text, flags;
	uint32_t line;
	uint16_t letters; /* They are counted by spelling_least_letters. */
	uint8_t specials;
};

/* A zeroed list of stems is empty. */
struct stems {
	struct stem *items;
	size_t count, capacity;
	struct buffer texts;
	struct id_list flags;
};

/* Reads the stems from `lines`, which are those of `coded`. Call stems_free whatever the
 * outcome. */
bool stems_read(struct stems *stems, struct lines lines, const struct coded_file *coded,
                const struct affix_file *affixes, const struct word_sink *sink);
void stems_free(struct stems *stems);

/* Finds the rules of a flag that fit a word, without trying each of what may be thousands.
 *
 * A flag's suffix rules form a tree by the word's last letters, and its prefix rules by the first.
 * With rules for the endings "", "y" and "[^aeiou]y", the root has matched the first, its child "y"
 * the second, and that one's child "r" the third, so "try" finds all three on its way down. A node
 * is made when a word first comes to it. */

/* A candidate is a rule, with the bytes of its strip and its condition that are still to be
 * matched. */
struct candidate {
	uint32_t rule;
	uint32_t strip_left, condition_left;
};

/* Both ranges are of candidates, by rising least_growth. */
struct rule_node {
	struct range matched, open;
	bool passes_flags; /* Some rule of the node passes flags on. */
};

/* These are all the trees of a file. Node 0 has no rules. */
struct rule_trees {
	const struct affix_file *file;
	uint32_t *roots; /* Each flag has a root for suffixes, and one for prefixes. */
	struct rule_node *nodes;
	size_t node_count, node_capacity;
	struct candidate *candidates;
	size_t candidate_count, candidate_capacity;
	struct word_set branches; /* A branch is a node and a character. */
	struct id_list children;  /* Each branch leads to its child here. */
	/* This is the least growth, at most 0, of any prefix that a suffix allows. */
	int32_t least_prefix;
	uint64_t work; /* This much work went into making nodes. */
};

/* Sorts the file's rules, and works out their least growth. Call rule_trees_free either way. */
bool rule_trees_plant(struct rule_trees *trees, struct affix_file *file);
void rule_trees_free(struct rule_trees *trees);

static inline uint32_t rule_trees_root(const struct rule_trees *trees, uint32_t flag,
                                       bool is_prefix)
{
	return trees->roots[2 * flag + is_prefix];
}

/* Returns the least growth of a node's rules, or INT32_MAX if it has none. */
int32_t rule_trees_least(const struct rule_trees *trees, uint32_t node);

/* Takes a character off that end of the word, and goes to its child. Returns false when out of
 * memory. */
bool rule_trees_descend(struct rule_trees *trees, uint32_t *node, struct text *word,
                        bool is_prefix);

/* A stem's forms have one prefix, up to two suffixes, or both. libhunspell has no call that lists
 * them. */

struct expander {
	struct rule_trees *trees;
	const struct stems *stems;
	size_t longest; /* Forms that are sure to have more letters are not made. */
	/* This is given each form that may stand alone, but not the bare stem. It returns false to
	 * stop the work, and may be NULL. */
	bool (*take)(struct expander *expander, struct text form);
	void *context;
	/* The forms' bytes count against this, and so does each step that makes none. */
	int64_t work_left;
};

/* Makes the stem's forms. Returns false if `take` did, `work_left` is below 0, or memory ran
 * out. */
bool forms_expand(struct expander *expander, const struct stem *stem);

#endif
