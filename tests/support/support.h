/* Gives files, processes and sockets to the tests and the benchmark. Anything that goes wrong fails
 * the caller's test, so results need no checking. */
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include "ladder/base/array.h"
#include "ladder/base/buffer.h"

#include <sys/types.h>

#define ENGLISH_PATH "/usr/share/dict/american-english"
#define EXAMPLE_WORDS "hot\ndot\ndog\nlot\nlog\ncog\n"

/* The program that links this decides what failing means. */
_Noreturn void support_fail(const char *file, int line, const char *condition);

#define REQUIRE(condition) ((condition) ? (void)0 : support_fail(__FILE__, __LINE__, #condition))

/* Strings returned here last until support_clean_up, which also ends the processes that are still
 * running and removes the scratch folder. */
void support_clean_up(void);

PRINTF_LIKE(1) char *format(const char *pattern, ...);

/* Empties the buffer. */
char *keep_string(struct buffer *buffer);

/* Returns a path in a scratch folder that any user can read. */
const char *scratch_path(const char *name);
const char *scratch_bytes(const char *name, struct text contents);
const char *scratch_file(const char *name, const char *contents);

char *read_file(const char *path);

/* Returns the path of Stanford GraphBase's words.dat, from the package that ships a copy. */
const char *knuth_path(void);

double seconds_now(void);
void sleep_seconds(double seconds);

/* The generator is SplitMix64. */
uint64_t random_next(uint64_t *state);

static inline size_t random_below(uint64_t *state, size_t bound)
{
	return (size_t)(random_next(state) % bound);
}

/* Starts a shell command. With "exec" first, the id is that of the program. */
pid_t process_start(const char *command);

/* Forks a child that is cleaned up like any other process. */
pid_t process_fork(void);

/* Returns the exit status, or 128 plus the signal. */
int process_wait(pid_t pid);
int process_stop(pid_t pid, int signal);
bool process_is_running(pid_t pid);

/* Returns once it has stopped. SIGCONT lets it go on. */
void process_pause(pid_t pid);

/* Has strace count the system calls of its main thread into a file, until the process that this
 * returns gets SIGINT. Returns -1 where tracing is not allowed. */
pid_t process_trace(pid_t pid, const char *path);

/* Returns a figure of /proc/PID/status, such as "VmRSS", in bytes. */
uint64_t process_memory(pid_t pid, const char *key);
double process_cpu_seconds(pid_t pid);

struct result {
	int status;
	const char *out;
	const char *err;
};

/* Runs a shell command to its end. */
PRINTF_LIKE(1) struct result shell(const char *pattern, ...);

int socket_listen(const char *path);

/* Waits for the socket to appear. Reads and writes on it time out after a minute. */
int socket_connect(const char *path);
/* Connects so that the daemon sees a new process as its peer. */
int socket_connect_as_other_process(const char *path);

void socket_send(int fd, struct text bytes);

/* Returns a line without its end, or NULL at the end of input. */
const char *socket_line(int fd);

/* Sends a request line, and returns the whole reply. */
const char *socket_ask(int fd, const char *request);
const char *socket_reply(int fd);

/* Reads to the end of input, and closes the socket. */
const char *socket_drain(int fd);

/* Returns the number after " key=" in a reply. */
uint64_t reply_number(const char *reply, const char *key);

struct daemon {
	pid_t pid;
	const char *socket;
	const char *config;
	const char *log;
};

/* Starts ladderd from `$PATH` on a config with this text. `prefix` precedes the command. */
struct daemon daemon_start_with(const char *prefix, const char *config);
struct daemon daemon_start(const char *config);
/* Serves the shipped config, as on a machine that has no hunspell dictionary. */
struct daemon daemon_start_shipped(void);
struct daemon daemon_start_shipped_with(const char *hunspell_folder);

void daemon_rewrite_config(const struct daemon *daemon, const char *text);

/* Asks on a connection of its own. */
const char *daemon_ask(const struct daemon *daemon, const char *request);

/* Polls STATS until it contains `text`. */
void daemon_await_stats(const struct daemon *daemon, const char *text);

/* Requires a clean exit, which under the sanitizers also means no leak. */
void daemon_stop(const struct daemon *daemon);

/* Returns words that turn `length` a's into z's, two letters at a time: 2^(25 length / 2) ladders.
 * With `pairs` below 25 length / 2, it stops after that many doublings. The last line is the end.
 */
const char *doubling_words(size_t length, size_t pairs);

const char *repeated(const char *piece, size_t count);

/* Returns `count` words of one Chinese character. */
const char *chinese_words(size_t count);

#endif
