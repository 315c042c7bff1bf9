/* Lets a new client in, or turns it away. */
#ifndef DAEMON_ADMISSION_H
#define DAEMON_ADMISSION_H

#include "service.h"

/* Both take over the socket. The first has the service as its `context`, and the second is for a
 * daemon that cannot start. */
void admission_accept(int fd, void *context);
void admission_refuse(int fd, void *service);

/* Lowers the limit of connections so that a reload and an administrator still get descriptors. */
void admission_fit_descriptors(struct service *service, size_t sockets);

#endif
