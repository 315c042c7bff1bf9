/* These test the Makefile's targets, and the package that they build. */
#include "../harness/harness.h"

/* Returns the paths of the config and its lists within `folder`, one to a line. */
static const char *config_files(const char *folder)
{
	return shell("cd etc; ls ladderd.yaml *.txt | grep -vx not-in-puzzles.txt | sort | sed "
	             "'s|^|%s|'",
	             folder)
	        .out;
}

TEST(install_keeps_an_edited_config_and_uninstall_leaves_only_that)
{
	const char *root = scratch_path("root");
	assert_result(shell("make -s install DESTDIR=%s >/dev/null", root), 0, "");
	assert_contains(read_file(format("%s/usr/local/lib/systemd/system/ladderd.service", root)),
	                "ExecStart=/usr/local/bin/ladderd\n");
	assert_result(shell("cd / && %s/usr/local/bin/ladderd -t -c %s/etc/ladderd/ladderd.yaml",
	                    root, root),
	              0, NULL);

	assert_string_equal(shell("make -s install DESTDIR=%s", root).err, "");
	const struct result kept = shell(
		"echo edited | tee %s/etc/ladderd/ladderd.yaml >>%s/etc/ladderd/offensive.txt && "
		"make -s install DESTDIR=%s >/dev/null",
		root, root, root);
	assert_result(kept, 0, "");
	assert_contains(kept.err, "unlike this release's: ladderd.yaml offensive.txt. ");
	assert_contains(kept.err, "doc/ladderd/CHANGELOG.md");
	assert_int_equal(text_count(text_of(kept.err), '\n'), 1);
	assert_result(shell("make -s uninstall DESTDIR=%s && cd %s && find . ! -type d | sort && "
	                    "cat etc/ladderd/ladderd.yaml",
	                    root, root),
	              0, format("%sedited\n", config_files("./etc/ladderd/")));
}

TEST(the_package_declares_its_needs_and_its_config)
{
	const char *depends = shell("dpkg-deb -f build/ladderd_*.deb Depends").out;
	const char *const needs[] = {"libevent-core", "libyaml",   "libsystemd0", "libutf8proc",
	                             "libgmp",        "wamerican", "scowl"};
	for (size_t i = 0; i < COUNT_OF(needs); i++)
		assert_contains(depends, needs[i]);
	assert_result(shell("dpkg-deb -I build/ladderd_*.deb conffiles | sort"), 0,
	              config_files("/etc/ladderd/"));
	assert_int_equal(text_count(text_of(config_files("")), '\n'), 22);
	assert_contains(shell("dpkg-deb -f build/ladderd_*.deb Suggests").out,
	                "hunspell-de-de, hunspell-es, hunspell-fr-classical");
	assert_result(shell("dpkg-deb -c build/ladderd_*.deb | grep -c 'share/man/man./.*gz'"), 0,
	              "5\n");
	assert_contains(shell("dpkg-deb -c build/ladderd_*.deb").out, "doc/ladderd/CHANGELOG.md");
}

TEST(lintian_finds_no_error)
{
	const struct result result =
		shell("lintian --allow-root --fail-on error build/ladderd_*.changes");
	assert_null(strstr(result.out, "E: "));
	assert_result(result, 0, NULL);
}

TEST(install_takes_gnu_names_and_writes_nothing_in_the_build_folder)
{
	const char *root = scratch_path("root");
	const char *make =
		format("make -s DESTDIR=%s prefix=/opt/words sysconfdir=/etc mandir=/man", root);
	assert_result(shell("%s all && touch %s && %s install >/dev/null && find build -maxdepth 1 "
	                    "-type f -newer %s",
	                    make, scratch_path("built"), make, scratch_path("built")),
	              0, "");
	assert_result(shell("cd %s && ls -d etc/* man/man1/* opt/words/bin/* && grep -h /opt "
	                    "opt/words/lib/systemd/system/* && grep -c /opt/words/bin/ladderctl "
	                    "opt/words/libexec/ladderd/reload",
	                    root),
	              0,
	              "etc/ladderd\nman/man1/ladderctl.1\nopt/words/bin/ladderctl\nopt/words/bin/"
	              "ladderd\n"
	              "ExecStart=/opt/words/bin/ladderd\nExecReload=+/opt/words/libexec/ladderd/"
	              "reload\n1\n");
}

TEST(the_demo_and_the_installed_config_make_do_with_dict_words)
{
	if (shell("unshare --mount true").status != 0)
		skip();
	const char *root = scratch_path("root");
	const char *script = scratch_file(
		"script", format("set -e; mount -t tmpfs none /usr/share/dict\n"
	                         "printf '%%s\\n' cold cord word worm warm >/usr/share/dict/words\n"
	                         "make -s demo | tail -n 1; make -s install DESTDIR=%s >/dev/null\n"
	                         "ladderd --check -c %s/etc/ladderd/ladderd.yaml 2>/dev/null | "
	                         "grep -o '^english: 5 words'\n",
	                         root, root));
	assert_result(shell("unshare --mount sh %s", script), 0,
	              "cold cord word worm warm\nenglish: 5 words\n");
}

TEST(a_build_is_brief_and_follows_its_flags)
{
	const char *make = format("make --no-print-directory BUILD=%s %s", scratch_path("b"),
	                          scratch_path("b/src/base/ids.o"));
	assert_result(shell("%s", make), 0, "  CC src/base/ids.c\n");
	assert_result(shell("%s | grep CC", make), 1, "");
	assert_contains(shell("%s V=1 CFLAGS=-O0", make).out, " -O0 ");
	assert_result(shell("make -s test ONLY=zzz"), 2, "");
}

TEST(the_totals_count_a_crash_as_a_failure)
{
	const char *good = scratch_file("good", "== a\n[       OK ] one\n== status 0\n");
	const char *crashed = scratch_file("crashed", "== b\n[       OK ] two\n== status 99\n");
	assert_result(shell("tests/summarize %s", good), 0, "1 passed, 0 failed\n");
	assert_result(shell("tests/summarize %s %s", good, crashed), 1,
	              "failed: b, with status 99\n2 passed, 1 failed\n");
	assert_result(shell("tests/summarize"), 1, "0 passed, 0 failed\n");
}

/* Bash splits a word at "=", and passes the last two pieces. */
TEST(bash_completes_flags_and_values)
{
	const char *const cases[][3] = {
		{"ladderctl --ne", "--ne ladderctl", "--neighbours"},
		{"ladderctl --ea", "--ea ladderctl", "--easiest"},
		{"ladderctl --format h", "h --format", "hunspell"},
		{"ladderctl --format=", "'' --format",
	         "auto hunspell json lines sgb table tokens yaml"},
		{"ladderctl --format=t", "t =", "table tokens"},
		{"ladderctl --order=be", "--order=be ladderctl", "--order=best"},
		{"ladderctl --moves change,a", "change,a --moves",
	         "change,add-remove change,anagram"},
		{"ladderctl --affixes ", "'' --affixes", "expand stems"},
		{"ladderctl --steps ", "'' --steps", "max"},
		{"ladderctl -d f", "f -d", "family"},
		{"ladderctl --file=", "'' --file", "files"},
		{"ladderctl --frequency ", "'' --frequency", "files"},
		{"ladderctl -c ", "'' -c", ""},
		{"ladderctl --json --cou", "--cou --json", "--count --counts"},
		{"ladderd -c ", "'' -c", "files"},
		{"ladderd --c", "--c ladderd", "--check --config"},
	};
	const char *script =
		scratch_file("complete", ". etc/completion.bash; compopt() { printf files; }\n"
	                                 "COMP_LINE=$1 COMP_POINT=${#1}; _ladderd_complete ${1%% "
	                                 "*} \"$2\" \"$3\"; echo \"${COMPREPLY[*]}\"\n");
	const struct daemon daemon = serve_shipped_config();
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_result(shell("bash %s '%s' %s", script, cases[i][0], cases[i][1]), 0,
		              format("%s\n", cases[i][2]));
	daemon_stop(&daemon);
}

TEST(the_package_is_built_from_its_source_package_with_debians_flags)
{
	const char *source = scratch_path("source");
	assert_result(shell("dpkg-source -q -x build/ladderd_*.dsc %s", source), 0, NULL);
	assert_result(shell("cd %s && LC_ALL=C ls", source), 0,
	              "Makefile\nREADME.md\ndebian\netc\ninclude\nman\nsrc\nsystemd\ntests\n");
	assert_result(shell("diff -r src %s/src", source), 0, "");
	assert_contains(read_file("build/deb/build/flags"), "-Werror=format-security");
}

TEST(the_callers_level_of_fortification_stands_alone)
{
	const char *const flags[] = {"CPPFLAGS=-D_FORTIFY_SOURCE=3",
	                             "CFLAGS='-O2 -Wp,-D_FORTIFY_SOURCE=1'", "CFLAGS=-O2"};
	for (size_t i = 0; i < COUNT_OF(flags); i++) {
		const struct result result =
			shell("make V=1 %s BUILD=%s %s", flags[i], scratch_path("b"),
		              scratch_path("b/src/base/ids.o"));
		assert_contains(result.out, "-D_FORTIFY_SOURCE=");
		assert_string_equal(result.err, "");
	}
}

TEST(debians_rules_build_again_and_clean_all_that_they_made)
{
	const char *source = scratch_path("source");
	const char *built = scratch_path("built");
	assert_result(shell("dpkg-source -q -x build/ladderd_*.dsc %s", source), 0, NULL);
	assert_result(
		shell("cp -a build/deb %s && cd %s && debian/rules -n build | grep -x 'dh build'",
	              built, built),
		0, NULL);
	assert_result(
		shell("cd %s && debian/rules clean >/dev/null && diff -r -x .gitattributes . %s",
	              built, source),
		0, "");
}

TEST(a_package_that_is_checked_gets_the_packages_for_that)
{
	assert_contains(shell("make -n deps deb DEB_BUILD_OPTIONS= | grep install-packages").out,
	                " libcmocka-dev ");
	assert_contains(
		shell("DEB_BUILD_OPTIONS=noopt make -n deps deb | grep install-packages").out,
		" libcmocka-dev ");
	assert_null(strstr(
		shell("DEB_BUILD_OPTIONS=nocheck make -n deps deb | grep install-packages").out,
		"cmocka"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(install_keeps_an_edited_config_and_uninstall_leaves_only_that),
		CASE(the_package_declares_its_needs_and_its_config),
		CASE(lintian_finds_no_error),
		CASE(install_takes_gnu_names_and_writes_nothing_in_the_build_folder),
		CASE(the_demo_and_the_installed_config_make_do_with_dict_words),
		CASE(a_build_is_brief_and_follows_its_flags),
		CASE(the_totals_count_a_crash_as_a_failure),
		CASE(bash_completes_flags_and_values),
		CASE(the_package_is_built_from_its_source_package_with_debians_flags),
		CASE(the_callers_level_of_fortification_stands_alone),
		CASE(debians_rules_build_again_and_clean_all_that_they_made),
		CASE(a_package_that_is_checked_gets_the_packages_for_that),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
