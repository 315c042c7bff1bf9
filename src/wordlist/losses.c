/* Finds and keeps the words that are hidden in skipped entries. */
#include "losses.h"

#include "ladder/base/utf8.h"
#include "wordlist/text/lines.h"

#include <ctype.h>
#include <stdlib.h>

/* Returns whether the entry has an escape that could not be read, or one that stood for a control
 * character. */
static bool has_escape(struct text entry)
{
	for (size_t at = 0; at < entry.size; at++) {
		const bool follows_backslash = at > 0 && entry.data[at - 1] == '\\';
		if ((follows_backslash && isalnum((uint8_t)entry.data[at])) ||
		    (iscntrl((uint8_t)entry.data[at]) && !isspace((uint8_t)entry.data[at])))
			return true;
	}
	return false;
}

/* Passes over what precedes the first letter, as in "1. bark", "(to) bark" and "<b>bark". */
static struct text skip_to_word(struct text entry)
{
	int32_t point;
	for (size_t size; (size = utf8_decode(entry, &point)) > 0 && !letter_is_alphabetic(point);
	     entry = text_skip(entry, size)) {
		const size_t end =
			point == '(' || point == '[' || point == '<'
				? text_find_any(text_head(entry, MIN(entry.size, WORD_MAX_LETTERS)),
		                                ")]>")
				: 0;
		if (end > 0 && end + 1 < entry.size)
			size = MAX(size, end);
	}
	return entry;
}

/* Returns whether `before` is part of the word that follows it, as in "-ing", "'em" and "2nd". */
static bool is_glued(struct text before)
{
	if (before.size == 0)
		return false;
	const char last = before.data[before.size - 1];
	return isdigit((uint8_t)last) || strchr("-'#", last) || text_is(before, ".") ||
	       text_ends(before, "’");
}

/* Returns whether the entry goes on after its first word. "bark at", "Mr." and "R&D" do, while
 * "bark n." and "bark (dog)" only have a note. */
static bool goes_on(struct text after)
{
	const struct text next = scan_trim(after);
	if (next.size == 0)
		return false;
	if (scan_word_size(next) > 0)
		return !scan_is_word_class(next) && !text_starts(after, "\n");
	return strchr(".&_", *next.data);
}

/* A pivot table has one of these for the cells that were empty. */
static bool is_placeholder(struct text entry)
{
	return text_is_among(entry, "(blank)|(blanks)|(empty)|(none)|(null)|(leer)|(vide)|(vuoto)|("
	                            "leeg)|(vazio)|(puste)|(пусто)");
}

bool losses_find_word(const struct spelling *spelling, struct text entry, struct word *word)
{
	if (line_is_footer(entry) || is_placeholder(entry))
		return false;
	const struct text rest = skip_to_word(entry);
	const size_t size = scan_word_size(rest);
	if (!has_escape(entry) &&
	    (is_glued(text_head(entry, entry.size - rest.size)) || goes_on(text_skip(rest, size))))
		return false;
	return spelling_apply(spelling, text_head(rest, size), word) == SPELLING_WORD;
}

bool losses_add(struct losses *losses, struct text word, struct text entry, size_t line)
{
	const size_t known = losses->words.count;
	if (!ARRAY_RESERVE(losses->items, losses->capacity, known + 1))
		return false;
	const word_id id = word_set_add(&losses->words, word);
	if (id != known)
		return id != NO_WORD;
	const bool has_note = text_find_any(entry, "([") < entry.size;
	losses->items[id] = (struct loss){losses->entries.size, entry.size, line,
	                                  has_note || has_escape(entry)};
	buffer_add(&losses->entries, entry);
	return !losses->entries.failed;
}

bool losses_merge(struct losses *losses, const struct losses *other, size_t lines_before)
{
	for (word_id id = 0; id < other->words.count; id++) {
		const struct loss *loss = &other->items[id];
		if (!losses_add(losses, word_set_text(&other->words, id), losses_entry(other, loss),
		                lines_before + loss->line))
			return false;
	}
	return true;
}

void losses_free(struct losses *losses)
{
	word_set_free(&losses->words);
	free(losses->items);
	buffer_free(&losses->entries);
}
