#include "processes.h"

#include "support.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pid_t running[64];

static pid_t *find(pid_t pid)
{
	size_t i = 0;
	while (i < COUNT_OF(running) && running[i] != pid)
		i++;
	REQUIRE(i < COUNT_OF(running));
	return &running[i];
}

pid_t process_fork(void)
{
	const pid_t pid = fork();
	REQUIRE(pid >= 0);
	if (pid == 0)
		prctl(PR_SET_PDEATHSIG, SIGKILL);
	else
		*find(0) = pid;
	return pid;
}

pid_t process_start(const char *command)
{
	const pid_t pid = process_fork();
	if (pid > 0)
		return pid;
	dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
	execl("/bin/sh", "sh", "-c", command, NULL);
	_exit(127);
}

bool process_is_running(pid_t pid)
{
	siginfo_t info = {0};
	return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
	       info.si_pid == 0;
}

int process_wait(pid_t pid)
{
	const double deadline = seconds_now() + 300;
	while (process_is_running(pid)) {
		REQUIRE(seconds_now() < deadline);
		sleep_seconds(0.001);
	}
	int status;
	REQUIRE(waitpid(pid, &status, 0) == pid);
	*find(pid) = 0;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int process_stop(pid_t pid, int signal)
{
	kill(pid, signal);
	return process_wait(pid);
}

void process_pause(pid_t pid)
{
	siginfo_t info;
	REQUIRE(kill(pid, SIGSTOP) == 0 && waitid(P_PID, (id_t)pid, &info, WSTOPPED) == 0);
}

void processes_end_all(void)
{
	for (size_t i = 0; i < COUNT_OF(running); i++)
		if (running[i] != 0)
			process_stop(running[i], SIGKILL);
}

uint64_t process_memory(pid_t pid, const char *key)
{
	const char *line = strstr(read_file(format("/proc/%d/status", pid)), key);
	REQUIRE(line);
	return strtoull(line + strlen(key) + 1, NULL, 10) * 1024;
}

double process_cpu_seconds(pid_t pid)
{
	clockid_t clock;
	struct timespec used;
	REQUIRE(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0);
	return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

struct result shell(const char *pattern, ...)
{
	va_list arguments;
	va_start(arguments, pattern);
	const char *command = format_list(pattern, arguments);
	va_end(arguments);
	const char *out = scratch_path("stdout");
	const char *err = scratch_path("stderr");
	const int status =
		process_wait(process_start(format("exec >%s 2>%s\n%s", out, err, command)));
	const struct result result = {status, read_file(out), read_file(err)};
	/* The caller may look at the output alone, and a pipe hides a status. */
	if (strstr(result.err, "Sanitizer") || strstr(result.err, "runtime error: "))
		support_fail(__FILE__, __LINE__, result.err);
	return result;
}

pid_t process_trace(pid_t pid, const char *path)
{
	const pid_t tracer = process_start(format("exec strace -q -c -o %s -p %d", path, pid));
	while (strstr(read_file(format("/proc/%d/status", pid)), "TracerPid:\t0\n")) {
		if (!process_is_running(tracer))
			return -1;
		sleep_seconds(0.01);
	}
	return tracer;
}
