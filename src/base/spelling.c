#include "ladder/base/spelling.h"

#include "ladder/base/utf8.h"

#include <utf8proc.h>

enum {
	FIRST_ACCENT = 0x300,
	LAST_ACCENT = 0x36f,
	DOTLESS_I = 0x131,
	FINAL_SIGMA = 0x3c2,
	SIGMA = 0x3c3,
};

/* A shortcut's flags. A word's are those that all its bytes have. */
enum {
	SHORTCUT_KNOWN = 1 << 0,
	SHORTCUT_NO_CAPITAL = 1 << 1,
	SHORTCUT_NO_SIGMA = 1 << 2,
	SHORTCUT_ASCII = 1 << 3
};

/* Code points while they are normalised, and in the end the UTF-8 that replaces them. */
struct points {
	size_t count;
	int32_t at[WORD_MAX_BYTES + 1];
};

/* Returns the length of the run of marks that ends at `point`, given that of the run before it. */
static size_t extend_marks(size_t marks, int32_t point)
{
	return letter_continues(point) ? marks + 1 : 0;
}

/* Marks are counted before too, since putting a run of them in order takes quadratic time. */
static enum spelling_verdict decompose(struct points *points, struct text text)
{
	int32_t point;
	for (size_t at = 0, marks = 0, size; (size = utf8_decode(text_skip(text, at), &point)) > 0;
	     at += size)
		if ((marks = extend_marks(marks, point)) > LETTER_MAX_MARKS)
			return SPELLING_NOT_LETTERS;
	const utf8proc_ssize_t count = utf8proc_decompose(
		(const uint8_t *)text.data, (utf8proc_ssize_t)text.size, points->at, WORD_MAX_BYTES,
		UTF8PROC_STABLE | UTF8PROC_DECOMPOSE);
	if (count <= 0)
		return SPELLING_NOT_LETTERS;
	if (count > WORD_MAX_BYTES)
		return SPELLING_TOO_LONG;
	points->count = (size_t)count;
	for (size_t i = 0, marks = 0; i < points->count; i++)
		if ((marks = extend_marks(marks, points->at[i])) > LETTER_MAX_MARKS)
			return SPELLING_NOT_LETTERS;
	return SPELLING_WORD;
}

/* Composes the points and overwrites them with their UTF-8. */
static struct text compose_to_utf8(struct points *points)
{
	const utf8proc_ssize_t size = utf8proc_reencode(points->at, (utf8proc_ssize_t)points->count,
	                                                UTF8PROC_STABLE | UTF8PROC_COMPOSE);
	return (struct text){(const char *)points->at, size > 0 ? (size_t)size : 0};
}

/* The canonical form before any check of its letters. The result lives in `work`. */
static enum spelling_verdict fold(const struct spelling *spelling, struct text *text,
                                  struct points work[2], bool *had_capital)
{
	enum spelling_verdict verdict = decompose(&work[0], *text);
	if (verdict != SPELLING_WORD)
		return verdict;
	work[0].count = (size_t)utf8proc_normalize_utf32(
		work[0].at, (utf8proc_ssize_t)work[0].count, UTF8PROC_STABLE | UTF8PROC_COMPOSE);

	*had_capital = false;
	for (size_t i = 0; i < work[0].count; i++) {
		const int32_t point = work[0].at[i];
		const int32_t lower =
			spelling->turkish && point == 'I' ? DOTLESS_I : utf8proc_tolower(point);
		*had_capital |= lower != point;
		work[0].at[i] = lower == FINAL_SIGMA ? SIGMA : lower;
	}
	*text = compose_to_utf8(&work[0]);
	if (!*had_capital)
		return SPELLING_WORD;
	verdict = decompose(&work[1], *text);
	if (verdict == SPELLING_WORD)
		*text = compose_to_utf8(&work[1]);
	return verdict;
}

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

/* The result lives in `work`. */
static struct text without_accents(struct text letter, struct points *work)
{
	if (decompose(work, letter) != SPELLING_WORD)
		return letter;
	size_t kept = 0;
	for (size_t i = 0; i < work->count; i++)
		if (work->at[i] < FIRST_ACCENT || work->at[i] > LAST_ACCENT)
			work->at[kept++] = work->at[i];
	work->count = kept;
	return compose_to_utf8(work);
}

/* Leaves final sigma to the caller. */
static enum spelling_verdict apply_in_full(const struct spelling *spelling, struct text text,
                                           struct word *word)
{
	char visible[4 * WORD_MAX_BYTES];
	size_t size = 0;
	for (size_t at = 0; at < text.size; at++) {
		const size_t invisible = invisible_size(text_skip(text, at));
		if (invisible > 0)
			at += invisible - 1;
		else if (size < sizeof visible)
			visible[size++] = text.data[at];
		else
			return SPELLING_TOO_LONG;
	}
	text = (struct text){visible, size};

	struct points work[3];
	const enum spelling_verdict verdict = fold(spelling, &text, work, &word->had_capital);
	if (verdict != SPELLING_WORD)
		return verdict;

	word->size = word->letters = 0;
	word->has_marks = false;
	while (text.size > 0) {
		struct text letter = text_head(text, letter_size(text));
		text = text_skip(text, letter.size);
		if (spelling->strip_accents && !is_named(spelling, letter))
			letter = without_accents(letter, &work[2]);
		if (!is_admitted(spelling, letter))
			return SPELLING_NOT_LETTERS;
		if (++word->letters > WORD_MAX_LETTERS || word->size + letter.size > WORD_MAX_BYTES)
			return SPELLING_TOO_LONG;
		memcpy(word->bytes + word->size, letter.data, letter.size);
		word->size += letter.size;
		word->has_marks |= letter.size > utf8_size_from_lead((uint8_t)*letter.data);
	}
	return SPELLING_WORD;
}

/* Below U+0800 no letter composes with the one before it, so each can be looked up alone. No branch
 * here depends on the bytes. Returns the word's flags. */
static unsigned apply_shortcuts(const struct spelling *spelling, struct text raw, struct word *word)
{
	unsigned flags = UINT8_MAX;
	size_t row = 0;
	size_t letters = 0;
	char *out = word->bytes;
	for (const char *at = raw.data; at < raw.data + raw.size; at++) {
		const uint8_t byte = (uint8_t)*at;
		const struct shortcut *shortcut = &spelling->shortcuts[row + byte];
		letters += row == 0;
		flags &= shortcut->flags;
		const size_t size = shortcut->size;
		memcpy(out, shortcut->bytes, sizeof shortcut->bytes);
		out += size;
		row = spelling->row_after[byte];
	}
	word->size = (size_t)(out - word->bytes);
	word->letters = letters;
	word->has_marks = false;
	word->had_capital = !(flags & SHORTCUT_NO_CAPITAL);
	return row == 0 && letters <= WORD_MAX_LETTERS ? flags : 0;
}

enum spelling_verdict spelling_apply(const struct spelling *spelling, struct text raw,
                                     struct word *word)
{
	if (raw.size == 0)
		return SPELLING_NOT_LETTERS;
	const unsigned flags =
		raw.size <= 2 * WORD_MAX_LETTERS ? apply_shortcuts(spelling, raw, word) : 0;
	if (!(flags & SHORTCUT_KNOWN)) {
		/* Every ASCII letter has a shortcut. */
		if (flags & SHORTCUT_ASCII)
			return SPELLING_NOT_LETTERS;
		const enum spelling_verdict verdict = apply_in_full(spelling, raw, word);
		if (verdict != SPELLING_WORD)
			return verdict;
	}
	if (!(flags & SHORTCUT_KNOWN) || !(flags & SHORTCUT_NO_SIGMA))
		letters_finish_sigma(word->bytes, word->size);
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

static void learn_shortcuts(struct spelling *spelling)
{
	for (int32_t point = 1; point < SPELLING_SHORTCUTS; point++) {
		uint8_t bytes[4];
		const struct text alone = {(const char *)bytes,
		                           (size_t)utf8proc_encode_char(point, bytes)};
		if (alone.size > 1)
			spelling->row_after[bytes[0]] =
				(uint16_t)((bytes[0] - 0xc1) * (UINT8_MAX + 1));
		struct shortcut *shortcut =
			&spelling->shortcuts[spelling->row_after[bytes[0]] + bytes[alone.size - 1]];
		if (alone.size == 1)
			shortcut->flags = SHORTCUT_ASCII;
		else
			spelling->shortcuts[bytes[0]].flags =
				SHORTCUT_KNOWN | SHORTCUT_NO_CAPITAL | SHORTCUT_NO_SIGMA;
		struct word word;
		if (letter_continues(point) ||
		    apply_in_full(spelling, alone, &word) != SPELLING_WORD ||
		    word.size > sizeof shortcut->bytes)
			continue;
		memcpy(shortcut->bytes, word.bytes, word.size);
		shortcut->size = (uint8_t)word.size;
		shortcut->flags |= SHORTCUT_KNOWN | (word.had_capital ? 0 : SHORTCUT_NO_CAPITAL) |
		                   (text_is(word_text(&word), "σ") ? 0 : SHORTCUT_NO_SIGMA);
	}
}

/* `piece` is one letter as written, which may normalise to several. */
static bool name_letter(struct spelling *spelling, struct text piece, struct error *error)
{
	struct points work[2];
	bool had_capital;
	int32_t point;
	struct text letter = piece;
	if (utf8_decode(piece, &point) == 0 || utf8_is_control(point) || point == ',' ||
	    point == '=' || letter_continues(point) ||
	    fold(spelling, &letter, work, &had_capital) != SPELLING_WORD)
		return error_at(error, 0, "\"%s\" cannot be a letter", excerpt_of(piece).string);
	if (word_set_add(&spelling->alphabet, letter) == NO_WORD)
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

bool spelling_init(struct spelling *spelling, const struct spelling_rules *rules,
                   struct error *error)
{
	*spelling =
		(struct spelling){.strip_accents = rules->strip_accents, .turkish = rules->turkish};
	if (rules->alphabet && !learn_alphabet(spelling, text_of(rules->alphabet), error))
		return false;
	learn_shortcuts(spelling);
	return true;
}

void spelling_free(struct spelling *spelling)
{
	word_set_free(&spelling->alphabet);
}
