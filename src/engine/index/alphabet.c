/* This finds the letters that a dictionary's words use. */
#include "build.h"

#include "ladder/base/utf8.h"

/* A byte pair is a byte, with the six bits of the next that count if it continues a code point. */
enum { BYTE_PAIRS = 1 << 14 };

static bool add_letter(struct alphabet *alphabet, struct text letter)
{
	return word_set_add(&alphabet->letters, letter) != NO_WORD;
}

/* Records each byte with the next, without a branch. That shows every code point of up to two
 * bytes. Unrolling saves 2% of a load's instructions. */
static void record_byte_pairs(bool *seen, const struct length_bucket *bucket)
{
	const char *const text = bucket->text.data;
	const size_t end = bucket->text.size;
#pragma GCC unroll 8
	for (size_t at = WORD_PADDING; at < end; at++) {
		uint16_t pair;
		memcpy(&pair, text + at, sizeof pair);
		seen[le16toh(pair) % BYTE_PAIRS] = true;
	}
}

static bool add_short_letters(struct alphabet *alphabet, const bool *seen, bool *has_longer)
{
	for (const bool *at = seen; (at = memchr(at, true, (size_t)(seen + BYTE_PAIRS - at)));
	     at++) {
		const uint8_t pair[] = {(uint8_t)(at - seen), (uint8_t)(0x80 | (at - seen) >> 8)};
		const struct text letter = {(const char *)pair, utf8_size_from_lead(pair[0])};
		int32_t point;
		if (letter.size > sizeof pair) {
			*has_longer = true;
			continue;
		}
		if (utf8_decode(letter, &point) == 0 || letter_continues(point))
			continue;
		if (!add_letter(alphabet, letter))
			return false;
	}
	return true;
}

static bool add_all_letters(struct alphabet *alphabet, const struct length_buckets *words)
{
	for (struct word_cursor at = {.buckets = words}; word_cursor_next(&at);) {
		for (struct text rest = at.word; rest.size > 0;) {
			const struct text letter = text_head(rest, letter_size(rest));
			if (!add_letter(alphabet, letter))
				return false;
			rest = text_skip(rest, letter.size);
		}
	}
	return true;
}

bool alphabet_collect(struct alphabet *alphabet, const struct length_buckets *words)
{
	bool *seen = array_new(BYTE_PAIRS, sizeof *seen);
	if (!seen)
		return false;
	bool has_longer = false;
	for (size_t length = 1; length < words->lengths; length++) {
		record_byte_pairs(seen, &words->by_length[length]);
		if (words->by_length[length].has_marks)
			has_longer = true;
	}
	const bool ok = add_short_letters(alphabet, seen, &has_longer);
	array_free(seen);
	if (!ok)
		return false;
	if (has_longer && !add_all_letters(alphabet, words))
		return false;
	alphabet->hashes = array_new(alphabet->letters.count, sizeof *alphabet->hashes);
	for (word_id id = 0; alphabet->hashes && id < alphabet->letters.count; id++)
		alphabet->hashes[id] = piece_hash_of(word_set_text(&alphabet->letters, id));
	return alphabet->hashes != NULL;
}

void alphabet_free(struct alphabet *alphabet)
{
	word_set_free(&alphabet->letters);
	array_free(alphabet->hashes);
}
