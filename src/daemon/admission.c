#include "admission.h"

#include "connection.h"
#include "log.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

/* These let an administrator in when all the others are taken. */
enum { RESERVED_CONNECTIONS = 8 };

static void turn_away(int fd, struct service *service, const char *reply)
{
	char unwanted[REQUEST_MAX_BYTES];
	service->counters.errors++;
	send(fd, reply, strlen(reply), MSG_NOSIGNAL);
	/* Closing over unread input would reset the connection. */
	recv(fd, unwanted, sizeof unwanted, 0);
	close(fd);
}

void admission_refuse(int fd, void *service)
{
	turn_away(fd, service, "ERR unavailable the daemon could not start; its log says why\n");
}

/* Returns false if there is no room, and nobody has to give way. */
static bool make_room(struct service *service, const struct credentials *newcomer)
{
	const uint64_t reserve = newcomer->is_privileged ? RESERVED_CONNECTIONS : 0;
	if (service->counters.connections < add_saturating(service->limits.connections, reserve))
		return true;
	if (service->ends_with_last_connection)
		return false;
	const struct displacement loser = giving_way_connection(&service->users, newcomer);
	if (!loser.process)
		return false;
	return connection_displace(loser.process, loser.only_if_idle);
}

void admission_accept(int fd, void *context)
{
	struct service *service = context;
	const struct credentials credentials = credentials_of(fd);
	if (!make_room(service, &credentials)) {
		service->counters.busy++;
		turn_away(fd, service, "ERR busy too many connections; try again later\n");
	} else if (!connection_open(service, fd, &credentials)) {
		turn_away(fd, service, "ERR internal out of memory\n");
	}
}

void admission_fit_descriptors(struct service *service, size_t sockets)
{
	/* The loop, the pools and a load need this many descriptors. */
	enum { OWN_DESCRIPTORS = 20 };
	const uint64_t kept = OWN_DESCRIPTORS + sockets + RESERVED_CONNECTIONS;
	struct rlimit limit;
	if (getrlimit(RLIMIT_NOFILE, &limit) != 0 ||
	    limit.rlim_cur >= add_saturating(service->limits.connections, kept))
		return;
	service->limits.connections = limit.rlim_cur > kept ? limit.rlim_cur - kept : 1;
	log_line(LOG_NOTICE,
	         "connections is lowered to %" PRIu64 ", to fit the limit of %" PRIu64
	         " open files",
	         service->limits.connections, (uint64_t)limit.rlim_cur);
}
