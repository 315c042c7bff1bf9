/* Decides which forms of a hunspell dictionary to make, and hands them over. */
#include "hunspell.h"

#include <ctype.h>

struct reader {
	struct word_sink *sink;
	struct affix_file affixes;
	struct rule_trees trees;
	struct stems stems;
	const struct stem *stem; /* This stem's forms are being made. */
	struct word_set forbidden_stems, forbidden_forms;
	struct buffer respelled;
};

static struct text text_of_stem(const struct reader *reader, const struct stem *stem)
{
	return range_text(&reader->stems.texts, stem->text);
}

static struct expander expander_for(struct reader *reader, size_t longest,
                                    bool (*take)(struct expander *, struct text))
{
	return (struct expander){&reader->trees, &reader->stems,
	                         longest,        take,
	                         reader,         (int64_t)word_sink_max_bytes(reader->sink)};
}

/* Explains why forms_expand failed. */
static bool refuse_forms(const struct reader *reader, const struct expander *expander)
{
	if (expander->work_left >= 0)
		return error_no_memory(reader->sink->error);
	return error_at(reader->sink->error, 0,
	                "its forms would be over the limit of %zu MiB of text; set longest to "
	                "fewer letters",
	                word_sink_max_bytes(reader->sink) >> 20);
}

/* Expands one stem in `stride`. Returns false if the work or the memory ran out. */
static bool try_stems(struct expander *expander, size_t stride)
{
	for (size_t i = stride / 2; i < expander->stems->count; i += stride)
		if (!forms_expand(expander, &expander->stems->items[i]))
			return false;
	return true;
}

/* These cap the forms that no key asked for. The cap is one of work and not of time, so that every
 * machine gets the same words. */
enum { USUAL_FORMS = 5000000, USUAL_WORK = 200000000 };

struct estimate {
	const struct word_sink *sink;
	int64_t forms_left;
};

static bool count_form(struct expander *expander, struct text form)
{
	/* This is charged for a word that has no shortcuts in spelling.c. */
	enum { WORK_PER_SLOW_BYTE = 3 };
	struct estimate *estimate = expander->context;
	struct word word;
	const bool is_word =
		spelling_apply(estimate->sink->target->spelling, form, &word) == SPELLING_WORD;
	if (!is_word || word.has_marks || form.size > 2 * word.letters)
		expander->work_left -= (int64_t)(WORK_PER_SLOW_BYTE * form.size);
	if (is_word && word.letters <= expander->longest &&
	    !(word.had_capital && estimate->sink->skips_names))
		estimate->forms_left--;
	if (estimate->forms_left < 0)
		expander->work_left = -1;
	return expander->work_left >= 0;
}

/* Tells from a sample of the stems whether their forms stay under the cap. Returns false when out
 * of memory. */
static bool fits_cap(struct reader *reader, size_t longest, bool *fits)
{
	const size_t stride = MIN(1 + reader->stems.count / 2000, 32);
	struct estimate estimate = {reader->sink, USUAL_FORMS / (int64_t)stride};
	struct expander expander = expander_for(reader, longest, count_form);
	expander.context = &estimate;
	expander.work_left = MIN(USUAL_WORK, expander.work_left / 2) / (int64_t)stride;
	*fits = try_stems(&expander, stride);
	return *fits || expander.work_left < 0;
}

/* Lowers `longest` until the forms stay under the cap; to 0 if they never do. */
static bool choose_longest(struct reader *reader, size_t *longest)
{
	bool fits;
	if (!fits_cap(reader, *longest, &fits))
		return error_no_memory(reader->sink->error);
	if (fits)
		return true;
	size_t too_long = *longest;
	for (*longest = 0; *longest + 1 < too_long;) {
		/* Trials that fail cost the most, so the first are short ones. */
		const size_t trial = MIN(*longest + 4, (*longest + too_long) / 2);
		if (!fits_cap(reader, trial, &fits))
			return error_no_memory(reader->sink->error);
		if (fits)
			*longest = trial;
		else
			too_long = trial;
	}
	reader->sink->report->longest = *longest;
	if (*longest > 0)
		word_sink_describe(reader->sink,
		                   "forms of up to %zu letters, as there are too many", *longest);
	else
		word_sink_warn(
			reader->sink,
			"its rules make too many forms of any length, so it gives stems only");
	return true;
}

static bool forbid_form(struct expander *expander, struct text form)
{
	struct reader *reader = expander->context;
	return word_set_add(&reader->forbidden_forms, form) != NO_WORD;
}

/* As in hunspell, the first entry for a word says whether it is forbidden. */
static bool find_forbidden(struct reader *reader, size_t longest)
{
	const struct stems *stems = &reader->stems;
	struct expander expander = expander_for(reader, longest, forbid_form);
	struct word_set seen = {0};
	size_t end = stems->count;
	while (end > 0 && !(stems->items[end - 1].specials & FORBIDDEN))
		end--;
	bool ok = true;
	for (size_t i = 0; ok && i < end; i++) {
		const struct stem *stem = &stems->items[i];
		const size_t known = seen.count;
		ok = word_set_add(&seen, text_of_stem(reader, stem)) != NO_WORD;
		if (!(stem->specials & FORBIDDEN) || seen.count == known)
			continue;
		ok = word_set_add(&reader->forbidden_stems, text_of_stem(reader, stem)) != NO_WORD;
		if (ok && longest > 0)
			ok = forms_expand(&expander, stem);
	}
	word_set_free(&seen);
	if (!ok)
		return refuse_forms(reader, &expander);
	return true;
}

/* Hands a word to the sink, respelled as the .aff file asks. Returns false when out of memory. */
static bool add_word(struct reader *reader, struct text word)
{
	const struct affix_file *file = &reader->affixes;
	struct buffer *out = &reader->respelled;
	if (reader->sink->target->spelling->alphabet.count == 0 && letters_have_raised(word)) {
		word_sink_skip(reader->sink, word, reader->stem->line);
		return true;
	}
	if (file->respelled.count == 0)
		return word_sink_add(reader->sink, word, reader->stem->line, 0);
	buffer_clear(out);
	int32_t point;
	for (size_t size; (size = utf8_decode(word, &point)) > 0; word = text_skip(word, size)) {
		const word_id id = word_set_find(&file->respelled, text_head(word, size));
		buffer_add(out, id == NO_WORD
		                        ? text_head(word, size)
		                        : text_skip(word_set_text(&file->respellings, id), size));
	}
	if (out->failed)
		return false;
	return word_sink_add(reader->sink, buffer_text(out), reader->stem->line, 0);
}

static bool take_form(struct expander *expander, struct text form)
{
	struct reader *reader = expander->context;
	if (word_set_find(&reader->forbidden_stems, form) != NO_WORD ||
	    word_set_find(&reader->forbidden_forms, form) != NO_WORD)
		return true;
	return add_word(reader, form);
}

/* A stem that needs an affix is a word where an empty one will do. */
static bool take_if_stem(struct expander *expander, struct text form)
{
	const struct reader *reader = expander->context;
	if (!text_equal(form, text_of_stem(reader, reader->stem)))
		return true;
	return take_form(expander, form);
}

/* Hands the stems and their forms to the sink. With a `longest` of 0, it takes only the stems. */
static bool take_stems_and_forms(struct reader *reader, size_t longest)
{
	struct expander expander =
		expander_for(reader, longest, longest > 0 ? take_form : take_if_stem);
	for (size_t i = 0; i < reader->stems.count; i++) {
		const struct stem *stem = &reader->stems.items[i];
		const struct text text = text_of_stem(reader, stem);
		reader->stem = stem;
		if ((stem->specials & (NEEDS_AFFIX | FORBIDDEN | ONLY_IN_COMPOUND)) ||
		    word_set_find(&reader->forbidden_stems, text) != NO_WORD)
			word_sink_skip(reader->sink, text, stem->line);
		else if (!add_word(reader, text))
			return error_no_memory(reader->sink->error);
		expander.longest = longest > 0 ? longest : stem->letters;
		if ((stem->specials & FORBIDDEN) ||
		    (longest == 0 && !(stem->specials & NEEDS_AFFIX)))
			continue;
		if (!forms_expand(&expander, stem))
			return refuse_forms(reader, &expander);
	}
	return true;
}

static bool read_entries(struct reader *reader, struct lines lines, const struct coded_file *coded)
{
	struct word_sink *sink = reader->sink;
	const struct list_target *target = sink->target;
	const struct source *source = sink->source;
	sink->is_hunspell = true;
	sink->report->is_spell_checker = true;
	/* These languages capitalize every noun. */
	if (target->names == NAMES_BY_LANGUAGE &&
	    !text_is_among(text_of(reader->affixes.language), "de|lb"))
		sink->skips_names = true;
	if (!stems_read(&reader->stems, lines, coded, &reader->affixes, sink))
		return false;
	if (!rule_trees_plant(&reader->trees, &reader->affixes))
		return error_no_memory(sink->error);

	size_t longest = target->longest > 0 ? target->longest : WORD_MAX_LETTERS;
	if (target->needed > 0)
		longest = MIN(longest, target->needed);
	struct expander dry_run = expander_for(reader, longest, NULL);
	if (source->knows_affixes && !source->expands_affixes)
		longest = 0;
	else if (!source->knows_affixes && target->longest == 0 &&
	         !choose_longest(reader, &longest))
		return false;
	if ((source->expands_affixes || target->longest > 0) && longest > 0 &&
	    !try_stems(&dry_run, 1))
		return refuse_forms(reader, &dry_run);
	if (!find_forbidden(reader, longest))
		return false;
	return take_stems_and_forms(reader, longest);
}

static void reader_free(struct reader *reader)
{
	affix_file_free(&reader->affixes);
	rule_trees_free(&reader->trees);
	stems_free(&reader->stems);
	word_set_free(&reader->forbidden_stems);
	word_set_free(&reader->forbidden_forms);
	buffer_free(&reader->respelled);
}

static bool read_without_rules(struct word_sink *sink, const struct shape *shape)
{
	struct reader reader = {.sink = sink};
	if (sink->source->expands_affixes)
		return error_at(sink->error, 0,
		                "affixes is set to expand, but no .aff file is beside this one");
	if (!sink->source->knows_affixes)
		word_sink_warn(sink, "it gives stems only, without plurals and other forms; put "
		                     "its .aff file beside it");
	affix_file_set_language(&reader.affixes, text_of(basename(sink->source->path)));
	const bool ok =
		read_entries(&reader, shape->body, &(struct coded_file){.encoding = "UTF-8"});
	reader_free(&reader);
	return ok;
}

const struct format format_hunspell = {"hunspell", read_without_rules};

static bool read_both(struct reader *reader, struct coded_file *coded)
{
	struct word_sink *sink = reader->sink;
	const struct textfile file = word_sink_file(sink);
	if (!coded_file_read(coded, &file, sink->error))
		return false;
	if (!affix_file_open(&reader->affixes, sink->source, sink->error))
		return false;
	if (!affix_file_parse(&reader->affixes, sink->target->spelling, sink->error))
		return false;
	if (!coded_file_settle(coded, reader->affixes.declared_encoding, sink->error))
		return false;
	return read_entries(reader, (struct lines){.rest = buffer_text(&coded->bytes)}, coded);
}

bool hunspell_read_both(struct word_sink *sink)
{
	struct reader reader = {.sink = sink};
	struct coded_file coded = {0};
	sink->report->format = format_hunspell.name;
	const bool ok = read_both(&reader, &coded);
	coded_file_close(&coded);
	reader_free(&reader);
	return ok;
}
