/* These test the timeout of the client library. */
#include "../harness/harness.h"
#include "ladder/client.h"

#include <errno.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static void on_alarm(int number)
{
	static volatile sig_atomic_t alarms;
	if (++alarms == 3000)
		_exit(number);
}

TEST(the_librarys_timeout_outlasts_signals)
{
	const char *path = scratch_path("mute");
	const int listening = socket_listen(path);
	const pid_t child = process_fork();
	if (child == 0) {
		struct ladder_reply reply;
		sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
		setitimer(ITIMER_REAL, &(struct itimerval){{0, 10000}, {0, 10000}}, NULL);
		struct ladder_client *client = ladder_connect(path, 200);
		if (!client || ladder_send(client, "PING", NULL, NULL) != 0 ||
		    ladder_receive(client, &reply) == 0 || errno != ETIMEDOUT)
			_exit(1);
		/* Connecting times out too, once the backlog is full. */
		while (ladder_connect(path, 200))
			continue;
		_exit(errno != ETIMEDOUT);
	}
	assert_int_equal(process_wait(child), 0);
	close(listening);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_librarys_timeout_outlasts_signals),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
