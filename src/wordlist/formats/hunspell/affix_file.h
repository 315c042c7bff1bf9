/* The .aff file beside a .dic file; hunspell(5) describes both. As there, they are read as bytes,
 * since a flag may be any byte, and only the words and affixes are converted. */
#ifndef LADDER_WORDLIST_FORMATS_HUNSPELL_AFFIX_FILE_H
#define LADDER_WORDLIST_FORMATS_HUNSPELL_AFFIX_FILE_H

#include "coded_file.h"
#include "hunspell.h"

/* Flags are numbers here, however they are written: from 1, and below this. */
enum { FLAG_LIMIT = 1 + (1 << 16) };

/* A stretch of an array that may still move. */
struct range {
	uint32_t first, count;
};

/* What the flags of a stem or an affix say of it, as bits. */
enum special {
	NEEDS_AFFIX = 1 << 0,
	FORBIDDEN = 1 << 1,
	ONLY_IN_COMPOUND = 1 << 2,
	CIRCUMFIX = 1 << 3,
};

struct affix_rule {
	uint32_t flag;
	uint32_t number; /* in the file */
	bool is_prefix;
	bool crosses; /* it combines with an affix of the other kind */
	uint8_t specials;
	struct range strip, append, condition; /* in the file's `texts` */
	struct range flags;                    /* that it passes on, in the file's `flags` */
	int32_t growth;       /* in letters, as spelling_least_letters counts them */
	int32_t least_growth; /* with any suffix that it allows */
};

/* A zeroed one says nothing. */
struct affix_file {
	struct coded_file file;
	char declared_encoding[32]; /* or "" */
	char language[4];           /* from LANG, or else from the file's name */
	enum { FLAGS_BYTES, FLAGS_PAIRS, FLAGS_NUMBERS, FLAGS_UTF8 } flag_type;
	uint32_t special_flags[4]; /* by bit */
	bool strips_whole_words;
	struct affix_rule *rules;
	size_t rule_count, rule_capacity;
	struct buffer texts;
	struct id_list flags;
	struct id_list alias_ends; /* in `aliased_flags`, from the end of a header that has none */
	struct id_list aliased_flags;
	struct word_set ignored;     /* characters that are no part of any word */
	struct word_set respelled;   /* characters that the .dic file writes for others */
	struct word_set respellings; /* each with its character before it */
};

/* Reads the bytes, and what they say of their encoding and language. Free it whatever the outcome.
 */
bool affix_file_open(struct affix_file *file, const struct source *source, struct error *error);
bool affix_file_parse(struct affix_file *file, const struct spelling *spelling,
                      struct error *error);
/* From a name such as de_DE. */
void affix_file_set_language(struct affix_file *file, struct text name);
void affix_file_free(struct affix_file *file);

/* Appends the flags that `field` stands for. False when out of memory. */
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

#endif
