/* These test how the config file is read, and how its mistakes are told. */
#include "../harness/harness.h"
#include "daemon/config/config.h"
#include "wordlist/formats/format.h"

#define ONE "dictionaries: {a: a.txt}\n"

static struct config config;
static struct error error;

static bool read_text(const char *text)
{
	config_free(&config);
	return config_read(&config, scratch_file("ladderd.yaml", text), 0, &error);
}

TEST(only_dictionaries_are_required)
{
	assert_true(read_text(ONE));
	assert_null(config.socket);
	assert_int_equal(config.socket_mode, 0666);
	assert_int_equal(config.distance_cache, 64 << 20);
	assert_true(config.limits.connections == 4096 && config.limits.rows == 1000000 &&
	            config.limits.work_seconds == 10 && config.limits.stall_seconds == 60 &&
	            config.limits.wait_seconds == 60 && config.limits.reply_memory == 256 << 20);
	assert_string_equal(config.specs[0].lists[LIST_WORDS].items[0].path, scratch_path("a.txt"));
}

TEST(every_key_is_read)
{
	assert_true(read_text(
		"\ufeffsocket: run/s\r\nsocket-mode: \"0660\"\r\ndefault: "
		"wörter\r\ndistance-cache: 2G\r\n"
		"limits: {connections: 5, rows: 6, work-seconds: 0.5, stall-seconds: 8}\r\n"
		"dictionaries:\r\n  a: &both [/x, \"-\"]\r\n  wörter:\r\n    words: *both\r\n    "
		"hidden: büro.txt\r\n"
		"    common: {path: f.csv, format: table, encoding: latin1, column: 2, header: no, "
		"top: 9, optional: true}\r\n"
		"    capitalized: skip\r\n    moves: [add-remove, anagram]\r\n    alphabet: "
		"abc\r\n    accents: strip\r\n    casing: turkish\r\n"));
	assert_string_equal(config.socket, scratch_path("run/s"));
	assert_true(config.socket_mode == 0660 && config.default_index == 1 &&
	            config.distance_cache == UINT64_C(2) << 30);
	assert_true(config.limits.connections == 5 && config.limits.rows == 6 &&
	            config.limits.work_seconds == 0.5 && config.limits.stall_seconds == 8);

	const struct dictionary_spec *spec = &config.specs[1];
	const struct source *common = spec->lists[LIST_COMMON].items;
	assert_string_equal(spec->lists[LIST_WORDS].items[0].path, "/x");
	assert_string_equal(spec->lists[LIST_WORDS].items[1].path, scratch_path("-"));
	assert_string_equal(spec->lists[LIST_HIDDEN].items[0].path, scratch_path("büro.txt"));
	assert_true(spec->skip_capitalized && spec->spelling.strip_accents &&
	            spec->spelling.turkish);
	assert_int_equal(spec->moves, MOVE_ADD_REMOVE | MOVE_ANAGRAM);
	assert_true(strcmp(format_asked(common)->name, "table") == 0 && common->top == 9 &&
	            common->optional && common->knows_header && !common->has_header);
	assert_string_equal(
		format("%s %s %s", common->encoding, common->column, spec->spelling.alphabet),
		"latin1 2 abc");
}

TEST(mistakes_are_refused_with_their_line)
{
	const char *const cases[][2] = {
		{"", "1: no dictionaries"},
		{"distance-cache: 0\n", "1: no dictionaries"},
		{"dictionaries: {}\n", "1: no dictionaries"},
		{"- a\n", "1: the config must be a mapping"},
		{ONE "sockets: x\n", "2: unknown key \"sockets\"; the keys here are socket, "},
		{ONE "limits:\n  rows: 1\n  rows: 2\n", "4: \"rows\" is given twice"},
		{ONE "limits:\n  rows: 0\n", "3: rows takes a whole number"},
		{ONE "limits: {work-seconds: nan}\n", "2: work-seconds takes seconds"},
		{ONE "limits: {reply-memory: 0}\n", "2: reply-memory takes a size above 0"},
		{ONE "socket-mode: 0888\n", "2: socket-mode takes octal"},
		{ONE "distance-cache: 64X\n", "2: distance-cache takes a size"},
		{ONE "distance-cache: 99999999999999G\n", "2: distance-cache takes a size"},
		{ONE "default: b\n", "2: default: no dictionary \"b\""},
		{ONE "socket:\n", "2: socket has no value"},
		{ONE "socket: [a]\n", "2: socket takes a single value"},
		{ONE "socket: \"a\\0b\"\n", "2: a NUL"},
		{ONE "# \xe4\n", "2: not valid UTF-8"},
		{ONE "# \001\n", "2: control characters"},
		{ONE "---\n" ONE, "3: a second YAML document"},
		{ONE "? [a]\n: b\n", "2: a key must be plain text"},
		{ONE "limits: &a {rows: *a}\n", "2: an alias inside its own anchor"},
		{ONE "limits: [[[[[[[[[[[[[[[[[[[[\n", "2: nested more than 16 levels"},
		{"dictionaries:\n\ta: a.txt\n",
	         "2: not valid YAML: found character that cannot start any token"},
		{"default:\u00a0a\n" ONE, "2: not valid YAML: mapping values are not allowed"},
		{"dictionaries:\n  a: x\n  a: y\n", "3: \"a\" is given twice"},
		{"dictionaries:\n  a b: x\n", "2: \"a b\": a dictionary's name"},
		{"dictionaries:\n  a:\n    common: x\n", "2: dictionary \"a\" needs words"},
		{"dictionaries:\n  a:\n    words: x\n    top: 5\n", "4: top describes one list"},
		{"dictionaries:\n  a:\n    words: {top: 5}\n", "3: a source needs a path"},
		{"dictionaries:\n  a:\n    words: {path: x, moves: change}\n",
	         "3: unknown key \"moves\""},
		{"dictionaries:\n  a:\n    words: {path: x, encoding: klingon}\n",
	         "3: encoding: \"klingon\" is unknown"},
		{"dictionaries:\n  a:\n    words: x\n    moves: [change, jump]\n",
	         "4: moves takes change|add-remove|anagram, not \"jump\""},
		{"dictionaries:\n  a:\n    words: x\n    moves: []\n", "4: moves is empty"},
		{"dictionaries:\n  a:\n    words: x\n    alphabet: a-z\n",
	         "4: alphabet: ranges are not read"},
		{"dictionaries:\n  a:\n    words: x\n    longest: 65\n",
	         "4: longest takes a whole number from 1 to 64"},
		{"dictionaries:\n  a:\n    words: x\n    replace: a\n",
	         "4: replace must be a mapping"},
		{"dictionaries:\n  a:\n    words: x\n    replace: {a: [b]}\n",
	         "4: replace takes single values"},
		{"dictionaries:\n  a:\n    words: x\n    replace: {a: b, A: c}\n",
	         "4: replace: \"a\" has two replacements"},
		{"dictionaries:\n  a:\n    words: x\n    replace: {'': b}\n",
	         "4: replace: \"=b\" is not a spelling"},
		{"dictionaries:\n  a:\n    words: x\n    alphabet: a=\n",
	         "4: alphabet: \"=\" cannot be a letter"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_false(read_text(cases[i][0]));
		assert_starts(error.text,
		              format("%s:%s", scratch_path("ladderd.yaml"), cases[i][1]));
	}
}

TEST(configs_that_would_swell_are_refused)
{
	assert_false(read_text(format(ONE "#%1048576s\n", "")));
	assert_contains(error.text, "over the limit of 1 MiB");

	struct buffer bomb = {0};
	buffer_add_string(&bomb, "a0: &a0 [x, x]\n");
	for (size_t i = 1; i < 40; i++)
		buffer_printf(&bomb, "a%zu: &a%zu [*a%zu, *a%zu]\n", i, i, i - 1, i - 1);
	assert_false(read_text(keep_string(&bomb)));
	assert_contains(error.text, "aliases repeat");
}

TEST(the_wait_follows_the_work_unless_it_is_given)
{
	assert_true(read_text(ONE "limits: {work-seconds: 20}") &&
	            config.limits.wait_seconds == 120);
	assert_true(read_text(ONE "limits: {wait-seconds: 2, work-seconds: 20}") &&
	            config.limits.wait_seconds == 2);
}

TEST(a_merge_key_brings_in_what_a_mapping_lacks)
{
	assert_true(read_text("dictionaries:\n  a: &a {words: a.txt, longest: 5, accents: strip}\n"
	                      "  b: {longest: 6, <<: [*a, {accents: keep, casing: turkish}]}\n"));
	const struct dictionary_spec *b = &config.specs[1];
	assert_true(b->longest == 6 && b->spelling.strip_accents && b->spelling.turkish);
	assert_int_equal(b->lists[LIST_WORDS].count, 1);
	assert_false(read_text("dictionaries:\n  a: {words: a.txt,\n <<: b}\n"));
	assert_contains(error.text, ":3: << takes a mapping");
}

TEST(an_unseen_character_is_named)
{
	const char *const cases[][2] = {
		{"dictionaries:\u00a0\n  a: a.txt\n", "line 1 has a no-break space (U+00A0)"},
		{"dictionaries:\n  a:\u00a0a.txt\n\n  b: b.txt\n", "line 2 has a no-break space"},
		{"dictionaries:\n\u00a0\u00a0a: a.txt\n", "line 2 has a no-break space"},
		{"dictionaries:\n\ta: a.txt\n", "line 2 has a tab"},
		{"dictionaries:\n  a: a.txt\n \tb: b.txt\n", "line 3 has a tab"},
		{"# a\u00a0b\n" ONE "default:\u3000a\n", "line 3 has an ideographic space"},
		{ONE "limits: {rows\u200b: 5}\n", "line 2 has a zero width space"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_false(read_text(cases[i][0]));
		assert_contains(error.text, cases[i][1]);
	}
	assert_true(read_text("dictionaries:\n  a:\tmy\u00a0words.txt\n"));
	assert_false(read_text("default:\tb\n" ONE));
	assert_null(strstr(error.text, "tab"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(only_dictionaries_are_required),
		CASE(every_key_is_read),
		CASE(an_unseen_character_is_named),
		CASE(mistakes_are_refused_with_their_line),
		CASE(configs_that_would_swell_are_refused),
		CASE(the_wait_follows_the_work_unless_it_is_given),
		CASE(a_merge_key_brings_in_what_a_mapping_lacks),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
