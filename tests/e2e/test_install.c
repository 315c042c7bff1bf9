#include "../harness/harness.h"

TEST(install_keeps_an_edited_config_and_uninstall_leaves_only_that)
{
	const char *root = scratch_path("root");
	assert_result(shell("make -s install DESTDIR=%s >/dev/null", root), 0, "");
	assert_contains(read_file(format("%s/usr/local/lib/systemd/system/ladderd.service", root)),
	                "ExecStart=/usr/local/bin/ladderd\n");
	assert_result(shell("cd / && %s/usr/local/bin/ladderd -t -c %s/etc/ladderd/ladderd.yaml",
	                    root, root),
	              0, NULL);

	assert_result(shell("echo edited >%s/etc/ladderd/ladderd.yaml && make -s install "
	                    "DESTDIR=%s >/dev/null",
	                    root, root),
	              0, "");
	assert_result(shell("make -s uninstall DESTDIR=%s && cd %s && find . ! -type d | sort && "
	                    "cat etc/ladderd/ladderd.yaml",
	                    root, root),
	              0,
	              "./etc/ladderd/example.txt\n./etc/ladderd/ladderd.yaml\n./etc/ladderd/"
	              "offensive.txt\nedited\n");
}

TEST(the_package_declares_its_needs_and_its_config)
{
	const char *depends = shell("dpkg-deb -f build/ladderd_*.deb Depends").out;
	const char *const needs[] = {"libevent-core", "libyaml",   "libsystemd0", "libutf8proc",
	                             "libgmp",        "wamerican", "scowl"};
	for (size_t i = 0; i < COUNT_OF(needs); i++)
		assert_contains(depends, needs[i]);
	assert_result(shell("dpkg-deb -I build/ladderd_*.deb conffiles"), 0,
	              "/etc/ladderd/example.txt\n/etc/ladderd/ladderd.yaml\n/etc/ladderd/"
	              "offensive.txt\n");
	assert_result(shell("dpkg-deb -c build/ladderd_*.deb | grep -c 'share/man/man./.*gz'"), 0,
	              "5\n");
}

TEST(bash_completes_flags_and_values)
{
	const char *setup = "bash -c '. etc/completion.bash; _ladderd_complete \"$@\"; echo "
			    "\"${COMPREPLY[*]}\"' bash";
	assert_result(shell("%s ladderctl --ne ladderctl", setup), 0, "--neighbours\n");
	assert_result(shell("%s ladderctl h --format", setup), 0, "hunspell\n");
	assert_result(shell("%s ladderd --c ladderd", setup), 0, "--check --config\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(install_keeps_an_edited_config_and_uninstall_leaves_only_that),
		CASE(the_package_declares_its_needs_and_its_config),
		CASE(bash_completes_flags_and_values),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
