/* These tests cover ladderctl --batch. */
#include "../harness/harness.h"

TEST(a_batch_gives_a_line_for_each_request)
{
	const struct daemon daemon = serve_standard_config();
	const char *input = scratch_file(
		"in", "\ufeffhit cog\r\n\nhit\nhit cot\nhit cog nope\nhit \033x\nhot\tdot example");
	assert_result(shell("ladderctl --batch <%s >%s; s=$?; cut -f 1-4 %s; exit $s", input,
	                    scratch_path("out"), scratch_path("out")),
	              2,
	              "hit\tcog\t4\t2\n\nhit\t\terror\tbad-request\nhit\tcot\t-"
	              "\t0\nhit\tcog\terror\tunknown-dictionary\n"
	              "hit\t\\x1bx\terror\tbad-request\nhot\tdot\t1\t1\n");
	assert_result(shell("ladderctl --batch --json <%s | python3 -c 'import json, sys; "
	                    "print([json.loads(l).get(\"count\") for l in sys.stdin])'",
	                    input),
	              0, "[2, None, 0, None, None, 1]\n");
	assert_result(shell("printf 'hit cot\\nhit cog\\n' | ladderctl --batch"), 1,
	              "hit\tcot\t-\t0\t\nhit\tcog\t4\t2\thit hot dot dog cog\n");
	assert_result(shell("echo hot | ladderctl --batch --neighbours"), 0, "hot\t2\tdot lot\n");

	/* This is far more than the sockets' buffers hold, in both directions. */
	assert_result(
		shell("yes 'hit cog' | head -n 50000 | ladderctl --batch | uniq -c | cut -f 1"), 0,
		"  50000 hit\n");
	assert_result(shell("yes 'hit cog' | head -n 50000 | ladderctl --batch -f etc/example.txt "
	                    "| uniq -c | cut -f 1"),
	              0, "  50000 hit\n");
	/* A program may write one line and wait for its answer. */
	assert_result(shell("bash -c 'coproc ladderctl --batch; echo hot dot >&${COPROC[1]}; read "
	                    "-t 20 line <&${COPROC[0]}; echo $line'"),
	              0, "hot dot 1 1 hot dot\n");
	daemon_stop(&daemon);
}

TEST(a_batch_takes_what_a_spreadsheet_saves)
{
	const char *const saved[] = {
		"hit,cog\n\nhot,dot\n",
		"\ufeff\"hit\";\"cog\";\r\n;;\r\n\"hot\";dot;\r\n",
		"hit, cog,,\r,,,\rhot dot,,,",
		"\"hit\"\t\"cog\"\n\t\n\"hot\" \"dot\"\n",
	};
	for (size_t i = 0; i < COUNT_OF(saved); i++)
		assert_result(shell("ladderctl -f etc/example.txt --batch <%s",
		                    scratch_file("in", saved[i])),
		              0,
		              "hit\tcog\t4\t2\thit hot dot dog cog\n\nhot\tdot\t1\t1\thot dot\n");
	assert_result(shell("printf 'hit,,cog\\n\"hit,x\",cog\\nh\\0t,dot\\n' | ladderctl -f "
	                    "etc/example.txt --batch | cut -f 1,3,4"),
	              0, "\terror\tbad-request\nhit,x\terror\tbad-word\n\terror\tbad-request\n");
}

TEST(a_batch_gives_one_line_for_each_row_whatever_its_cells)
{
	const char *const rows[] = {
		"\"hot\ndot\",cog\n", "hit;\"c\r\n\r\nog\"\r\n", "\"hot\ndot\"\tcog\n",
		"\"hot dot\",\n",     "\"hot dot\"\n",           "\"hot\tdot\";;\n",
		"\"hot dot\n",
	};
	const char *const batch = "ladderctl -f etc/example.txt --batch | cut -f 3";
	for (size_t i = 0; i < COUNT_OF(rows); i++)
		assert_result(
			shell("(cat %s; echo hot dog) | %s", scratch_file("in", rows[i]), batch), 0,
			"error\n2\n");
	/* The cell's second line comes later, or never. */
	assert_result(
		shell("(echo '\"hot'; sleep 0.3; echo 'dot\",cog'; echo hot dog) | %s", batch), 0,
		"error\n2\n");
	assert_result(
		shell("(echo '\"hot'; yes hot dog | head -n 20000) | %s | uniq -c | xargs", batch),
		0, "1 error 20000 2\n");
	assert_result(shell("printf 'hot%%99sdog' '' | %s", batch), 0, "2\n");
}

TEST(a_batch_says_that_a_further_field_names_a_dictionary)
{
	const struct daemon daemon = serve_standard_config();
	assert_contains(shell("echo hot,hi | ladderctl --batch --neighbours").out,
	                "no dictionary \"hi\"; --neighbours takes one word, and a further field "
	                "names a dictionary");
	assert_contains(shell("echo hit,cog,3 | ladderctl --batch --json").out, "a further field");
	assert_null(strstr(shell("echo hit,cog | ladderctl --batch -d no").out, "a further field"));
	daemon_stop(&daemon);
}

TEST(a_batchs_error_row_holds_no_formula)
{
	const char *const cases[][2] = {{"=1+1 @x", "'=1+1\t'@x\terror\t"},
	                                {"+1 -2", "'+1\t'-2\terror\tbad-word\t'\"+1\" is not"},
	                                {"hot,\"\"\"=A1\"\"\"", "hot\t'\"=A1\"\terror\t"},
	                                {"h1t cog", "h1t\tcog\terror\tbad-word\t\"h1t\" is not"}};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_starts(shell("ladderctl -f etc/example.txt --batch <%s",
		                    scratch_file("row", cases[i][0]))
		                      .out,
		              cases[i][1]);
	assert_starts(shell("echo @x cog | ladderctl -f etc/example.txt --batch --json").out,
	              "{\"begin\":\"@x\",");
}

/* The first rows are found by search, and the later ones in distance tables. */
TEST(a_long_batch_on_a_list_answers_alike_from_start_to_end)
{
	const char *rows =
		shell("yes 'chaos order' | head -n 20000 | ladderctl -f %s --batch | uniq -c",
	              knuth_path())
			.out;
	assert_starts(rows, "  20000 chaos\torder\t12\t");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_batch_gives_a_line_for_each_request),
		CASE(a_batch_takes_what_a_spreadsheet_saves),
		CASE(a_batch_gives_one_line_for_each_row_whatever_its_cells),
		CASE(a_batch_says_that_a_further_field_names_a_dictionary),
		CASE(a_batchs_error_row_holds_no_formula),
		CASE(a_long_batch_on_a_list_answers_alike_from_start_to_end),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
