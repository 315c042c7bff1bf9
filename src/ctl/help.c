#include "help.h"

#include "parser.h"

#include <stdio.h>

static const char usage[] =
	"Usage: ladderctl [OPTION...] BEGIN END [DICT]\n"
	"Print every shortest word ladder from BEGIN to END.\n\n"
	"  ladderctl cold warm                   ask the daemon\n"
	"  ladderctl -f words.txt cold warm      use a list of your own, with no daemon\n"
	"  ladderctl cold warm --steps 7         longer ladders; also --via, --pattern\n"
	"  ladderctl --hint cord warm            good next words\n"
	"  ladderctl --check cold cord card      grade an attempt\n"
	"  ladderctl --neighbours cold           the words one move away\n"
	"  ladderctl --play                      solve a puzzle; with --daily, today's\n"
	"  ladderctl --worksheet -n 10           puzzles to print\n\n"
	"  -d, --dict=DICT   the dictionary; --dicts lists them\n"
	"  -n, --limit=N     at most N rows\n"
	"  -c, --count       print the count alone\n"
	"      --avoid=W,W   never pass through these words\n"
	"      --json        one JSON object for each reply\n"
	"      --batch       answer each line of standard input\n\n"
	"--help has every flag, and ladderctl(1) is the manual.";

/* argp prints what precedes the \v above the flags, and the rest below them. */
static const char description[] =
	"Print every shortest word ladder from BEGIN to END.\n\n"
	"  ladderctl cold warm                ask the daemon\n"
	"  ladderctl -f words.txt cold warm   use a list of your own, with no "
	"daemon\n"
	"  ladderctl --play                   solve a puzzle\v"
	"Exit status: 0 answered; 1 no ladder, no puzzle or an invalid attempt;\n"
	"2 bad usage, a bad list or an error reply; 3 no daemon, or no whole "
	"reply.\n"
	"The manual is ladderctl(1).";

void help_print_short(void)
{
	puts(usage);
}

void help_print_whole(void)
{
	const struct argp parser = {parser_table(), .args_doc = "BEGIN END [DICT]",
	                            .doc = description};
	argp_help(&parser, stdout, ARGP_HELP_SHORT_USAGE | ARGP_HELP_LONG | ARGP_HELP_DOC,
	          (char[]){"ladderctl"});
}
