#include "help.h"

#include "options.h"

#include <stdio.h>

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

void help_print(void)
{
	puts("Usage: ladderctl [options] BEGIN END [DICT]\n"
	     "Print every shortest word ladder from BEGIN to END.\n"
	     "\n"
	     "  ladderctl cold warm                ask the daemon\n"
	     "  ladderctl -f words.txt cold warm   use a list of your own, with no daemon\n"
	     "  ladderctl --play                   solve a puzzle");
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
