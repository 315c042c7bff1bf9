/* This finds a dictionary's words that the built-in lists keep out of puzzles. */
#include "ladder/base/built_in.h"
#include "load.h"

static void ban(const struct dictionary *dictionary, struct text list, bool *banned)
{
	for (struct text line; text_cut(&list, '\n', &line);) {
		struct word word;
		if (text_starts(line, "#"))
			continue;
		if (spelling_apply(dictionary->spelling, line, &word) != SPELLING_WORD)
			continue;
		const word_id id =
			word_table_find(&dictionary->graph->lexicon.words, word_text(&word));
		if (id != NO_WORD)
			banned[id] = true;
	}
}

bool *banned_words(const struct dictionary *dictionary)
{
	static const char *const lists[] = {
		BUILT_IN "not-in-puzzles.txt",      BUILT_IN "offensive.txt",
		BUILT_IN "obscenities-dutch.txt",   BUILT_IN "obscenities-french.txt",
		BUILT_IN "obscenities-german.txt",  BUILT_IN "obscenities-italian.txt",
		BUILT_IN "obscenities-polish.txt",  BUILT_IN "obscenities-portuguese.txt",
		BUILT_IN "obscenities-russian.txt", BUILT_IN "obscenities-spanish.txt",
	};
	bool *banned = array_new(dictionary->graph->lexicon.words.count, sizeof *banned);
	for (size_t i = 0; banned && i < COUNT_OF(lists); i++)
		ban(dictionary, built_in_file(lists[i]), banned);
	return banned;
}
