/* What the user asks for. */
#ifndef CTL_OPTIONS_H
#define CTL_OPTIONS_H

#include "ladder/base/buffer.h"
#include "ladder/base/error.h"
#include "ladder/base/letters.h"
#include "ladder/base/utf8.h"
#include "ladder/catalog/dictionary_spec.h"
#include "ladder/client.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Exit statuses, from best to worst, and messages for the user. */

enum status {
	STATUS_ANSWERED,
	STATUS_NOTHING, /* no ladder, no puzzle, or an invalid attempt */
	STATUS_REFUSED,
	STATUS_UNREACHABLE,
};

/* Writes one escaped line to standard error. */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* Text for the user to paste into a shell. */

/* Appends a space and the argument, quoted if it needs that. */
void shell_add(struct buffer *line, const char *argument);

/* Appends " --name value". The value may be NULL. */
void shell_add_flag(struct buffer *line, const char *name, const char *value);

/* What to ask, as a value: copy it and change the copy to ask something related. */

enum { QUESTION_MAX_SETTINGS = 24 };

/* It borrows its strings. */
struct question {
	const char *verb;
	const char *words[2];   /* NULL past the last */
	const char *dictionary; /* or NULL */
	struct setting {
		const char *key;
		const char *value;
	} settings[QUESTION_MAX_SETTINGS];
	size_t setting_count;
};

/* Another question about the same dictionary, with no settings. Either word may be NULL. */
static inline struct question question_beside(const struct question *question, const char *verb,
                                              const char *first, const char *second)
{
	return (struct question){verb, {first, second}, .dictionary = question->dictionary};
}

struct row_ends {
	char words[2][WORD_MAX_BYTES + 1];
};

/* The LADDER question between the first and last words of a row, which are copied to `storage`. */
struct question question_between(const struct question *question, struct text row,
                                 struct row_ends *storage);

/* A NULL value removes the setting. */
void question_set(struct question *question, const char *key, const char *value);

/* Returns NULL where it is not set. */
const char *question_get(const struct question *question, const char *key);

/* Queues it. */
bool question_send(const struct question *question, struct ladder_client *client,
                   struct error *error);

/* The table of flags, which drives both parsing and --help. Operations and the keys of a
 * dictionary are flags too, and have their own tables. */

enum toggle {
	TOGGLE_COUNT = 1 << 0,
	TOGGLE_JSON = 1 << 1,
	TOGGLE_BATCH = 1 << 2,
	TOGGLE_SOLUTION = 1 << 3,
	TOGGLE_HELP = 1 << 4,
	TOGGLE_VERSION = 1 << 5,
	TOGGLE_VERBOSE = 1 << 6,
	TOGGLE_USAGE = 1 << 7,
	TOGGLE_DAILY = 1 << 8,
	TOGGLE_WORKSHEET = 1 << 9,
};

enum flag_kind {
	FLAG_SETTING,
	FLAG_TOGGLE,
	FLAG_LIST,
	FLAG_SOCKET,
	FLAG_DICTIONARY,
	FLAG_TIMEOUT,
	FLAG_DATE,
	/* These have no name. They put a heading in --help, and all but the first put the flags of
	   another table under it. */
	FLAG_HEADING,
	FLAG_WORD_OPERATIONS,
	FLAG_DAEMON_OPERATIONS,
	FLAG_DICTIONARY_KEYS,
	FLAG_SOURCE_KEYS,
};

struct flag {
	const char *name;
	const char *value_name; /* NULL if it takes none */
	const char *summary;
	enum flag_kind kind;
	unsigned target; /* the toggle or list role */
	char letter;
	bool accumulates;        /* repeated, its values are joined by commas */
	const char *key;         /* of a setting, in the protocol */
	const char *fixed_value; /* of a setting whose flag takes none */
};

extern const struct flag flags[];
extern const size_t flag_count;

/* Returns the flag that sets a protocol key, or NULL. */
const struct flag *flag_for_key(const char *key);

/* What ladderctl can ask for, and how each answer is shown. */

struct answer;
struct connection;

/* How an answer's rows become JSON. */
struct json_form {
	const char *rows_name; /* NULL if there never are any */
	enum { ROWS_OF_WORDS, ROWS_OF_ONE_WORD, ROWS_OF_OBJECTS } rows;
	const char *fields; /* the keys of an object, with `|` between; NULL if the row has them */
};

struct operation {
	const char *flag;      /* NULL for the default, and where settings choose it: */
	const char *chosen_by; /* their keys, with `|` between */
	const char *alias;
	const char *summary;
	const char *usage;

	const char *verb;
	const char *word_names[2]; /* one for each word that it takes */
	bool joins_words;          /* any number of them travel as one, with commas between */
	bool words_are_optional;
	bool takes_dictionary;
	bool keeps_to_its_words; /* no other lengths matter, unless moves change length */
	bool has_order;
	bool best_may_be_slow; /* so much that a person would rather have byte order */
	bool has_count;
	bool gives_shortest; /* so that hidden words can lengthen its answer */

	bool is_cut_on_terminal; /* unless there is a --limit */
	enum { BATCH_NEVER, BATCH_FIRST_ROW, BATCH_ALL_ROWS } batch;

	/* For an operation that is more than one question: it stands in for all that follows. */
	enum status (*run)(struct connection *connection, struct question *question);

	struct json_form json;
	void (*render)(struct answer *answer);
	void (*render_for_terminal)(struct answer *answer); /* NULL: the same */
	void (*explain_nothing)(struct answer *answer);     /* NULL: render it as usual */
};

/* The first is the default. Ends with a NULL verb. */
extern const struct operation operations[];

static inline size_t operation_words(const struct operation *operation)
{
	return (size_t)(operation->word_names[0] != NULL) + (operation->word_names[1] != NULL);
}

/* The puzzle of a day: its year is the seed, and its place in that year the offset. */

/* Zeroed, it is today's. Free its `seed`. */
struct daily {
	char date[sizeof "YYYY-MM-DD"];
	char offset[sizeof "365"];
	struct buffer seed;
};

/* Fails for a day that does not exist. */
bool daily_set_date(struct daily *daily, const char *date, struct error *error);

/* Sets the question's seed and offset, which then point into `daily`. */
bool daily_ask(struct daily *daily, struct question *question, struct error *error);

/* The command line. */

struct options {
	const struct operation *operation;
	struct question question;                   /* all but its words */
	char *joined_values[QUESTION_MAX_SETTINGS]; /* of flags that accumulate */
	unsigned toggles;
	const char *socket;
	struct buffer where; /* the flags that say who answers, as the shell takes them */

	bool reads_pipe; /* for a list, so that no other command could read the same */
	struct daily daily;
	uint64_t numbered_before; /* puzzles, on earlier worksheets */
	int timeout_ms;
	char **words;
	size_t word_count;

	struct dictionary_spec spec;   /* for -f */
	struct source *current_source; /* the one that source flags describe */
	struct source early_keys;      /* source flags that precede every list */
	const char *list_flag;         /* one that needs -f */
};

/* It has said what was wrong. Call options_free whatever the outcome. */
bool options_parse(struct options *options, int argc, char **argv);
void options_print_help(bool is_whole);
void options_free(struct options *options);

/* Operations are flags, which those who know git may not expect. Returns the first word of a ladder
 * if it names one, or else NULL. */
const char *options_flag_meant(const struct options *options);

/* Checks the number of `words` against the operation, and adds them. They must outlive the
 * question. */
bool options_add_words(const struct options *options, struct question *question, char *const *words,
                       size_t count, struct error *error);

static inline bool options_use_file(const struct options *options)
{
	return options->spec.lists[LIST_WORDS].count > 0;
}

/* For a message, such as "--play takes two words or none". */
static inline struct excerpt options_words_taken(const struct options *options)
{
	static const char *const words[] = {"no word", "one word", "two words"};
	const struct operation *operation = options->operation;
	struct excerpt text = {"--worksheet takes two words or none"};
	if (!(options->toggles & TOGGLE_WORKSHEET))
		snprintf(text.string, sizeof text.string, "%s%s takes %s%s",
		         operation->flag ? "--" : "",
		         operation->flag ? operation->flag : "a ladder",
		         words[operation_words(operation)],
		         operation->words_are_optional ? " or none" : "");
	return text;
}

#endif
