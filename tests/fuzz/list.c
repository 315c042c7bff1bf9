/* Any bytes as a word list. Their number picks the file's name and keys, so that sample files serve
 * as seeds unchanged. What follows a form feed is the .aff file of what precedes it. */
#include "fuzz.h"

#include <stdio.h>
#include <unistd.h>

static size_t take(size_t *choices, size_t count)
{
	const size_t choice = *choices % count;
	*choices /= count;
	return choice;
}

static char folder[] = "/tmp/ladderd-fuzz.struct word_set set = {0};
	struct lexicon_draft draft = {0};
struct list_target target = {&spelling, .max_bytes = 1 << 18, .buckets = &draft.words};
if (take(&choices, 4) == 0)
	target = (struct list_target){&spelling, .max_bytes = 1 << 18, .words = &set,
	                              .rarities = &rarities};
struct list_report report;
if (wordlist_read(&source, &target, &report, &error)) {
	insist(report.kept == set.count + draft.words.count &&
	       report.entries ==
	               report.kept + report.duplicates + report.skipped + report.beyond_top);
	insist(lexicon_draft_seal(&draft));
	struct graph *graph = graph_build(&draft, MOVE_CHANGE | MOVE_ADD_REMOVE | MOVE_ANAGRAM);
	for (word_id id = 0; id < draft.words.count; id++) {
		struct word again;
		insist(spelling_apply(&spelling, graph_word(graph, id), &again) == SPELLING_WORD &&
		       word_table_find(&graph->lexicon.words, word_text(&again)) == id);
	}
	graph_free(graph);
}
word_set_free(&set);
lexicon_draft_free(&draft);
return 0;
}
