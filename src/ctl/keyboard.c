#include "keyboard.h"

#include "ladder/base/array.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

/* While a line is edited these signals are blocked, and arrive through `signal_fd`. */
static sigset_t watched;
static int signal_fd;
static sigset_t usual_mask;

static void hold_signals(void)
{
	/* A game in the background stops at tcdrain, where it can still be killed, until it is
	 * resumed. */
	tcdrain(STDIN_FILENO);
	pthread_sigmask(SIG_BLOCK, &watched, &usual_mask);
}

static void release_signals(void)
{
	pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

/* Lets the signal have its usual effect, and draws the line again if the game goes on. */
static void take_signal(EditLine *editor)
{
	struct signalfd_siginfo caught;
	if (read(signal_fd, &caught, sizeof caught) != sizeof caught)
		return;
	if (caught.ssi_signo == SIGWINCH) {
		el_resize(editor);
		return;
	}
	el_set(editor, EL_PREP_TERM, 0);
	release_signals();
	raise((int)caught.ssi_signo);
	hold_signals();
	el_set(editor, EL_PREP_TERM, 1);
	putchar('\r');
	el_set(editor, EL_REFRESH);
}

/* Reads one byte, and handles any signal that comes meanwhile. Returns what read does. */
static ssize_t read_byte(EditLine *editor, char *byte)
{
	for (;;) {
		struct pollfd waits[] = {{signal_fd, .events = POLLIN},
		                         {STDIN_FILENO, .events = POLLIN}};
		if (poll(waits, COUNT_OF(waits), -1) < 0 && errno != EINTR)
			return -1;
		if (waits[0].revents != 0)
			take_signal(editor);
		else if (waits[1].revents != 0)
			return read(STDIN_FILENO, byte, 1);
	}
}

/* Returns 1 for a key, 0 at the end of input, and -1 for a failure. Bytes that are not UTF-8 are
 * passed over. */
static int read_key(EditLine *editor, wchar_t *key)
{
	mbstate_t state = {0};
	for (;;) {
		char byte;
		const ssize_t got = read_byte(editor, &byte);
		if (got <= 0)
			return (int)got;
		const size_t size = mbrtowc(key, &byte, 1, &state);
		if (size <= 1)
			return 1;
		if (size == (size_t)-1)
			state = (mbstate_t){0};
	}
}

bool keyboard_attach(EditLine *editor)
{
	static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};
	sigemptyset(&watched);
	for (size_t i = 0; i < COUNT_OF(signals); i++)
		sigaddset(&watched, signals[i]);
	signal_fd = signalfd(-1, &watched, SFD_CLOEXEC);
	return signal_fd >= 0 && el_set(editor, EL_GETCFN, read_key) == 0;
}

const char *keyboard_read_line(EditLine *editor)
{
	hold_signals();
	const char *line = el_gets(editor, &(int){0});
	release_signals();
	return line;
}
