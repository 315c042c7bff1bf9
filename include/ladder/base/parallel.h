/* This runs independent jobs on several threads, and waits for them. */
#ifndef LADDER_BASE_PARALLEL_H
#define LADDER_BASE_PARALLEL_H

#include <stdbool.h>
#include <stddef.h>

/* Each thread holds scratch memory, and a load has too few large jobs for more threads. */
enum { PARALLEL_MAX_THREADS = 8 };

struct jobs;

/* Calls `work` once on each of at most `threads` threads, of which the caller's is one. It uses
 * fewer if no more can be started. Returns false if any call did. */
bool parallel_run(size_t threads, size_t job_count, bool (*work)(void *context, struct jobs *jobs),
                  void *context);

/* Hands out the jobs, from 0 up. Returns false once they are gone, or one has failed. */
bool jobs_take(struct jobs *jobs, size_t *job);

#endif
