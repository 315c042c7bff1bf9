#include "moves.h"

void edit_open(struct edit *edit, const struct letters *letters, size_t from, size_t to)
{
	const struct text before = letters_range(letters, 0, from);
	memcpy(edit->bytes, before.data, before.size);
	edit->after = letters_range(letters, to, letters->count);
	edit->gap_start = before.size;
	edit->gap_size = SIZE_MAX;
}

word_id edit_find(struct edit *edit, const struct word_set *words, struct text letter)
{
	char *const gap = edit->bytes + edit->gap_start;
	if (letter.size != edit->gap_size)
		memcpy(gap + letter.size, edit->after.data, edit->after.size);
	edit->gap_size = letter.size;
	if (letter.size == 1)
		*gap = *letter.data;
	else
		memcpy(gap, letter.data, letter.size);
	const size_t size = edit->gap_start + letter.size + edit->after.size;
	letters_finish_sigma(edit->bytes, size);
	return word_set_find(words, (struct text){edit->bytes, size});
}

word_id moves_find_without(const struct word_set *words, const struct letters *letters,
                           size_t position)
{
	struct edit edit;
	edit_open(&edit, letters, position, position + 1);
	return edit_find(&edit, words, text_of(""));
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
	letters_split(&split[0], a);
	letters_split(&split[1], b);
	const struct letters *shorter = &split[split[1].count < split[0].count];
	const struct letters *longer = &split[shorter == &split[0]];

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
