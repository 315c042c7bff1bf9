#include "listener.h"

#include "log.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

enum { ACCEPTS_PER_TURN = 32 };

static const double pause_seconds = 0.1;
static const uint64_t complaint_interval = UINT64_C(60000000000);

static void on_resume(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events;
	const struct listener *listener = context;
	for (size_t i = 0; i < listener->count; i++)
		event_add(listener->sockets[i], NULL);
}

/* With no descriptor to accept into, the socket stays readable and the loop would spin. */
static void pause_accepting(struct listener *listener, int cause)
{
	if (clock_nanoseconds() >= listener->next_complaint) {
		log_line(LOG_WARNING, "cannot accept connections: %s; new clients wait",
		         strerror(cause));
		listener->next_complaint = clock_nanoseconds() + complaint_interval;
	}
	if (timer_start(listener->resume, pause_seconds))
		for (size_t i = 0; i < listener->count; i++)
			event_del(listener->sockets[i]);
}

/* Returns false if no client is waiting, or if none can be accepted for now. */
static bool accept_one(struct listener *listener, int listening)
{
	struct sockaddr_storage peer = {0};
	socklen_t size = sizeof peer;
	const int fd =
		accept4(listening, (struct sockaddr *)&peer, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
	if (fd < 0) {
		if (errno != EAGAIN && errno != EINTR && errno != ECONNABORTED)
			pause_accepting(listener, errno);
		return false;
	}
	if (peer.ss_family != AF_UNIX)
		setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
	listener->on_connection(fd, listener->context);
	return true;
}

static void on_acceptable(evutil_socket_t listening, short events, void *listener)
{
	(void)events;
	for (size_t i = 0; i < ACCEPTS_PER_TURN; i++)
		if (!accept_one(listener, listening))
			break;
}

static void accept_backlog(struct listener *listener, int listening)
{
	for (size_t i = 0; i <= SOMAXCONN && accept_one(listener, listening);)
		i++;
}

/* Nobody will inherit our own socket's backlog, so its clients are served before it closes. */
static void close_socket(struct listener *listener, size_t index)
{
	const int fd = event_get_fd(listener->sockets[index]);
	if (listener->owns_file && listener->on_connection)
		accept_backlog(listener, fd);
	event_free(listener->sockets[index]);
	listener->sockets[index] = listener->sockets[--listener->count];
	close(fd);
}

static bool add_socket(struct listener *listener, int fd, struct error *error)
{
	struct event *event = event_new(event_get_base(listener->resume), fd, EV_READ | EV_PERSIST,
	                                on_acceptable, listener);
	if (!event) {
		close(fd);
		return error_no_memory(error);
	}
	listener->sockets[listener->count++] = event;
	if (evutil_make_socket_nonblocking(fd) != 0)
		return error_at(error, 0, "cannot listen: %s", strerror(errno));
	return true;
}

static bool inherit_sockets(struct listener *listener, int count, struct error *error)
{
	if (count > LISTENER_MAX_SOCKETS)
		return error_at(error, 0, "%d sockets were passed; the limit is %d", count,
		                LISTENER_MAX_SOCKETS);
	for (int fd = SD_LISTEN_FDS_START; fd < SD_LISTEN_FDS_START + count; fd++) {
		if (sd_is_socket(fd, AF_UNSPEC, SOCK_STREAM, 1) <= 0)
			return error_at(error, 0,
			                "descriptor %d is not a listening stream socket; use "
			                "ListenStream= without Accept=",
			                fd);
		if (!add_socket(listener, fd, error))
			return false;
	}
	log_line(LOG_INFO, "listening on %d inherited socket%s", count, count == 1 ? "" : "s");
	return true;
}

bool listener_open(struct listener *listener, struct event_base *base, struct error *error)
{
	listener->resume = evtimer_new(base, on_resume, listener);
	if (!listener->resume)
		return error_no_memory(error);
	const int inherited = sd_listen_fds(1);
	if (inherited <= 0)
		return true;
	return inherit_sockets(listener, inherited, error);
}

bool listener_bind(struct listener *listener, const char *path, mode_t mode, struct error *error)
{
	const int fd = socket_file_open(&listener->file, path, mode, error);
	if (fd < 0)
		return false;
	listener->owns_file = true;
	log_line(LOG_INFO, "listening on %s", listener->file.path);
	return add_socket(listener, fd, error);
}

void listener_start(struct listener *listener, listener_callback *on_connection, void *context)
{
	listener->on_connection = on_connection;
	listener->context = context;
	on_resume(-1, 0, listener);
}

void listener_turn_away(struct listener *listener, listener_callback *on_connection, void *context)
{
	listener_start(listener, on_connection, context);
	for (size_t i = 0; i < listener->count; i++)
		accept_backlog(listener, event_get_fd(listener->sockets[i]));
}

void listener_restore(struct listener *listener)
{
	struct error error;
	if (!listener->owns_file || socket_file_is_there(&listener->file))
		return;
	const int fd = socket_file_reopen(&listener->file, &error);
	if (fd < 0 || !add_socket(listener, fd, &error)) {
		log_line(LOG_ERR, "the socket is gone: %s", error.text);
		return;
	}
	close_socket(listener, 0);
	on_resume(-1, 0, listener);
	log_line(LOG_NOTICE, "the socket was gone; listening on %s again", listener->file.path);
}

void listener_close(struct listener *listener)
{
	if (listener->owns_file)
		socket_file_remove(&listener->file);
	while (listener->count > 0)
		close_socket(listener, 0);
	event_discard(&listener->resume);
	*listener = (struct listener){0};
}
