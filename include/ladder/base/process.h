/* Both programs use these to set up their process and to learn its limits. */
#ifndef LADDER_BASE_PROCESS_H
#define LADDER_BASE_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Plugs any closed standard descriptor, so that no socket takes its number. Using the descriptor
 * still fails. */
void process_plug_standard_descriptors(void);

/* Tunes malloc so that freed memory goes back to the system. */
void process_tune_malloc(void);

/* Returns the number in a field of the first line of a file in /proc or /sys, or 0 if there is
 * none. Fields count from 0. */
uint64_t process_read_number(const char *path, size_t field);

/* Returns how many cores' worth of time the process's cgroups allow, or INFINITY. `root` is put
 * before /proc and /sys. */
double process_cpu_quota(const char *root);

/* Returns how many cores the process can keep busy, by its affinity and its quota. */
size_t process_cores(void);

/* Returns whether a socket was named as other programs name one: "@name", "unix:/path" or
 * "host:80". */
bool socket_path_is_address(const char *path);

#endif
