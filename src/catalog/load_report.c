#include "load_report.h"

#include <stdarg.h>
#include <stdio.h>

void account_remark(const struct account *account, enum remark kind, const char *format, ...)
{
	if (!account->observer)
		return;
	char text[UTF8_MESSAGE_BYTES] = "";
	if (*account->recipe->name != '\0')
		snprintf(text, ERROR_TEXT_BYTES, "%s: ", account->recipe->name);
	const size_t used = strlen(text);
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text + used, sizeof text - used, format, arguments);
	va_end(arguments);
	account->observer->remark(kind, text, account->observer->context);
}

static void raise_doubts(const struct account *account, enum list_role role, const char *path,
                         const struct list_report *report)
{
	if (report->warning)
		account_remark(account, REMARK_WARNING, "%s: %s", path, report->warning);
	/* Spell-checkers' lists are full of possessives, and nobody misses them. */
	if (report->kept > 0 && report->non_words - report->possessives > (report->entries - 1) / 4)
		account_remark(account, REMARK_WARNING,
		               "%s: skipped %zu of %zu entries as not words (first skipped: \"%s\" "
		               "on line %zu); "
		               "if the list was misread as %s, set format or column",
		               path, report->non_words, report->entries,
		               report->first_skipped.string, report->first_skipped_line,
		               format_names[report->format]);
	if (role == LIST_WORDS && !account->recipe->skip_capitalized && report->capitalized > 0 &&
	    2 * report->capitalized < report->entries - report->non_words)
		account_remark(account, REMARK_NAMES_KEPT, "%s: %zu capitalized %s kept", path,
		               report->capitalized, report->capitalized == 1 ? "entry" : "entries");
}

void account_for_source(const struct account *account, enum list_role role,
                        const struct source *source, const struct list_report *report)
{
	char beyond_top[64] = "";
	char example[sizeof report->first_skipped + 64] = "";
	if (report->beyond_top > 0)
		snprintf(beyond_top, sizeof beyond_top, ", %zu beyond top", report->beyond_top);
	if (report->skipped > 0)
		snprintf(example, sizeof example, " (first: \"%s\" on line %zu)",
		         report->first_skipped.string, report->first_skipped_line);
	account_remark(account, REMARK_ACCOUNT,
	               "%s %s: format %s%s: %zu kept, %zu duplicates merged%s, %zu skipped%s",
	               list_role_names[role], source->path, format_names[report->format],
	               report->layout, report->kept, report->duplicates, beyond_top,
	               report->skipped, example);
	raise_doubts(account, role, source->path, report);
}

void account_for_no_words(const struct recipe *recipe, const struct source *source,
                          const struct list_report *report, struct error *error)
{
	if (report->entries == 0)
		(void)error_at(error, 0, "no words: the list is empty");
	else if (report->skipped > report->non_words)
		(void)error_at(error, report->first_skipped_line,
		               "no words: every word has a capital, and capitalized is set to "
		               "skip; set it to keep");
	else
		(void)error_at(error, report->first_skipped_line,
		               "no words: read as %s, no entry is %s, starting with \"%s\"; %s",
		               format_names[report->format],
		               recipe->spelling.alphabet ? "within the alphabet"
		                                         : "made of letters",
		               report->first_skipped.string,
		               "set format or column, or alphabet for other characters");
	error_locate(error, source->path);
}
