/* The package's files under a real, private systemd. Skipped where that cannot run. */
#include "../harness/harness.h"

#include <stdlib.h>

#define STAGE "build/deb/debian/ladderd"

enum {
	CANNOT_RUN = 77
};

static const char prelude[] =
	"as_user() { setpriv --reuid 1234 --regid 1234 --clear-groups \"$@\"; }\n"
	"show() { systemctl show --value -p \"$1\" ladderd; }\n"
	"await() { for _ in $(seq 200); do eval \"$1\" && return; sleep 0.05; done; echo \"never: "
        "$1\"; }\n"
	"override() { mkdir -p /units/ladderd.service.d; printf '[Service]\\n%b\\n' \"$1\" "
        ">/units/ladderd.service.d/test.conf; systemctl daemon-reload; }\n"
	"logged() { await \"journalctl -q -u ladderd -o cat $2 | grep -q '$1'\"; }\n";

static void expect_output(const char *script, const char *expected)
{
	setenv("SCENARIO", format("%s%s", prelude, script), true);
	const struct result result =
		shell("tests/with-systemd " STAGE
	              " env PATH=/usr/bin XDG_RUNTIME_DIR= sh -c \"$SCENARIO\"");
	if (result.status == CANNOT_RUN)
		skip();
	assert_result(result, 0, expected);
}

TEST(an_ordinary_user_starts_the_service_but_cannot_reload_it)
{
	expect_output(
		"systemctl start ladderd.socket; show ActiveState\n"
		"as_user ladderctl hit cog example; show ActiveState; show StatusText\n"
		"[ $(ps -o uid= -p $(show MainPID)) -ne 0 ] && echo not root\n"
		"as_user ladderctl --reload 2>&1 | cut -d : -f 2\n"
		"systemctl stop ladderd 2>/dev/null; show Result; ladderctl -c hit cog",
		"inactive\n" HIT_COG_ROWS
		"active\nServing 63999 words in 2 dictionaries\nnot root\n denied\nsuccess\n2\n");
}

TEST(reload_waits_and_reports_failure)
{
	expect_output(
		"systemctl start ladderd; pid=$(show MainPID)\n"
		"echo hog >>/etc/ladderd/example.txt; systemctl reload ladderd; ladderctl hit cog "
	        "example\n"
		"systemctl kill -s HUP ladderd; await 'ladderctl --stats | grep -q \" "
	        "reloads=2\"'; await '[ $(show ActiveState) = active ]'\n"
		"echo hot >/tmp/mine; echo '  mine: /tmp/mine' >>/etc/ladderd/ladderd.yaml\n"
		"systemctl reload ladderd 2>/dev/null || echo failed; show ActiveState; show "
	        "StatusText | grep -o 'keep lists in .*'\n"
		"logged 'reload failed' '-p err..err'; logged 'not listed' '-p warning..warning'\n"
		"[ $pid = $(show MainPID) ] && ladderctl hit cog example",
		"hit hot hog cog\nfailed\nactive\nkeep lists in /etc/ladderd\nhit hot hog cog\n");
}

TEST(no_client_fails_during_restarts_or_after_a_kill)
{
	expect_output(
		"systemctl start ladderd\n"
		"(for _ in $(seq 3000); do [ -e /tmp/done ] || as_user ladderctl -c hit cog 2>&1; "
	        "done | sort -u) &\n"
		"for _ in 1 2 3 4 5 6; do systemctl restart ladderd; done; touch /tmp/done; wait\n"
		"kill -KILL $(show MainPID); ladderctl -c hit cog; show NRestarts",
		"2\n2\n1\n");
}

TEST(the_watchdog_catches_a_stuck_loop_but_not_a_slow_load)
{
	expect_output("override 'WatchdogSec=1\\nTimeoutStartSec=1\\nLimitCORE=0'\n"
	              "cd /etc/ladderd; mv example.txt words; mkfifo -m 644 example.txt\n"
	              "systemctl start --no-block ladderd; sleep 2; show ActiveState\n"
	              "cat words >example.txt; ladderctl -c hit cog; mv words example.txt; show "
	              "NRestarts\n"
	              "kill -STOP $(show MainPID); ladderctl -c hit cog; show NRestarts; logged "
	              "'Watchdog timeout'",
	              "activating\n2\n0\n2\n1\n");
}

TEST(the_units_are_valid_and_hardened)
{
	expect_output("systemd-analyze verify --recursive-errors=yes --man=no /units/ladderd.s*\n"
	              "systemd-analyze security --threshold=10 ladderd >/dev/null && echo hardened",
	              "hardened\n");
}

/* Here, because only a private /run and /tmp make the default paths safe to use. */
TEST(without_systemd_anyone_can_run_the_daemon_and_find_it)
{
	expect_output("rm -r /etc/ladderd; cd /\n"
	              "try() { $1 sh -c 'ladderd 2>/dev/null & for _ in $(seq 200); do ladderctl "
	              "-c hit cog 2>/dev/null && break; sleep 0.05; done\n"
	              "  ls $0; kill $!; wait' $2; }\n"
	              "try env /run/ladderd/ladderd.sock\n"
	              "try as_user /tmp/ladderd-1234/ladderd.sock; stat -c %a /tmp/ladderd-1234\n"
	              "install -d -o 1234 /run/mine; try 'as_user env XDG_RUNTIME_DIR=/run/mine' "
	              "/run/mine/ladderd.sock\n"
	              "chown 4321 /tmp/ladderd-1234; as_user ladderd 2>&1 | grep -o 'not private'",
	              "2\n/run/ladderd/ladderd.sock\n2\n/tmp/ladderd-1234/ladderd.sock\n700\n2\n/"
	              "run/mine/ladderd.sock\nnot private\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(an_ordinary_user_starts_the_service_but_cannot_reload_it),
		CASE(reload_waits_and_reports_failure),
		CASE(no_client_fails_during_restarts_or_after_a_kill),
		CASE(the_watchdog_catches_a_stuck_loop_but_not_a_slow_load),
		CASE(the_units_are_valid_and_hardened),
		CASE(without_systemd_anyone_can_run_the_daemon_and_find_it),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
