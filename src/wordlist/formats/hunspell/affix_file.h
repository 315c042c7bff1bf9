/* The .aff file beside a .dic file; hunspell(5) describes both. */
#ifndef WORDLIST_FORMATS_HUNSPELL_AFFIX_FILE_H
#define WORDLIST_FORMATS_HUNSPELL_AFFIX_FILE_H

#include "ladder/base/word_set.h"
#include "wordlist/formats/format.h"

/* Flags are numbers here, however they are written. No flag is 0. */
struct affix_rule {
	uint32_t flag;
	bool is_prefix;
	bool crosses; /* it combines with an affix of the other kind */
	struct text strip, append, condition;
	struct id_range {
		uint32_t first, count;
	} flags; /* that the affix passes on, in the file's `flags` */
};

enum special_flag {
	FLAG_NEED_AFFIX,
	FLAG_FORBIDDEN,
	FLAG_ONLY_IN_COMPOUND,
	FLAG_CIRCUMFIX,
	SPECIAL_FLAGS,
};

/* A zeroed one says nothing. */
struct affix_file {
	struct buffer text;
	enum { FLAGS_SINGLE, FLAGS_LONG, FLAGS_NUMBERS } flag_type;
	uint32_t special[SPECIAL_FLAGS];
	bool strips_whole_words;
	struct affix_rule *rules; /* by flag */
	size_t rule_count, rule_capacity;
	struct id_list flags;
	struct id_list alias_ends; /* in `aliased_flags`, from the end of a header that has none */
	struct id_list aliased_flags;
	struct word_set respelled;   /* characters that the .dic file writes for others */
	struct word_set respellings; /* each with its character before it */
};

bool affix_file_find_encoding(const char *dic_path, struct encoding_name *name);

/* Where there is no such file, `text` stays empty. Free it whatever the outcome. */
bool affix_file_read(struct affix_file *file, const struct word_sink *sink);
void affix_file_free(struct affix_file *file);

/* Appends the flags that `field` stands for. False when out of memory. */
bool affix_file_decode_flags(const struct affix_file *file, struct text field,
                             struct id_list *flags);

/* Returns the first of a flag's rules, and sets `end` past the last. */
const struct affix_rule *affix_file_rules(const struct affix_file *file, uint32_t flag,
                                          const struct affix_rule **end);

static inline bool flags_have(struct id_span flags, uint32_t flag)
{
	for (size_t i = 0; i < flags.count; i++)
		if (flags.ids[i] == flag)
			return true;
	return false;
}

#endif
