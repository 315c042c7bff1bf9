#include "flags.h"

#include "ladder/catalog/dictionary_spec.h"
#include "operation.h"

#include <stdio.h>

const struct flag flags[] = {
	{.summary = "Which ladders", .kind = FLAG_HEADING},
	{"dict", "NAME", "the dictionary; --dicts lists them", FLAG_DICTIONARY, .letter = 'd'},
	{"any-end", NULL, "END need not be in the dictionary", .key = "end", .fixed_value = "any"},
	{"avoid", "W,W", "never pass through these words", .key = "avoid", .accumulates = true},
	{"only-common", NULL, "pass through common words only", .key = "only",
         .fixed_value = "common"},
	{"limit", "N", "at most N rows", .letter = 'n', .key = "limit"},
	{"offset", "N", "skip the first N rows", .key = "offset"},

	{.summary = "Output", .kind = FLAG_HEADING},
	{"count", NULL, "print the count alone", FLAG_TOGGLE, TOGGLE_COUNT, .letter = 'c'},
	{"json", NULL, "one JSON object for each reply", FLAG_TOGGLE, .target = TOGGLE_JSON},
	{"batch", NULL, "answer each line of standard input", FLAG_TOGGLE, .target = TOGGLE_BATCH},

	{.summary = "Other questions", .kind = FLAG_WORD_OPERATIONS},

	{.summary = "Puzzles", .kind = FLAG_HEADING},
	{"steps", "N", "the par", .key = "steps"},
	{"length", "N", "letters in the first word", .key = "length"},
	{"seed", "TEXT", "fix the sequence; --offset N is then day N", .key = "seed"},
	{"from", "WORD", "the first word", .key = "from"},
	{"to", "WORD", "the last word, or the goal of --check", .key = "to"},
	{"unique", NULL, "only puzzles with a single solution", .key = "unique",
         .fixed_value = "yes"},
	{"solution", NULL, "show the solution on a terminal too", FLAG_TOGGLE,
         .target = TOGGLE_SOLUTION},

	{.summary = "The daemon", .kind = FLAG_DAEMON_OPERATIONS},
	{"socket", "PATH", "where it listens; also $LADDERD_SOCKET", FLAG_SOCKET, .letter = 's'},
	{"timeout", "SECONDS", "give up when it is silent this long", .kind = FLAG_TIMEOUT},
	{"help", NULL, NULL, FLAG_TOGGLE, TOGGLE_HELP, .letter = 'h'},
	{"version", NULL, NULL, FLAG_TOGGLE, TOGGLE_VERSION, .letter = 'V'},

	{.summary = "Without a daemon (--format to --optional describe the list named before them)",
         .kind = FLAG_HEADING},
	{"file", "LIST", "load this word list; - is standard input", FLAG_LIST, LIST_WORDS,
         .letter = 'f'},
	{"common", "LIST", "which of the words are common", FLAG_LIST, .target = LIST_COMMON},
	{"hidden", "LIST", "words that are accepted but never shown", FLAG_LIST,
         .target = LIST_HIDDEN},
};

const size_t flag_count = COUNT_OF(flags);

static void print_flag(char letter, const char *name, const char *value_name, const char *summary)
{
	char usage[64];
	snprintf(usage, sizeof usage, "--%s %s", name, value_name ? value_name : "");
	if (letter)
		printf("  -%c, %-24s %s\n", letter, usage, summary);
	else
		printf("      %-24s %s\n", usage, summary);
}

static void print_operations(bool about_words)
{
	for (const struct operation *operation = operations; operation->verb; operation++)
		if (operation->flag && operation->takes_dictionary == about_words)
			print_flag(0, operation->flag, NULL, operation->summary);
}

void flags_print_help(void)
{
	puts("Usage: ladderctl [options] BEGIN END [DICT]\n"
	     "Print every shortest word ladder from BEGIN to END.\n"
	     "\n"
	     "  ladderctl cold warm                ask the daemon\n"
	     "  ladderctl -f words.txt cold warm   use a list of your own, with no daemon\n"
	     "  ladderctl --puzzle                 get a puzzle to solve");
	for (const struct flag *flag = flags; flag < flags + flag_count; flag++) {
		if (!flag->name)
			printf("\n%s:\n", flag->summary);
		else if (flag->summary)
			print_flag(flag->letter, flag->name, flag->value_name, flag->summary);
		if (flag->kind == FLAG_WORD_OPERATIONS || flag->kind == FLAG_DAEMON_OPERATIONS)
			print_operations(flag->kind == FLAG_WORD_OPERATIONS);
	}
	for (const struct key *key = spec_keys; key->name; key++)
		print_flag(0, key->name, key->value_name, key->summary);
	puts("\nExit status: 0 answered; 1 no ladder, no puzzle or an invalid attempt;\n"
	     "2 bad usage, a bad list or an error reply; 3 no daemon, or no whole reply.\n"
	     "-h shows this help and -V the version. The manual is ladderctl(1).");
}
