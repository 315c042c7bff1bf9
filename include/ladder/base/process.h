/* What both programs need of their process. */
#ifndef LADDER_BASE_PROCESS_H
#define LADDER_BASE_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Plugs any closed standard descriptor, so that no socket takes its number. Using it still
 * fails. */
void process_plug_standard_descriptors(void);

/* So that memory that is freed goes back to the system. */
void process_tune_malloc(void);

/* The number in a field, from 0, of the first line of a file in /proc or /sys. Returns 0 where
 * there is none. */
uint64_t process_read_number(const char *path, size_t field);

/* How many cores' worth of time its cgroups allow, or INFINITY. `root` prefixes /proc and /sys. */
double process_cpu_quota(const char *root);

/* How many it can keep busy, by its affinity and its quota. */
size_t process_cores(void);

/* Whether a socket was named as other programs name one: "@name", "unix:/path" or "host:80". */
bool socket_path_is_address(const char *path);

#endif
