/* This reads any bytes as a word list. Their number picks the file's name and keys, so that sample
 * files serve as seeds unchanged. What follows a form feed is the .aff file of what precedes it. */
#include "fuzz.h"

#include <stdio.h>
#include <unistd.h>

static size_t take(size_t *choices, size_t count)
{
	const size_t choice = *choices % count;
	*choices /= count;
	return choice;
}

static char folder[] = "/tmp/ladderd-fuzz.XXXXXX";
static char affix_path[sizeof folder + sizeof "/a.aff"];
static char dic_path[sizeof affix_path];

static void remove_affix_file(void)
{
	unlink(affix_path);
	rmdir(folder);
}

static void split_off_affix_file(struct source *source)
{
	if (*dic_path == '\0') {
		insist(mkdtemp(folder) && atexit(remove_affix_file) == 0);
		snprintf(affix_path, sizeof affix_path, "%s/a.aff", folder);
		snprintf(dic_path, sizeof dic_path, "%s/a.dic", folder);
	}
	struct text rules = source->contents;
	text_cut(&rules, '\f', &source->contents);
	FILE *file = fopen(affix_path, "we");
	insist(file && fwrite(rules.data, 1, rules.size, file) == rules.size && fclose(file) == 0);
	*source = (struct source){dic_path, source->contents, .top = source->top,
	                          .knows_affixes = source->top > 0,
	                          .expands_affixes = source->top == 2};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static char *const paths[] = {"a.txt",  "a.py",   "a.txt", "a.csv", "a.tsv",
	                              "a.json", "a.yaml", "a.dic", "a.js"};
	static char *const columns[] = {NULL, NULL, NULL, NULL, "2", "word", "words,valid", "1,2"};
	static char *const delimiters[] = {"|", "tab", " ", ",", "#", "-", "\u2502"};
	static struct spelling spelling;
	static bool ready;
	struct error error;
	ready = ready || spelling_init(&spelling, &(struct spelling_rules){0}, &error);

	size_t choices = (size_t)text_hash(text_of(""), size);
	struct source source = {.contents = {size > 0 ? (const char *)data : "", size}};
	source.path = paths[take(&choices, COUNT_OF(paths))];
	source.column = columns[take(&choices, COUNT_OF(columns))];
	source.counts = take(&choices, 4) == 0 ? columns[take(&choices, COUNT_OF(columns))] : NULL;
	source.scale = take(&choices, 4) == 0 ? (unsigned)take(&choices, 4) : 0;
	source.top = take(&choices, 3);
	source.format = take(&choices, 4) == 0 ? (unsigned)take(&choices, 8) : 0;
	source.knows_header = take(&choices, 6) == 0;
	source.has_header = take(&choices, 2) == 0;
	source.encoding = take(&choices, 8) == 0 ? "latin1" : NULL;
	if (take(&choices, 6) == 0)
		source.delimiter = delimiters[take(&choices, COUNT_OF(delimiters))];

	if (text_has(source.contents, '\f'))
		split_off_affix_file(&source);

	static struct buffer rarities;
	buffer_clear(&rarities);
	struct word_set set = {0};
	struct lexicon_draft draft = {0};
	struct list_target target = {&spelling, .max_bytes = 1 << 18, .buckets = &draft.words,
	                             .words = &set, .rarities = &rarities};
	target.longest = take(&choices, 3) * 2;
	target.names = NAMES_BY_LANGUAGE;
	if (take(&choices, 4) == 0)
		target = (struct list_target){&spelling, .max_bytes = 1 << 18, .words = &set,
		                              .rarities = &rarities};
	struct list_report report;
	if (wordlist_read(&source, &target, &report, &error)) {
		insist(report.kept == (target.buckets ? draft.words.count : set.count) &&
		       report.entries == report.kept + report.duplicates + report.skipped +
		                                 report.beyond_top);
		insist(rarities.size == set.count);
		for (word_id id = 0; id < set.count; id++) {
			struct word again;
			insist(spelling_apply(&spelling, word_set_text(&set, id), &again) ==
			               SPELLING_WORD &&
			       text_equal(word_text(&again), word_set_text(&set, id)));
		}
		insist(lexicon_draft_seal(&draft));
		struct graph *graph =
			graph_build(&draft, MOVE_CHANGE | MOVE_ADD_REMOVE | MOVE_ANAGRAM);
		for (word_id id = 0; id < graph->lexicon.words.count; id++) {
			struct word again;
			insist(spelling_apply(&spelling, graph_word(graph, id), &again) ==
			               SPELLING_WORD &&
			       word_table_find(&graph->lexicon.words, word_text(&again)) == id);
		}
		graph_free(graph);
	}
	word_set_free(&set);
	lexicon_draft_free(&draft);
	return 0;
}
