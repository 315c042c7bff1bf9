/* This puts into words the remarks and warnings of a load. */
#include "load.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void load_report_remark(const struct load_report *load, enum remark kind, const char *format, ...)
{
	if (!load->observer)
		return;
	char text[UTF8_MESSAGE_BYTES] = "";
	if (!load->observer->omits_names)
		snprintf(text, ERROR_TEXT_BYTES, "%s: ", load->spec->name);
	const size_t used = strlen(text);
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text + used, sizeof text - used, format, arguments);
	va_end(arguments);
	load->observer->remark(kind, text, load->observer->context);
	if (kind == REMARK_WARNING && load->warnings)
		buffer_add(load->warnings, (struct text){text + used, strlen(text + used) + 1});
}

void load_report_kept(const struct load_report *load, const struct dictionary *dictionary)
{
	struct text rest = buffer_text(&dictionary->warnings);
	for (; rest.size > 0; rest = text_skip(rest, strlen(rest.data) + 1))
		load_report_remark(load, REMARK_WARNING, "%s", rest.data);
	load_report_remark(load, REMARK_SUMMARY, "unchanged, and kept");
}

/* Spell-checkers' lists are full of possessives, and nobody misses them, so those do not count. */
static bool skipped_many_untold(const struct list_report *report)
{
	return report->kept > 0 && !report->is_spell_checker && !report->told_loss &&
	       report->non_words - report->possessives > report->entries / 4;
}

/* Capitals suggest names if some of the words have them, but fewer than half. */
static bool seems_to_have_names(const struct list_report *report)
{
	return !report->is_spell_checker && report->capitalized > 0 &&
	       2 * report->capitalized < report->entries - report->non_words;
}

static void raise_doubts(const struct load_report *load, enum list_role role, const char *path,
                         const struct list_report *report)
{
	for (struct text rest = text_of(report->warnings), line; text_token(&rest, "\n", &line);)
		load_report_remark(load, REMARK_WARNING, "%s: %.*s", path, (int)line.size,
		                   line.data);
	if (report->was_chosen)
		load_report_remark(load, REMARK_CHOICE, "%s: read as %s%s", path, report->format,
		                   report->layout);
	if (role != LIST_WORDS && report->longest > 0)
		load_report_remark(load, REMARK_WARNING,
		                   "%s: it has too many forms, and gave those of up to %zu "
		                   "letters; set longest",
		                   path, report->longest);
	if (skipped_many_untold(report))
		load_report_remark(
			load, REMARK_WARNING,
			"%s: skipped %zu of %zu entries as not words (first skipped: \"%s\" "
			"on line %zu); "
			"it was read as %s",
			path, report->non_words, report->entries, report->first_skipped.string,
			report->first_skipped_line, report->format);
	if (role == LIST_WORDS && !load->spec->knows_capitalized && seems_to_have_names(report))
		load_report_remark(load, REMARK_NAMES_KEPT, "%s: %zu capitalized %s kept", path,
		                   report->capitalized,
		                   report->capitalized == 1 ? "entry" : "entries");
}

void load_report_source(const struct load_report *load, enum list_role role,
                        const struct source *source, const struct list_report *report)
{
	char beyond_top[64] = "";
	char excluded[64] = "";
	char example[sizeof report->first_skipped + 64] = "";
	if (report->beyond_top > 0)
		snprintf(beyond_top, sizeof beyond_top, ", %zu beyond top", report->beyond_top);
	if (report->excluded > 0)
		snprintf(excluded, sizeof excluded, ", %zu excluded", report->excluded);
	if (report->skipped > 0)
		snprintf(example, sizeof example, " (first: \"%s\" on line %zu)",
		         report->first_skipped.string, report->first_skipped_line);
	load_report_remark(load, REMARK_READING,
	                   "%s %s: format %s%s: %zu kept, %zu duplicates merged%s%s, %zu skipped%s",
	                   dictionary_keys[role].name, source->path, report->format, report->layout,
	                   report->kept, report->duplicates, beyond_top, excluded, report->skipped,
	                   example);
	raise_doubts(load, role, source->path, report);
}

/* Lists differ, so some common words are expected to be unlisted. It is worth a warning if all are,
 * or if `top` may have been meant for the list of common words. */
void load_report_unlisted_common(const struct load_report *load, size_t listed, size_t named,
                                 const char *const cut_paths[LIST_ROLES])
{
	if (cut_paths[LIST_WORDS] && !cut_paths[LIST_COMMON])
		load_report_remark(load, REMARK_WARNING,
		                   "top cut %s, not the list of common words, and %zu of those %zu "
		                   "are not listed",
		                   cut_paths[LIST_WORDS], named - listed, named);
	else
		load_report_remark(
			load, listed == 0 ? REMARK_WARNING : REMARK_READING,
			"%zu of the %zu words of common are not listed, and were not added",
			named - listed, named);
}

void load_report_summary(const struct load_report *load, const struct dictionary *dictionary,
                         size_t words)
{
	char longest[64] = "";
	if (dictionary->longest < WORD_MAX_LETTERS)
		snprintf(longest, sizeof longest, " of up to %zu letters", dictionary->longest);
	load_report_remark(load, REMARK_SUMMARY,
	                   "%zu words%s, %zu common, %zu hidden, checksum %016" PRIx64, words,
	                   longest, dictionary->common, dictionary->hidden, dictionary->checksum);
}

void load_report_no_words(const struct dictionary_spec *spec, const struct source *source,
                          const struct list_report *report, struct error *error)
{
	if (report->entries == 0 && report->has_text)
		(void)error_at(error, 0,
		               "no words: read as %s, it has nothing but comments, a header or "
		               "empty lists",
		               report->format);
	else if (report->entries == 0)
		(void)error_at(error, 0, "no words: the list is empty");
	else if (report->excluded > 0)
		(void)error_at(error, 0, "no words: exclude leaves none");
	else if (report->too_long > 0 && report->capitalized == 0)
		(void)error_at(error, 0, "no words: all have more letters than longest allows");
	else if (report->capitalized == 0 && report->skipped > report->non_words)
		(void)error_at(error, report->first_skipped_line,
		               "no words: its .aff file says that no entry is a word alone, "
		               "starting with \"%s\"",
		               report->first_skipped.string);
	else if (report->skipped > report->non_words)
		(void)error_at(error, report->first_skipped_line,
		               "no words: every word has a capital, and so was skipped as a name; "
		               "set capitalized to keep");
	else
		(void)error_at(error, report->first_skipped_line,
		               "no words: read as %s, no entry is %s, starting with \"%s\"; %s",
		               report->format,
		               spec->spelling.alphabet ? "within the alphabet" : "made of letters",
		               report->first_skipped.string,
		               "save the words as a plain list, or set alphabet if these "
		               "characters are letters");
	error_locate(error, source->path);
}
