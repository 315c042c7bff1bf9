/* These test the shipped Spanish, French and German. */
#include "../harness/harness.h"

#include <stdlib.h>

static const struct language {
	const char *name;
	const char *ends;
	const char *rude_move; /* Its second word is hidden. */
} languages[] = {
	{"spanish", "gato mesa", "ruta puta"},
	{"french", "chat loup", "perde merde"},
	{"german", "haus baum", "motze fotze"},
};

static struct daemon serve_languages(void)
{
	const struct daemon daemon = daemon_start_shipped_with("/usr/share/hunspell");
	setenv("LADDERD_SOCKET", daemon.socket, true);
	return daemon;
}

TEST(a_year_is_varied_and_has_only_common_words)
{
	const struct daemon daemon = serve_languages();
	for (size_t i = 0; i < 2 * COUNT_OF(languages); i++) {
		const char *name = languages[i / 2].name;
		const struct result year =
			shell("ladderctl --puzzle --date 2027-01-01 -n 365 -d %s --length %zu | tr "
		              "' ' '\\n'",
		              name, 4 + i % 2);
		const char *words = scratch_file("words", year.out);
		assert_int_equal(text_count(text_of(year.out), '\n'), 365 * 6);
		assert_result(
			shell("sort %s | uniq -c | awk '$1 > 30; END { if (NR < 550) print NR }'",
		              words),
			0, "");
		assert_result(shell("grep -vxFf etc/%s-basic.txt -f etc/%s-familiar.txt %s", name,
		                    name, words),
		              1, "");
	}
	daemon_stop(&daemon);
}

TEST(a_rude_word_is_accepted_but_never_shown)
{
	const struct daemon daemon = serve_languages();
	for (const struct language *language = languages;
	     language < languages + COUNT_OF(languages); language++) {
		assert_result(shell("ladderctl %s %s", language->ends, language->name), 0, NULL);
		assert_starts(
			shell("ladderctl -d %s --check %s", language->name, language->rude_move)
				.out,
			"valid=yes ");
		assert_result(shell("ladderctl --words %s | grep '^%s '", language->name,
		                    strchr(language->rude_move, ' ') + 1),
		              1, "");
	}
	assert_null(strstr(read_file(daemon.log), "warning"));
	daemon_stop(&daemon);
}

/* Were the basic words half of all, the familiar ones would not count as everyday. */
TEST(the_lists_do_not_clash_and_every_common_word_is_everyday)
{
	const struct daemon daemon = serve_languages();
	for (size_t i = 0; i < COUNT_OF(languages); i++) {
		const char *name = languages[i].name;
		assert_result(shell("grep -hv -e '^#' -e '^$' etc/%s-*.txt | LC_ALL=C sort | "
		                    "LC_ALL=C uniq -d",
		                    name),
		              0, "");
		assert_result(shell("grep -l model-labelled etc/%s-*.txt | wc -l", name), 0, "3\n");
		assert_contains(daemon_ask(&daemon, format("INFO %s", name)), " everyday=2 ");
	}
	daemon_stop(&daemon);
}

TEST(a_dictionary_of_ones_own_can_strip_accents_and_keep_a_letter)
{
	scratch_file("counts",
	             "casa 900\ncama 500\ncosa 400\ncapa 300\ncopa 200\naño 100\nmás 90\n");
	const struct daemon daemon = daemon_start(
		"dictionaries: {es: {words: /usr/share/hunspell/es_ES.dic, frequency: counts, "
		"longest: 6, accents: strip, alphabet: abcdefghijklmnñopqrstuvwxyz}}");
	assert_contains(daemon_ask(&daemon, "PUZZLE steps=2 seed=a from=cosa limit=2"),
	                "\ncosa casa cama\n");
	assert_contains(daemon_ask(&daemon, "CHECK AÑO,ano"), "valid=yes steps=1 ");
	assert_contains(daemon_ask(&daemon, "LADDER más mas"), " steps=0 ");
	assert_null(strstr(read_file(daemon.log), "warning"));
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_year_is_varied_and_has_only_common_words),
		CASE(a_rude_word_is_accepted_but_never_shown),
		CASE(the_lists_do_not_clash_and_every_common_word_is_everyday),
		CASE(a_dictionary_of_ones_own_can_strip_accents_and_keep_a_letter),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
