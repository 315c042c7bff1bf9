#include "operation.h"

const struct operation operations[] = {
	[OPERATION_LADDER] =
		{
			.verb = "LADDER",
			.usage = "BEGIN END [DICT]",
			.word_names = {"begin", "end"},
			.rows_name = "ladders",
			.row_kind = ROWS_OF_WORDS,
			.takes_dictionary = true,
			.has_count = true,
			.allows_batch = true,
		},
	[OPERATION_DOT] =
		{
			.verb = "GRAPH",
			.usage = "--dot BEGIN END [DICT]",
			.word_names = {"begin", "end"},
			.rows_name = "edges",
			.row_kind = ROWS_OF_WORDS,
			.takes_dictionary = true,
			.has_count = true,
		},
	[OPERATION_HINT] =
		{
			.verb = "HINT",
			.usage = "--hint BEGIN END [DICT]",
			.word_names = {"begin", "end"},
			.rows_name = "hints",
			.row_kind = ROWS_OF_ONE_WORD,
			.takes_dictionary = true,
			.has_count = true,
			.allows_batch = true,
		},
	[OPERATION_NEIGHBOURS] =
		{
			.verb = "NEIGHBOURS",
			.usage = "--neighbours WORD [DICT]",
			.word_names = {"word"},
			.rows_name = "neighbours",
			.row_kind = ROWS_OF_ONE_WORD,
			.takes_dictionary = true,
			.has_count = true,
			.allows_batch = true,
		},
	[OPERATION_DISTANCES] =
		{
			.verb = "DISTANCES",
			.usage = "--distances WORD [DICT]",
			.word_names = {"word"},
			.rows_name = "distances",
			.row_kind = ROWS_OF_DISTANCES,
			.takes_dictionary = true,
			.has_count = true,
		},
	[OPERATION_CHECK] =
		{
			.verb = "CHECK",
			.usage = "--check WORD...",
			.word_names = {"attempt"},
			.takes_dictionary = true,
			.shows_header = true,
		},
	[OPERATION_PUZZLE] =
		{
			.verb = "PUZZLE",
			.usage = "--puzzle [DICT]",
			.rows_name = "puzzles",
			.row_kind = ROWS_OF_WORDS,
			.takes_dictionary = true,
		},
	[OPERATION_INFO] =
		{
			.verb = "INFO",
			.usage = "--info [DICT]",
			.rows_name = "lengths",
			.row_kind = ROWS_OF_PAIRS,
			.takes_dictionary = true,
			.shows_header = true,
		},
	[OPERATION_DICTS] =
		{
			.verb = "DICTS",
			.usage = "--dicts",
			.rows_name = "dictionaries",
			.row_kind = ROWS_OF_PAIRS,
		},
	[OPERATION_STATS] = {.verb = "STATS", .usage = "--stats", .shows_header = true},
	[OPERATION_RELOAD] = {.verb = "RELOAD", .usage = "--reload"},
	[OPERATION_PING] = {.verb = "PING", .usage = "--ping", .shows_header = true},
};
