/* ladderctl for those who set puzzles or study the graph. */
#include "../harness/harness.h"

TEST(a_ladder_is_made_to_order_best_first_on_a_terminal)
{
	const struct daemon daemon = serve_shipped_config();
	assert_starts(plainly("lion lamb --steps 7"), "lion loon look lock lack lace lame lamb\n");
	const struct result piped = shell("ladderctl lion lamb --steps 7");
	assert_starts(piped.out, "lion lien lied lies lids lads lams lamb\n");
	assert_contains(piped.err, "there are more; --limit");
	assert_result(shell("ladderctl hit cog example --via lot --via log --json"), 0,
	              "{\"begin\":\"hit\",\"end\":\"cog\",\"steps\":4,\"more\":false,"
	              "\"unlisted\":[\"hit\"],\"ladders\":[[\"hit\",\"hot\",\"lot\",\"log\","
	              "\"cog\"]]}\n");
	daemon_stop(&daemon);
}

TEST(an_order_that_nothing_fits_is_explained)
{
	const char *const cases[][2] = {
		{"lion lamb --steps 2", "the shortest takes 3 steps"},
		{"seed tree --via ugly", "no ladder joins \"seed\" and \"ugly\""},
		{"seed tree --via qqqq", "\"qqqq\" is not in the dictionary"},
		{"cold warm --pattern 'x???,*,*'", "try more ? or * in --pattern"},
		{"cold warm --pattern '?o?\?' --steps 5", "this one makes 2 steps"},
		{"cold warm --steps 5 --count", "--count works for shortest ladders"},
		{"--puzzle --steps 3 --detour 3", "--detour is the cause"},
	};
	const struct daemon daemon = serve_shipped_config();
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result result = shell("ladderctl %s", cases[i][0]);
		assert_int_not_equal(result.status, 0);
		assert_contains(result.err, cases[i][1]);
	}
	daemon_stop(&daemon);
}

/* Finding the best of these outlasts work-seconds, so the fallback races no clock. */
TEST(a_terminal_gets_byte_order_where_best_order_runs_away)
{
	const struct daemon daemon = serve_shipped_config();
	const char *bands =
		shell("for band in 10:0 20:2 35:6; do "
	              "list=/usr/share/dict/scowl/english-words.${band%%:*}; printf ' --common %%s "
	              "--frequency %%s --rarity %%s' $list $list ${band#*:}; done")
			.out;
	const char *const sources[] = {"",
	                               format("-f %s --capitalized skip %s", ENGLISH_PATH, bands)};
	for (size_t i = 0; i < COUNT_OF(sources); i++) {
		const char *screen = plainly(format("%s wheat bread --steps 64", sources[i]));
		assert_contains(screen, "wheat cheat cheap ");
		assert_contains(screen, "These are in byte order");
	}
	daemon_stop(&daemon);
}

TEST(networkx_reads_the_exports_and_agrees_with_info)
{
	const char *script = scratch_file(
		"a.py", "import networkx as nx\n"
			"g = nx.read_edgelist('edges')\n"
			"g.add_nodes_from(row.split()[0] for row in open('words'))\n"
			"parts = [len(part) for part in nx.connected_components(g)]\n"
			"print(f'words={len(g)} edges={g.size()} components={len(parts)}',\n"
			"      f'isolated={nx.number_of_isolates(g)} largest={max(parts)}')\n");
	const struct daemon daemon = serve_shipped_config();
	const char *info = shell("ladderctl --info english | head -n 1 | tr ' ' '\\n' | "
	                         "grep -E '^(words|edges|components|isolated|largest)=' | xargs")
	                           .out;
	assert_starts(info, "words=");
	assert_result(
		shell("cd %s; ladderctl --edges english >edges; ladderctl --words english >words; "
	              "/usr/bin/python3 %s",
	              scratch_path(""), script),
		0, info);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_ladder_is_made_to_order_best_first_on_a_terminal),
		CASE(an_order_that_nothing_fits_is_explained),
		CASE(a_terminal_gets_byte_order_where_best_order_runs_away),
		CASE(networkx_reads_the_exports_and_agrees_with_info),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
