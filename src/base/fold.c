#include "fold.h"

#include "ladder/base/utf8.h"

#include <utf8proc.h>

enum {
	FIRST_ACCENT = 0x300,
	LAST_ACCENT = 0x36f,
	DOTLESS_I = 0x131,
	TATWEEL = 0x640,
	NON_JOINER = 0x200c,
};

/* Returns the length of the run of marks that ends at `point`, given that of the run before it. */
static size_t extend_marks(size_t marks, int32_t point)
{
	return letter_continues(point) ? marks + 1 : 0;
}

/* Decomposes text, and refuses too long a run of marks. It counts them beforehand as well as
 * afterwards, since putting a run in order takes quadratic time. */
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

/* Returns true for presentation forms, and for full-width and half-width forms. */
static bool is_shape(int32_t point)
{
	return (point >= 0xfb00 && point <= 0xfdff) || (point >= 0xfe70 && point <= 0xfefc) ||
	       (point >= 0xff00 && point <= 0xffef);
}

bool fold_is_typography(int32_t point)
{
	return is_shape(point) || point == TATWEEL || letter_is_invisible(point);
}

bool fold_is_ignored(const struct spelling *spelling, struct text character)
{
	return *spelling->ignored != '\0' &&
	       memmem(spelling->ignored, strlen(spelling->ignored), character.data, character.size);
}

static bool is_other_apostrophe(const struct spelling *spelling, struct text character)
{
	return (text_is(character, "\u2019") || text_is(character, "\u02bc")) &&
	       spelling->has_apostrophe && word_set_find(&spelling->alphabet, character) == NO_WORD;
}

/* Returns whether a code point can be dropped. A second U+200C in a row can, since it keeps no more
 * letters apart than the first. */
static bool adds_nothing(struct text before, int32_t point)
{
	return point == TATWEEL || letter_is_invisible(point) ||
	       (point == NON_JOINER && text_ends(before, "\u200c"));
}

static enum spelling_verdict undo_typography(struct fold *fold, const struct spelling *spelling,
                                             struct text raw)
{
	enum { LONGEST_SHAPE = 18 }; /* U+FDFA decomposes into this many code points. */
	size_t size = 0;
	for (size_t taken; raw.size > 0; raw = text_skip(raw, taken)) {
		int32_t points[LONGEST_SHAPE];
		utf8proc_ssize_t count = 1;
		taken = utf8_decode(raw, points);
		if (taken == 0)
			return SPELLING_NOT_LETTERS;
		if (fold_is_ignored(spelling, text_head(raw, taken)))
			continue;
		if (is_shape(points[0]))
			count = utf8proc_decompose_char(points[0], points, LONGEST_SHAPE,
			                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
		else if (is_other_apostrophe(spelling, text_head(raw, taken)))
			points[0] = '\'';
		/* The shape of a lone mark decomposes into a space and the mark, so skip the
		 * space. */
		const bool is_lone_mark = count > 1 && points[0] == ' ';
		for (utf8proc_ssize_t i = is_lone_mark ? 1 : 0; i < count; i++) {
			if (size + sizeof *points > sizeof fold->bytes)
				return SPELLING_TOO_LONG;
			if (!adds_nothing((struct text){fold->bytes, size}, points[i]))
				size += (size_t)utf8proc_encode_char(points[i],
				                                     (uint8_t *)fold->bytes + size);
		}
	}
	fold->text = (struct text){fold->bytes, size};
	return SPELLING_WORD;
}

static enum spelling_verdict normalise(struct fold *fold, struct points *work)
{
	const enum spelling_verdict verdict = decompose(work, fold->text);
	if (verdict == SPELLING_WORD)
		fold->text = compose_to_utf8(work);
	return verdict;
}

enum spelling_verdict fold_start(struct fold *fold, const struct spelling *spelling,
                                 struct text raw)
{
	struct points *points = &fold->points[0];
	enum spelling_verdict verdict = undo_typography(fold, spelling, raw);
	if (verdict == SPELLING_WORD)
		verdict = decompose(points, fold->text);
	if (verdict != SPELLING_WORD)
		return verdict;
	points->count = (size_t)utf8proc_normalize_utf32(
		points->at, (utf8proc_ssize_t)points->count, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
	fold->had_capital = false;
	for (size_t i = 0; i < points->count; i++) {
		const int32_t point = points->at[i];
		const int32_t lower =
			spelling->turkish && point == 'I' ? DOTLESS_I : utf8proc_tolower(point);
		if (lower != point)
			fold->had_capital = true;
		points->at[i] = letter_plain(lower, spelling->finals);
	}
	fold->text = compose_to_utf8(points);
	if (!fold->had_capital)
		return SPELLING_WORD;
	return normalise(fold, &fold->points[1]);
}

struct text fold_respell(const struct replacements *replacements, struct text text, char *out,
                         size_t room)
{
	size_t size = 0;
	for (size_t taken; text.size > 0; text = text_skip(text, taken)) {
		uint32_t sizes =
			(replacements->sizes[replacements_slot(text.data, 1)] & 1) |
			(replacements->sizes[replacements_slot(text.data, text.size)] & ~1U);
		word_id id = NO_WORD;
		for (; sizes != 0 && id == NO_WORD; sizes ^= 1U << (taken - 1)) {
			taken = 32 - (size_t)__builtin_clz(sizes);
			if (taken <= text.size)
				id = word_set_find(&replacements->from, text_head(text, taken));
		}
		if (id == NO_WORD)
			taken = 1;
		const struct text piece =
			id == NO_WORD
				? text_head(text, 1)
				: word_set_text(&replacements->to, replacements->targets.ids[id]);
		if (size + piece.size > room)
			return (struct text){0};
		for (size_t i = 0; i < piece.size; i++)
			out[size++] = piece.data[i];
	}
	return (struct text){out, size};
}

enum spelling_verdict fold_replace(struct fold *fold, const struct spelling *spelling)
{
	const struct text before = fold->text;
	if (spelling->replacements.from.count == 0)
		return SPELLING_WORD;
	fold->text = fold_respell(&spelling->replacements, before, fold->bytes, sizeof fold->bytes);
	if (!fold->text.data)
		return SPELLING_TOO_LONG;
	if (text_equal(fold->text, before))
		return SPELLING_WORD;
	return normalise(fold, &fold->points[0]);
}

static bool is_accent(int32_t point)
{
	return point >= FIRST_ACCENT && point <= LAST_ACCENT;
}

/* Composes a decomposed letter with only those accents that have a bit in `chosen`. The lowest bit
 * is for the first accent. */
static struct text keep_accents(const struct points *letter, unsigned chosen, struct points *work)
{
	work->count = 0;
	for (size_t i = 0; i < letter->count; i++) {
		const int32_t point = letter->at[i];
		if (!is_accent(point) || (chosen & 1))
			work->at[work->count++] = point;
		if (is_accent(point))
			chosen >>= 1;
	}
	return compose_to_utf8(work);
}

struct text fold_accents(struct text letter, const struct word_set *alphabet, struct points *work)
{
	enum { MOST_ACCENTS_KEPT = 4 };
	struct points parts;
	if (decompose(&parts, letter) != SPELLING_WORD)
		return letter;
	size_t accents = 0;
	for (size_t i = 0; i < parts.count && accents < MOST_ACCENTS_KEPT; i++)
		if (is_accent(parts.at[i]))
			accents++;
	/* The accents to keep need not come first: in ậ the dot precedes the accent of â. */
	unsigned best = 0;
	for (unsigned chosen = 1; alphabet->count > 0 && chosen < 1U << accents; chosen++) {
		const struct text candidate = keep_accents(&parts, chosen, work);
		if (__builtin_popcount(chosen) > __builtin_popcount(best) &&
		    word_set_find(alphabet, candidate) != NO_WORD)
			best = chosen;
	}
	return keep_accents(&parts, best, work);
}
