#include "flags.h"

#include "ladder/catalog/dictionary_spec.h"

const struct flag flags[] = {
	{.summary = "Which ladders:", .kind = FLAG_HEADING},
	{"dict", "DICT", "the dictionary; --dicts lists them", FLAG_DICTIONARY, .letter = 'd'},
	{"any-end", NULL, "END need not be in the dictionary", .key = "end", .fixed_value = "any"},
	{"avoid", "W,W", "never pass through these words, or set puzzles with them", .key = "avoid",
         .accumulates = true},
	{"only-common", NULL, "pass through common words only", .key = "only",
         .fixed_value = "common"},
	{"order", "best|bytes", "a terminal gets the best first, a pipe byte order",
         .key = "order"},
	{"limit", "N", "at most N rows", .letter = 'n', .key = "limit"},
	{"offset", "N", "skip the first N rows", .key = "offset"},

	{.summary = "Ladders made to order:", .kind = FLAG_HEADING},
	{"steps", "N|max", "exactly N steps; a puzzle's par, or its most", .key = "steps"},
	{"via", "W,W", "through these words, in this order", .key = "via", .accumulates = true},
	{"pattern", "P,P", "the words between: ? is any letter, * any word", .key = "pattern"},

	{.summary = "Output:", .kind = FLAG_HEADING},
	{"count", NULL, "print the count alone", FLAG_TOGGLE, TOGGLE_COUNT, .letter = 'c'},
	{"json", NULL, "one JSON object for each reply", FLAG_TOGGLE, .target = TOGGLE_JSON},
	{"usage", NULL, "the main flags, on one screen", FLAG_TOGGLE, TOGGLE_USAGE, .letter = 'h'},
	{"batch", NULL, "answer each line of standard input", FLAG_TOGGLE, .target = TOGGLE_BATCH},

	{.summary = "Other questions:", .kind = FLAG_WORD_OPERATIONS},

	{.summary = "Puzzles:", .kind = FLAG_HEADING},
	{"length", "N", "letters in the first word; also for --words, --edges", .key = "length"},
	{"max-rarity", "N", "no rarer word: 0 is the most often used", .key = "max-rarity"},
	{"detour", "N", "at least N more steps than letters to change", .key = "detour"},
	{"seed", "TEXT", "fix the sequence; --offset N is then day N", .key = "seed"},
	{"daily", NULL, "today's puzzle, the same for all who have the same --seed", FLAG_TOGGLE,
         .target = TOGGLE_DAILY},
	{"date", "YYYY-MM-DD", "the puzzle that --daily gives on that day", .kind = FLAG_DATE},
	{"worksheet", NULL, "to print: puzzles, BEGIN END or a --batch of pairs", FLAG_TOGGLE,
         .target = TOGGLE_WORKSHEET},
	{"from", "WORD", "the first word", .key = "from"},
	{"to", "WORD", "the last word, or the goal of --check", .key = "to"},
	{"unique", NULL, "only puzzles with a single solution", .key = "unique",
         .fixed_value = "yes"},
	{"solution", NULL, "show the solution on a terminal too", FLAG_TOGGLE,
         .target = TOGGLE_SOLUTION},

	{.summary = "The daemon:", .kind = FLAG_DAEMON_OPERATIONS},
	{"socket", "PATH", "where it listens; also $LADDERD_SOCKET", FLAG_SOCKET, .letter = 's'},
	{"timeout", "SECONDS", "give up when it is silent this long", .kind = FLAG_TIMEOUT},

	{.summary = "Without a daemon:", .kind = FLAG_HEADING},
	{"file", "LIST", "load this word list; - is standard input", FLAG_LIST, LIST_WORDS,
         .letter = 'f'},
	{"common", "LIST", "which of the words are common", FLAG_LIST, .target = LIST_COMMON},
	{"hidden", "LIST", "words that are accepted but never shown", FLAG_LIST,
         .target = LIST_HIDDEN},
	{"frequency", "LIST", "how often the words are used", FLAG_LIST, .target = LIST_FREQUENCY},
	{"exclude", "LIST", "words to leave out", FLAG_LIST, .target = LIST_EXCLUDE},
	{"verbose", NULL, "say what was read from each list", FLAG_TOGGLE, TOGGLE_VERBOSE,
         .letter = 'v'},

	{.summary = "The dictionary of -f:", .kind = FLAG_DICTIONARY_KEYS},
	{.summary = "The list named before the flag:", .kind = FLAG_SOURCE_KEYS},

	{"help", NULL, "show this help", FLAG_TOGGLE, .target = TOGGLE_HELP},
	{"version", NULL, "show the version", FLAG_TOGGLE, TOGGLE_VERSION, .letter = 'V'},
};

const size_t flag_count = COUNT_OF(flags);

const struct flag *flag_for_key(const char *key)
{
	for (const struct flag *flag = flags; flag < flags + flag_count; flag++)
		if (flag->key && strcmp(flag->key, key) == 0)
			return flag;
	return NULL;
}
