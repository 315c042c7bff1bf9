/* These tests read the output of ladderctl --json, mostly with Python's parser. */
#include "../harness/harness.h"

TEST(what_could_steer_a_terminal_is_escaped)
{
	const char *const cases[][2] = {{"\xc2\x9b", "\\u009b"},     {"\x7f", "\\u007f"},
	                                {"\xe2\x80\xa8", "\\u2028"}, {"\033", "\\u001b"},
	                                {"\xff", "\\\\xff"},         {"\\", "\\\\"}};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_starts(shell("ladderctl -f etc/example.txt --batch --json <%s",
		                    scratch_file("row", format("h%st cog\n", cases[i][0])))
		                      .out,
		              format("{\"begin\":\"h%st\",\"end\":\"cog\",", cases[i][1]));
}

/* Each word is one quoted cell of 100 characters, and every character is used but NUL and the line
 * ends. */
TEST(every_character_of_a_bad_request_comes_back_as_it_was)
{
	const char *script = scratch_file(
		"echo.py",
		"import json, re, subprocess\n"
		"points = [p for p in range(1, 0x110000) if p not in (10, 13) and p >> 11 != 27]\n"
		"words = ['1' + ''.join(map(chr, points[at:at + 100])) + '1'\n"
		"         for at in range(0, len(points), 100)]\n"
		"rows = ''.join('\"%s\",cog\\n' % word.replace('\"', '\"\"') for word in words)\n"
		"out = subprocess.run('ladderctl -f etc/example.txt --batch --json'.split(),\n"
		"                     input=rows.encode(), "
		"stdout=subprocess.PIPE).stdout.decode()\n"
		"replies = [json.loads(line) for line in out.split('\\n')[:-1]]\n"
		"print(len(points), [reply['begin'] for reply in replies] == words,\n"
		"      re.search('[\\0-\\t\\v-\\x1f\\x7f-\\x9f\\u2028-\\u202e]', out))\n");
	assert_result(shell("python3 %s", script), 0, "1112061 True None\n");
}

TEST(every_sign_that_an_alphabet_can_name_is_a_string_in_every_form_of_row)
{
	const char *script = scratch_file(
		"signs.py",
		"import json, string, subprocess, sys\n"
		"signs = '-' + string.punctuation.translate(dict.fromkeys(b',=-')) + '0é→字𐐨'\n"
		"words = sorted('a' + sign + 'a' for sign in signs)\n"
		"open(sys.argv[1], 'w', encoding='utf-8').write('\\n'.join(words))\n"
		"def ask(*flags):\n"
		"    return json.loads(subprocess.check_output(['ladderctl', '-f', sys.argv[1],\n"
		"        '--format=lines', '--alphabet=' + signs + 'a', '--json', *flags]))\n"
		"print(sorted(row['word'] for row in ask('--words')['words']) == words,\n"
		"      ask('--neighbours', 'aaa')['neighbours'] == words,\n"
		"      sorted(set(sum(ask('--edges')['edges'], []))) == words,\n"
		"      ask('--check', '--', *words)['attempt'] == words)\n");
	assert_result(shell("PYTHONUTF8=1 python3 %s %s", script, scratch_path("list")), 0,
	              "True True True True\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(what_could_steer_a_terminal_is_escaped),
		CASE(every_character_of_a_bad_request_comes_back_as_it_was),
		CASE(every_sign_that_an_alphabet_can_name_is_a_string_in_every_form_of_row),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
