#include "flags.h"

#include "options.h"

#include <stdio.h>

#define HEADING(text)                                                                              \
	{                                                                                          \
		.summary = (text), .kind = FLAG_HEADING                                            \
	}

const struct flag flags[] = {
	HEADING("Which ladders"),
	{"dict", "NAME", "the dictionary; --dicts lists them", FLAG_DICTIONARY, .letter = 'd'},
	{"any-end", NULL, "END need not be in the dictionary", FLAG_SETTING, SETTING_END,
         .fixed_value = "any"},
	{"avoid", "W,W", "never pass through these words", FLAG_SETTING, .target = SETTING_AVOID},
	{"only-common", NULL, "pass through common words only", FLAG_SETTING, SETTING_ONLY,
         .fixed_value = "common"},
	{"limit", "N", "at most N rows", FLAG_SETTING, SETTING_LIMIT, .letter = 'n'},
	{"offset", "N", "skip the first N rows", FLAG_SETTING, .target = SETTING_OFFSET},

	HEADING("Output"),
	{"count", NULL, "print the count alone", FLAG_TOGGLE, TOGGLE_COUNT, .letter = 'c'},
	{"json", NULL, "one JSON object for each reply", FLAG_TOGGLE, .target = TOGGLE_JSON},
	{"batch", NULL, "answer each line of standard input", FLAG_TOGGLE, .target = TOGGLE_BATCH},

	HEADING("Other questions"),
	{"dot", NULL, "BEGIN END: the ladders as a Graphviz graph", FLAG_OPERATION,
         .target = OPERATION_DOT},
	{"hint", NULL, "BEGIN END: good next words, best first", FLAG_OPERATION,
         .target = OPERATION_HINT},
	{"neighbours", NULL, "WORD: the words one move away", FLAG_OPERATION,
         .target = OPERATION_NEIGHBOURS},
	{"neighbors", NULL, NULL, FLAG_OPERATION, .target = OPERATION_NEIGHBOURS},
	{"distances", NULL, "WORD: all that it reaches, with the steps", FLAG_OPERATION,
         .target = OPERATION_DISTANCES},
	{"check", NULL, "WORD...: grade an attempt", FLAG_OPERATION, .target = OPERATION_CHECK},
	{"puzzle", NULL, "set a fair puzzle", FLAG_OPERATION, .target = OPERATION_PUZZLE},
	{"info", NULL, "the dictionary's figures", FLAG_OPERATION, .target = OPERATION_INFO},

	HEADING("Puzzles"),
	{"steps", "N", "the par", FLAG_SETTING, .target = SETTING_STEPS},
	{"length", "N", "letters in the first word", FLAG_SETTING, .target = SETTING_LENGTH},
	{"seed", "TEXT", "fix the sequence; --offset N is then day N", FLAG_SETTING,
         .target = SETTING_SEED},
	{"from", "WORD", "the first word", FLAG_SETTING, .target = SETTING_FROM},
	{"to", "WORD", "the last word, or the goal of --check", FLAG_SETTING, .target = SETTING_TO},
	{"unique", NULL, "only puzzles with a single solution", FLAG_SETTING, SETTING_UNIQUE,
         .fixed_value = "yes"},
	{"solution", NULL, "show the solution on a terminal too", FLAG_TOGGLE,
         .target = TOGGLE_SOLUTION},

	HEADING("The daemon"),
	{"socket", "PATH", "where it listens; also $LADDERD_SOCKET", FLAG_SOCKET, .letter = 's'},
	{"timeout", "SECONDS", "give up when it is silent this long", .kind = FLAG_TIMEOUT},
	{"dicts", NULL, "list its dictionaries", FLAG_OPERATION, .target = OPERATION_DICTS},
	{"stats", NULL, "show its counters", FLAG_OPERATION, .target = OPERATION_STATS},
	{"reload", NULL, "have it read its config and lists again", FLAG_OPERATION,
         .target = OPERATION_RELOAD},
	{"ping", NULL, "see whether it answers", FLAG_OPERATION, .target = OPERATION_PING},
	{"help", NULL, NULL, FLAG_TOGGLE, TOGGLE_HELP, .letter = 'h'},
	{"version", NULL, NULL, FLAG_TOGGLE, TOGGLE_VERSION, .letter = 'V'},

	HEADING("Without a daemon (--format to --optional describe the list named before them)"),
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

void flags_print_help(void)
{
	puts("Usage: ladderctl [options] BEGIN END [DICT]\n"
	     "Print every shortest word ladder from BEGIN to END.\n"
	     "\n"
	     "  ladderctl cold warm                ask the daemon\n"
	     "  ladderctl -f words.txt cold warm   use a list of your own, with no daemon\n"
	     "  ladderctl --puzzle                 get a puzzle to solve");
	for (const struct flag *flag = flags; flag < flags + flag_count; flag++) {
		if (flag->kind == FLAG_HEADING)
			printf("\n%s:\n", flag->summary);
		else if (flag->summary)
			print_flag(flag->letter, flag->name, flag->value_name, flag->summary);
	}
	for (const struct key *key = spec_keys; key->name; key++)
		print_flag(0, key->name, key->value_name, key->summary);
	puts("\nExit status: 0 answered; 1 no ladder, no puzzle or an invalid attempt;\n"
	     "2 bad usage, a bad list or an error reply; 3 no daemon, or no whole reply.\n"
	     "-h shows this help and -V the version. The manual is ladderctl(1).");
}
