/* A lookup in a word set stays quick, whether it holds a list's words or a catalog's names. */
#include "engine.h"

TEST(no_list_can_crowd_the_word_set)
{
	struct word_set set = {0};
	for (uint64_t number = 0; set.count < 20000; number++) {
		const struct text word = {(const char *)&number, sizeof number};
		if (text_hash(word, 0) >> 58 == 0)
			assert_int_not_equal(word_set_add(&set, word), NO_WORD);
	}
	size_t in_first_half = 0;
	for (size_t slot = 0; slot < set.slot_count / 2; slot++)
		in_first_half += set.slots[slot] != 0;
	assert_in_range(in_first_half, 9000, 11000);
	word_set_free(&set);
}

TEST(a_name_is_found_without_reading_the_others)
{
	struct source words = {.path = format("words"), .contents = text_of(EXAMPLE_WORDS)};
	struct dictionary_spec specs[50];
	struct error error;
	for (size_t i = 0; i < COUNT_OF(specs); i++)
		specs[i] = (struct dictionary_spec){.name = format("d%zu", i),
		                                    .lists = {{&words, 1, 1}}};
	struct catalog *catalog =
		catalog_load(&(struct load_order){specs, .count = COUNT_OF(specs)}, &error);
	for (size_t i = 0; i < COUNT_OF(specs); i++)
		catalog->dictionaries[i]->name[0] = '\0';
	assert_ptr_equal(catalog_find(catalog, text_of("d49")), catalog->dictionaries[49]);
	assert_null(catalog_find(catalog, text_of("d50")));
	catalog_release(catalog);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(no_list_can_crowd_the_word_set),
		CASE(a_name_is_found_without_reading_the_others),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
