/* This spells the result of a move, and tells whether two words are one move apart. */
#include "build.h"

struct text edit_spell(struct edit *edit, const struct letters *letters, size_t from, size_t to,
                       struct text letter)
{
	const struct text pieces[] = {letters_range(letters, 0, from), letter,
	                              letters_range(letters, to, letters->count)};
	size_t size = 0;
	for (size_t i = 0; i < COUNT_OF(pieces); size += pieces[i++].size)
		memcpy(edit->bytes + size, pieces[i].data, pieces[i].size);
	letters_finish(edit->bytes, size, letters->finals);
	return (struct text){edit->bytes, size};
}

uint64_t moves_anagram_hash(const struct letters *letters)
{
	uint64_t sum = 0;
	for (size_t i = 0; i < letters->count; i++)
		sum += text_hash(letters_at(letters, i), text_secret_seed);
	return sum;
}

static bool are_anagrams(const struct letters *a, const struct letters *b)
{
	bool taken[WORD_MAX_LETTERS] = {false};
	for (size_t i = 0; i < a->count; i++) {
		size_t j = 0;
		while (j < b->count &&
		       (taken[j] || !text_equal(letters_at(a, i), letters_at(b, j))))
			j++;
		if (j == b->count)
			return false;
		taken[j] = true;
	}
	return true;
}

static bool tails_equal(const struct letters *a, size_t a_from, const struct letters *b,
                        size_t b_from)
{
	return text_equal(letters_range(a, a_from, a->count), letters_range(b, b_from, b->count));
}

bool moves_connect(unsigned moves, struct text a, struct text b)
{
	struct letters split[2];
	letters_split(&split[0], a, moves_finals(moves));
	letters_split(&split[1], b, moves_finals(moves));
	const bool b_is_shorter = split[1].count < split[0].count;
	const struct letters *shorter = b_is_shorter ? &split[1] : &split[0];
	const struct letters *longer = b_is_shorter ? &split[0] : &split[1];

	size_t shared = 0;
	while (shared < shorter->count &&
	       text_equal(letters_at(shorter, shared), letters_at(longer, shared)))
		shared++;
	if (longer->count == shorter->count + 1)
		return (moves & MOVE_ADD_REMOVE) &&
		       tails_equal(shorter, shared, longer, shared + 1);
	if (longer->count != shorter->count || shared == shorter->count)
		return false;
	return ((moves & MOVE_CHANGE) && tails_equal(shorter, shared + 1, longer, shared + 1)) ||
	       ((moves & MOVE_ANAGRAM) && are_anagrams(shorter, longer));
}
