/* This makes a word canonical, by a table of shortcuts where it can, and else by the stages of
 * fold.c. */
#include "fold.h"

#include "ladder/base/utf8.h"

#include <utf8proc.h>

/* These are a shortcut's flags. A word has a flag if all its bytes do. */
enum {
	SHORTCUT_KNOWN = 1 << 0,
	SHORTCUT_NO_CAPITAL = 1 << 1,
	SHORTCUT_NO_FINAL = 1 << 2,
	SHORTCUT_ASCII = 1 << 3
};

static bool is_named(const struct spelling *spelling, struct text letter)
{
	return word_set_find(&spelling->alphabet, letter) != NO_WORD;
}

static bool is_admitted(const struct spelling *spelling, struct text letter)
{
	if (spelling->alphabet.count > 0)
		return is_named(spelling, letter);
	int32_t point;
	return utf8_decode(letter, &point) > 0 && letter_is_alphabetic(point);
}

/* U+200C keeps two letters apart, so at an end of a word it does nothing. */
static struct text trim_non_joiners(struct text text)
{
	static const char non_joiner[] = "\u200c";
	while (text_starts(text, non_joiner))
		text = text_skip(text, strlen(non_joiner));
	while (text_ends(text, non_joiner))
		text.size -= strlen(non_joiner);
	return text;
}

/* Makes a word canonical without shortcuts, but leaves the final form of its last letter to the
 * caller. */
static enum spelling_verdict apply_in_full(const struct spelling *spelling, struct text raw,
                                           struct word *word)
{
	struct fold fold;
	struct points work;
	enum spelling_verdict verdict = fold_start(&fold, spelling, raw);
	if (verdict == SPELLING_WORD)
		verdict = fold_replace(&fold, spelling);
	if (verdict != SPELLING_WORD)
		return verdict;

	struct text text = trim_non_joiners(fold.text);
	if (text.size == 0)
		return SPELLING_NOT_LETTERS;
	word->had_capital = fold.had_capital;
	word->size = word->letters = 0;
	word->has_marks = false;
	while (text.size > 0) {
		struct text letter = text_head(text, letter_size(text));
		text = text_skip(text, letter.size);
		if (spelling->strip_accents && !is_named(spelling, letter))
			letter = fold_accents(letter, &spelling->alphabet, &work);
		if (!is_admitted(spelling, letter))
			return SPELLING_NOT_LETTERS;
		if (++word->letters > WORD_MAX_LETTERS || word->size + letter.size > WORD_MAX_BYTES)
			return SPELLING_TOO_LONG;
		memcpy(word->bytes + word->size, letter.data, letter.size);
		word->size += letter.size;
		if (letter.size > utf8_size_from_lead((uint8_t)*letter.data))
			word->has_marks = true;
	}
	return SPELLING_WORD;
}

/* Spells a word by its shortcuts, and returns its flags. Below U+0800 no letter composes with the
 * one before it, so each can be looked up alone. The loop compiles to no branch that depends on the
 * bytes. */
static unsigned apply_shortcuts(const struct shortcuts *shortcuts, struct text raw,
                                struct word *word)
{
	if (raw.size == 0 || raw.size > 2 * WORD_MAX_LETTERS)
		return 0;
	unsigned flags = UINT8_MAX;
	size_t row = 0;
	size_t letters = 0;
	char *out = word->bytes;
	for (const char *at = raw.data; at < raw.data + raw.size; at++) {
		const uint8_t byte = (uint8_t)*at;
		const struct shortcut *shortcut = &shortcuts->at[row + byte];
		if (row == 0)
			letters++;
		flags &= shortcut->flags;
		const size_t size = shortcut->size;
		memcpy(out, shortcut->bytes, sizeof shortcut->bytes);
		out += size;
		row = shortcuts->row_after[byte];
	}
	word->size = (size_t)(out - word->bytes);
	word->letters = letters;
	word->has_marks = false;
	word->had_capital = !(flags & SHORTCUT_NO_CAPITAL);
	return row == 0 && letters <= WORD_MAX_LETTERS ? flags : 0;
}

/* Replacing between two rounds of shortcuts keeps a load with 100 spellings under twice the time
 * of one with none; the full procedure takes seven times. */
static unsigned apply_shortcuts_twice(const struct spelling *spelling, struct text raw,
                                      struct word *word)
{
	char replaced[2 * WORD_MAX_LETTERS];
	const unsigned first = apply_shortcuts(&spelling->lowering, raw, word);
	if (!(first & SHORTCUT_KNOWN))
		return 0;
	const unsigned flags = apply_shortcuts(
		&spelling->shortcuts,
		fold_respell(&spelling->replacements, word_text(word), replaced, sizeof replaced),
		word);
	word->had_capital = !(first & SHORTCUT_NO_CAPITAL);
	return flags;
}

enum spelling_verdict spelling_apply(const struct spelling *spelling, struct text raw,
                                     struct word *word)
{
	unsigned flags;
	if (spelling->replacements.from.count == 0)
		flags = apply_shortcuts(&spelling->shortcuts, raw, word);
	else
		flags = apply_shortcuts_twice(spelling, raw, word);
	if (!(flags & SHORTCUT_KNOWN)) {
		/* Every ASCII letter has a shortcut, so an ASCII word that lacks one has something
		 * that is no letter. */
		if (flags & SHORTCUT_ASCII)
			return SPELLING_NOT_LETTERS;
		const enum spelling_verdict verdict = apply_in_full(spelling, raw, word);
		if (verdict != SPELLING_WORD)
			return verdict;
	}
	if (!(flags & SHORTCUT_KNOWN) || !(flags & SHORTCUT_NO_FINAL))
		letters_finish(word->bytes, word->size, spelling->finals);
	return SPELLING_WORD;
}

void word_restore(struct word *word, struct text canonical)
{
	size_t points = 0;
	for (size_t at = 0; at < canonical.size;
	     at += utf8_size_from_lead((uint8_t)canonical.data[at]))
		points++;
	memcpy(word->bytes, canonical.data, canonical.size);
	word->size = canonical.size;
	word->letters = letters_count(canonical);
	word->had_capital = false;
	word->has_marks = word->letters < points;
}

/* Fills in the shortcuts from the rules that the spelling has so far. */
static void learn_shortcuts(struct shortcuts *shortcuts, const struct spelling *spelling)
{
	for (int32_t point = 1; point < SPELLING_SHORTCUTS; point++) {
		uint8_t bytes[4];
		const struct text alone = {(const char *)bytes,
		                           (size_t)utf8proc_encode_char(point, bytes)};
		if (alone.size > 1)
			shortcuts->row_after[bytes[0]] =
				(uint16_t)((bytes[0] - 0xc1) * (UINT8_MAX + 1));
		struct shortcut *shortcut =
			&shortcuts->at[shortcuts->row_after[bytes[0]] + bytes[alone.size - 1]];
		if (alone.size > 1)
			shortcuts->at[bytes[0]].flags =
				SHORTCUT_KNOWN | SHORTCUT_NO_CAPITAL | SHORTCUT_NO_FINAL;
		else if (!strchr(spelling->ignored, point))
			shortcut->flags = SHORTCUT_ASCII;
		struct word word;
		if (letter_continues(point))
			continue;
		if (apply_in_full(spelling, alone, &word) != SPELLING_WORD)
			continue;
		if (word.size > sizeof shortcut->bytes)
			continue;
		int32_t result;
		utf8_decode(word_text(&word), &result);
		memcpy(shortcut->bytes, word.bytes, word.size);
		shortcut->size = (uint8_t)word.size;
		shortcut->flags |= SHORTCUT_KNOWN;
		if (!word.had_capital)
			shortcut->flags |= SHORTCUT_NO_CAPITAL;
		if (!letter_has_final(result, spelling->finals))
			shortcut->flags |= SHORTCUT_NO_FINAL;
	}
}

/* Adds `piece` to the alphabet. It is one letter as written, which may normalise to several. */
static bool name_letter(struct spelling *spelling, struct text piece, struct error *error)
{
	struct fold fold;
	int32_t point;
	utf8_decode(piece, &point);

	const bool has_letters = fold_start(&fold, spelling, piece) == SPELLING_WORD;
	if (!has_letters && (fold_is_typography(point) || fold_is_ignored(spelling, piece)))
		return true;
	if (!has_letters || utf8_is_control(point) || letter_continues(point) ||
	    text_find_any(fold.text, ",= ") < fold.text.size)
		return error_at(error, 0, "\"%s\" cannot be a letter", excerpt_of(piece).string);
	for (struct text rest = fold.text; rest.size > 0; rest = text_skip(rest, letter_size(rest)))
		if (word_set_add(&spelling->alphabet, text_head(rest, letter_size(rest))) ==
		    NO_WORD)
			return error_no_memory(error);
	return true;
}

static bool learn_alphabet(struct spelling *spelling, struct text alphabet, struct error *error)
{
	if (utf8_valid_size(alphabet) < alphabet.size)
		return error_at(error, 0, "not valid UTF-8");
	if (alphabet.size > 2 &&
	    text_has(text_skip(text_head(alphabet, alphabet.size - 1), 1), '-'))
		return error_at(error, 0,
		                "ranges are not read, so write every letter; "
		                "a hyphen that is a letter goes first or last");
	struct text run;
	while (text_token(&alphabet, " \t\n", &run))
		for (; run.size > 0; run = text_skip(run, letter_size(run)))
			if (!name_letter(spelling, text_head(run, letter_size(run)), error))
				return false;
	if (spelling->alphabet.count <= 0)
		return error_at(error, 0, "it names no letter");
	return true;
}

static bool add_replacement(struct spelling *spelling, struct text pair, struct error *error)
{
	struct replacements *replacements = &spelling->replacements;
	struct text to = pair;
	struct text from = pair;
	struct fold folds[2];
	text_cut(&to, '=', &from);
	folds[1].text = to;
	if (from.size > 0 && fold_is_ignored(spelling, from))
		return true;
	bool is_valid = text_count(pair, '=') == 1;
	if (is_valid)
		is_valid = fold_start(&folds[0], spelling, from) == SPELLING_WORD;
	if (is_valid && to.size > 0)
		is_valid = fold_start(&folds[1], spelling, to) == SPELLING_WORD;
	if (!is_valid)
		return error_at(error, 0,
		                "\"%s\" is not a spelling and its replacement, such as \u00df=ss",
		                excerpt_of(pair).string);
	from = folds[0].text;
	const word_id target = word_set_add(&replacements->to, folds[1].text);
	const word_id known = word_set_find(&replacements->from, from);
	if (target == NO_WORD)
		return error_no_memory(error);
	if (known != NO_WORD && replacements->targets.ids[known] != target)
		return error_at(error, 0, "\"%s\" has two replacements", excerpt_of(from).string);
	if (known != NO_WORD)
		return true;
	if (from.size > REPLACED_MAX_BYTES || replacements->from.count == MAX_REPLACEMENTS)
		return error_at(error, 0, "there may be %d spellings, of %d bytes each",
		                MAX_REPLACEMENTS, REPLACED_MAX_BYTES);
	if (!id_list_add(&replacements->targets, target))
		return error_no_memory(error);
	if (word_set_add(&replacements->from, from) == NO_WORD)
		return error_no_memory(error);
	replacements->sizes[replacements_slot(from.data, from.size)] |= 1U << (from.size - 1);

	/* Of a spelling that shrinks, only the first character is sure to leave a letter, if any
	 * is. */
	const size_t letters = letters_count(folds[1].text);
	int32_t point;
	for (size_t at = 0, size;
	     letters < letters_count(from) && (size = utf8_decode(text_skip(from, at), &point)) > 0;
	     at += size)
		if ((at > 0 || letters == 0) &&
		    word_set_add(&replacements->vanishing, (struct text){from.data + at, size}) ==
		            NO_WORD)
			return error_no_memory(error);
	return true;
}

bool spelling_init(struct spelling *spelling, const struct spelling_rules *rules,
                   struct error *error)
{
	*spelling = (struct spelling){.turkish = rules->turkish, .finals = rules->finals};
	memcpy(spelling->ignored, rules->ignored, sizeof spelling->ignored);
	if (rules->replace)
		learn_shortcuts(&spelling->lowering, spelling);
	spelling->strip_accents = rules->strip_accents;
	if (rules->alphabet && !learn_alphabet(spelling, text_of(rules->alphabet), error))
		return false;
	spelling->has_apostrophe = is_named(spelling, text_of("'"));
	learn_shortcuts(&spelling->shortcuts, spelling);
	for (struct text rest = text_of(rules->replace ? rules->replace : ""), pair;
	     text_token(&rest, ", ", &pair);)
		if (!add_replacement(spelling, pair, error))
			return false;
	return true;
}

void spelling_free(struct spelling *spelling)
{
	word_set_free(&spelling->alphabet);
	word_set_free(&spelling->replacements.from);
	word_set_free(&spelling->replacements.to);
	word_set_free(&spelling->replacements.vanishing);
	id_list_free(&spelling->replacements.targets);
}

static bool may_vanish(const struct replacements *replacements, int32_t point)
{
	if (replacements->vanishing.count == 0)
		return false;
	uint8_t bytes[4];
	const size_t size = (size_t)utf8proc_encode_char(utf8proc_tolower(point), bytes);
	const struct text lower = {(const char *)bytes, size};
	return word_set_find(&replacements->vanishing, lower) != NO_WORD;
}

size_t spelling_least_letters(const struct spelling *spelling, struct text raw)
{
	/* These jamo join the Hangul syllable before them. */
	enum { FIRST_LATER_JAMO = 0x1160, LAST_JAMO = 0x11ff };
	size_t letters = 0;
	int32_t point;
	for (size_t size; (size = utf8_decode(raw, &point)) > 0; raw = text_skip(raw, size)) {
		if (point >= 0x80 && (letter_continues(point) || fold_is_typography(point) ||
		                      (point >= FIRST_LATER_JAMO && point <= LAST_JAMO)))
			continue;
		if (!may_vanish(&spelling->replacements, point))
			letters++;
	}
	return letters;
}
