#include "ladder/base/built_in.h"
#include "load.h"

static void ban(const struct dictionary *dictionary, struct text list, bool *banned)
{
	for (struct text line; text_cut(&list, '\n', &line);) {
		struct word word;
		if (text_starts(line, "#") ||
		    spelling_apply(dictionary->spelling, line, &word) != SPELLING_WORD)
			continue;
		const word_id id =
			word_table_find(&dictionary->graph->lexicon.words, word_text(&word));
		if (id != NO_WORD)
			banned[id] = true;
	}
}

bool *banned_words(const struct dictionary *dictionary)
{
	bool *banned = array_new(dictionary->graph->lexicon.words.count, sizeof *banned);
	if (!banned)
		return NULL;
	ban(dictionary, built_in_file(BUILT_IN "not-in-puzzles.txt"), banned);
	ban(dictionary, built_in_file(BUILT_IN "offensive.txt"), banned);
	return banned;
}
