/* What both programs need of their process. */
#ifndef LADDER_BASE_PROCESS_H
#define LADDER_BASE_PROCESS_H

#include <stddef.h>

/* Plugs any closed standard descriptor, so that no socket takes its number. Using it still
 * fails. */
void process_plug_standard_descriptors(void);

/* So that memory that is freed goes back to the system. */
void process_tune_malloc(void);

/* How many cores' worth of time its cgroups allow, or INFINITY. `root` comes before /proc and /sys.
 */
double process_cpu_quota(const char *root);

/* How many it can keep busy, by its affinity and its quota. */
size_t process_cores(void);

#endif
