/* These tests check the answers of ladderctl's operations, as a program gets them. */
#include "../harness/harness.h"

struct run {
	const char *arguments;
	int status;
	const char *out;
};

static const struct run questions[] = {
	{"hit cog", 0, HIT_COG_ROWS},
	{"HIT cog -n 1 --offset 1", 0, "hit hot lot log cog\n"},
	{"hit cog --avoid dot --avoid zzz", 0, "hit hot lot log cog\n"},
	{"hit cot", 1, ""},
	{"hit cot --any-end --only-common", 0, "hit hot cot\n"},
	{"check chick", 1, ""},
	{"-c hit cog", 0, "2\n"},
	{"--count hit cot", 1, "0\n"},
	{"h1t cog", 2, ""},
	{"hit cog --limit many", 2, ""},
	{"--easiest hit cog --avoid dot", 0, "hit hot lot log cog\n"},
	{"hit cog --order best -n 1", 0, "hit hot dot dog cog\n"},
	{"--hint hot cog", 0, "dot\nlot\n"},
	{"--neighbours hit", 0, "hot\n"},
	{"--neighbors zzz", 0, ""},
	{"--distances hot -n 2", 0, "hot 0\ndot 1\n"},
	{"--check hit hot --to cog", 0, "valid=yes steps=1 par=4 left=3\n"},
	{"--check hit cog", 1, "valid=no at=2 word=cog reason=not-a-move\n"},
	{"--puzzle --from hot", 0, "hot dot dog cog\n"},
	{"--puzzle --steps 3 --unique", 1, ""},
	{"--info | cut -d ' ' -f 1,2", 0, "words=6 common=6\nlength=3 words=6\n"},
	{"--json hit cog -n 1", 0,
         "{\"begin\":\"hit\",\"end\":\"cog\",\"steps\":4,\"count\":2,\"unlisted\":[\"hit\"],"
         "\"ladders\":[[\"hit\",\"hot\",\"dot\",\"dog\",\"cog\"]]}\n"},
	{"--json no yes", 1,
         "{\"begin\":\"no\",\"end\":\"yes\",\"count\":0,\"reason\":\"different-lengths\","
         "\"unlisted\":[\"no\",\"yes\"],\"ladders\":[]}\n"},
	{"--json --check so no", 1,
         "{\"attempt\":[\"so\",\"no\"],\"valid\":false,\"at\":2,\"word\":\"no\",\"reason\":\"not-"
         "listed\"}\n"},
	{"--json --distances hot -n 1", 0,
         "{\"word\":\"hot\",\"count\":6,\"distances\":[{\"word\":\"hot\",\"steps\":0}]}\n"},
	{"--json 'a\\' b", 2,
         "{\"error\":\"bad-word\",\"message\":\"\\\"a\\\\\\\" is not a word in this dictionary's "
         "alphabet\"}\n"},
	{"--dot hit dot | dot -Tplain | awk '$1 == \"node\" { print $2, $NF }' | sort", 0,
         "dot #ffd866\nhit #ffd866\nhot #dbe9f6\n"},
};

TEST(the_daemon_and_a_file_answer_alike)
{
	const struct daemon daemon = serve_standard_config();
	for (const struct run *run = questions; run < questions + COUNT_OF(questions); run++) {
		assert_result(shell("ladderctl %s", run->arguments), run->status, run->out);
		assert_result(shell("ladderctl -f etc/example.txt %s", run->arguments), run->status,
		              run->out);
	}
	assert_result(shell("ladderctl -c aaaaaa zzzzzz many"), 0, "37778931862957161709568\n");
	assert_contains(shell("ladderctl --json -d many -c aaaaaa zzzzzz").out,
	                "\"count\":37778931862957161709568,");
	assert_contains(shell("ladderctl aaaaaa zzzzzz many").err, "--limit");
	assert_starts(shell("ladderctl --dicts").out,
	              "name=example words=6 checksum=5fa5c59e4e2fc5ba default=yes "
	              "rarities=4dc5b0cc826f6703\nname=many ");
	assert_starts(shell("ladderctl --ping").out, "protocol=1 version=");
	assert_starts(shell("ladderctl --stats").out, "uptime=");
	assert_result(shell("ladderctl --reload"), 0, "");
	assert_result(shell("ladderctl hit cog >/dev/full"), 2, "");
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
		CASE(the_daemon_and_a_file_answer_alike),
		CASE(networkx_reads_the_exports_and_agrees_with_info),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
