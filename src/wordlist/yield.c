/* Compares the words that a reading gave with what the file had. */
#include "word_sink.h"

/* Returns whether the word is missed. It is not if another entry gave it, or if the dictionary
 * would not have it anyway. */
static bool is_missed(const struct word_sink *sink, struct text text)
{
	const struct list_target *target = sink->target;
	struct word word;
	word_restore(&word, text);
	if (word_set_find(&sink->tally.words, text) != NO_WORD ||
	    (target->excluded && word_set_find(target->excluded, text) != NO_WORD))
		return false;
	if (!target->buckets)
		return word_set_find(target->words, text) == NO_WORD;
	return (target->longest == 0 || word.letters <= target->longest) &&
	       !length_buckets_have(target->buckets, &word);
}

struct shortfall {
	size_t words;
	const struct loss *example;
};

static struct shortfall find_shortfall(const struct word_sink *sink)
{
	struct shortfall shortfall = {0};
	for (word_id id = 0; id < sink->losses.words.count; id++) {
		const struct loss *loss = &sink->losses.items[id];
		if (!is_missed(sink, word_set_text(&sink->losses.words, id)))
			continue;
		shortfall.words++;
		if (!shortfall.example ||
		    (loss->is_deliberate && !shortfall.example->is_deliberate))
			shortfall.example = loss;
	}
	return shortfall;
}

/* Large lists have some junk, so one stray entry in a hundred may pass unremarked. */
static bool is_worth_telling(struct shortfall shortfall, size_t entries)
{
	return shortfall.example &&
	       (shortfall.example->is_deliberate || 100 * (uint64_t)shortfall.words >= entries);
}

bool yield_check(struct word_sink *sink)
{
	const struct list_report *report = sink->report;
	const struct shortfall lost = find_shortfall(sink);
	const size_t words = report->entries - report->non_words;
	const bool was_guessed = sink->source->format == 0 && !sink->source->column &&
	                         sink->target->spelling->alphabet.count == 0;
	if (words == 0 && report->entries > 0 && *sink->other_delimiter.string != '\0')
		return error_at(sink->error, report->first_skipped_line,
		                "no words: read as %s, it has only entries like \"%s\"",
		                report->format, report->first_skipped.string);
	if (words == 0)
		return true;
	/* Nobody saves a list of which nine entries in ten are no words, so the reading is wrong.
	 */
	if (was_guessed && is_nearly_all(report->non_words, report->entries))
		return error_at(sink->error, report->first_skipped_line,
		                "%zu of %zu entries are no words, like \"%s\" (if the rest are "
		                "meant, set format to %s); " SAVE_A_PLAIN_LIST,
		                report->non_words, report->entries, report->first_skipped.string,
		                report->format);
	if (!is_worth_telling(lost, report->entries))
		return true;
	const struct excerpt example = excerpt_of(losses_entry(&sink->losses, lost.example));
	if (was_guessed && lost.words > words)
		return error_at(sink->error, lost.example->line,
		                "most words have a number, note or sign on them, like \"%s\" (if "
		                "only the rest are meant, set format to %s); " SAVE_A_PLAIN_LIST,
		                example.string, report->format);
	sink->report->told_loss = true;
	word_sink_warn(sink,
	               "lost %zu word%s, as in \"%s\" on line %zu; a word must stand where the "
	               "others do, with no number, note or sign on it",
	               lost.words, lost.words == 1 ? "" : "s", example.string, lost.example->line);
	return true;
}
