/* Any bytes as a word list. Their number picks the file's name and keys, so that sample files serve
 * as seeds unchanged. */
#include "fuzz.h"

static size_t take(size_t *choices, size_t count)
{
	const size_t choice = *choices % count;
	*choices /= count;
	return choice;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static char *const paths[] = {"a.txt",  "a.txt",  "a.csv", "a.tsv",
	                              "a.json", "a.yaml", "a.dic"};
	static char *const columns[] = {NULL, NULL, NULL, "2", "word"};
	static struct spelling spelling;
	static bool ready;
	struct error error;
	ready = ready || spelling_init(&spelling, &(struct spelling_rules){0}, &error);

	size_t choices = (size_t)text_hash(text_of(""), size);
	struct source source = {.contents = {size > 0 ? (const char *)data : "", size}};
	source.path = paths[take(&choices, COUNT_OF(paths))];
	source.column = columns[take(&choices, COUNT_OF(columns))];
	source.top = take(&choices, 3);
	source.format = take(&choices, 4) == 0 ? format_at(take(&choices, 8)) : NULL;
	source.header = take(&choices, 4) == 0 ? take(&choices, HEADER_ABSENT + 1) : HEADER_AUTO;
	source.encoding = take(&choices, 8) == 0 ? "latin1" : NULL;

	static struct buffer rarities;
	buffer_clear(&rarities);
	struct word_set words = {0};
	struct list_report report;
	if (!wordlist_read(
		    &source,
		    &(struct list_target){&spelling, .words = &words,
	                                  .rarities = take(&choices, 4) == 0 ? &rarities : NULL},
		    &report, &error) ||
	    words.count == 0) {
		word_set_free(&words);
		return 0;
	}
	insist(report.kept == words.count && report.entries == report.kept + report.duplicates +
	                                                               report.skipped +
	                                                               report.beyond_top);
	for (word_id id = 0; id < words.count; id++) {
		struct word again;
		insist(spelling_apply(&spelling, word_set_text(&words, id), &again) ==
		               SPELLING_WORD &&
		       text_equal(word_text(&again), word_set_text(&words, id)));
	}
	struct lexicon lexicon = {.words = words};
	insist(lexicon_seal(&lexicon));
	graph_free(graph_build(&lexicon, MOVE_CHANGE | MOVE_ADD_REMOVE | MOVE_ANAGRAM));
	return 0;
}
