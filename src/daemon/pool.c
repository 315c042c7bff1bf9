#include "pool.h"

#include "ladder/base/array.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* A limit on address space counts whole stacks. */
enum { STACK_BYTES = 1 << 20 };

TAILQ_HEAD(job_queue, job);

struct pool {
	pthread_mutex_t lock;
	pthread_cond_t has_work;
	pthread_cond_t has_shrunk;
	struct job_queue waiting;
	struct job_queue finished;
	size_t threads;
	size_t wanted_threads;

	int wake_fd;
	struct event *woken;
	struct event *on_news;
};

void pool_wake(const struct pool *pool)
{
	eventfd_write(pool->wake_fd, 1);
}

static void *work(void *argument)
{
	struct pool *pool = argument;
	pthread_mutex_lock(&pool->lock);
	while (pool->threads <= pool->wanted_threads || !TAILQ_EMPTY(&pool->waiting)) {
		struct job *job = TAILQ_FIRST(&pool->waiting);
		if (!job) {
			pthread_cond_wait(&pool->has_work, &pool->lock);
			continue;
		}
		TAILQ_REMOVE(&pool->waiting, job, queued);
		pthread_mutex_unlock(&pool->lock);
		const bool reports = job->done != NULL;
		job->run(job);
		pthread_mutex_lock(&pool->lock);
		if (!reports)
			continue;
		TAILQ_INSERT_TAIL(&pool->finished, job, queued);
		/* Waking the loop with the lock held would have it wait for this slow thread. */
		pthread_mutex_unlock(&pool->lock);
		pool_wake(pool);
		pthread_mutex_lock(&pool->lock);
	}
	pool->threads--;
	pthread_cond_signal(&pool->has_shrunk);
	pthread_mutex_unlock(&pool->lock);
	return NULL;
}

static void report_finished(struct pool *pool)
{
	struct job_queue finished = TAILQ_HEAD_INITIALIZER(finished);
	pthread_mutex_lock(&pool->lock);
	TAILQ_CONCAT(&finished, &pool->finished, queued);
	pthread_mutex_unlock(&pool->lock);
	for (struct job *job = TAILQ_FIRST(&finished), *next; job; job = next) {
		next = TAILQ_NEXT(job, queued);
		job->done(job);
	}
}

static void on_woken(evutil_socket_t fd, short events, void *context)
{
	(void)events;
	struct pool *pool = context;
	eventfd_t count;
	eventfd_read(fd, &count);
	report_finished(pool);
	if (pool->on_news)
		event_active(pool->on_news, EV_TIMEOUT, 0);
}

struct pool *pool_open(struct event_base *base, struct event *on_news)
{
	struct pool *pool = array_new(1, sizeof *pool);
	if (!pool)
		return NULL;
	pthread_mutex_init(&pool->lock, NULL);
	pthread_cond_init(&pool->has_work, NULL);
	pthread_cond_init(&pool->has_shrunk, NULL);
	TAILQ_INIT(&pool->waiting);
	TAILQ_INIT(&pool->finished);
	pool->on_news = on_news;
	pool->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	if (pool->wake_fd >= 0)
		pool->woken = event_new(base, pool->wake_fd, EV_READ | EV_PERSIST, on_woken, pool);
	if (pool->woken && event_add(pool->woken, NULL) == 0)
		return pool;
	pool_close(pool);
	return NULL;
}

static bool start_thread(struct pool *pool)
{
	pthread_attr_t attributes;
	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, STACK_BYTES);
	pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
	pthread_t thread;
	const int failure = pthread_create(&thread, &attributes, work, pool);
	pthread_attr_destroy(&attributes);
	return failure == 0;
}

bool pool_resize(struct pool *pool, size_t threads)
{
	pthread_mutex_lock(&pool->lock);
	pool->wanted_threads = threads;
	while (pool->threads < threads && start_thread(pool))
		pool->threads++;
	if (pool->threads > threads)
		pthread_cond_broadcast(&pool->has_work);
	const bool has_enough = pool->threads >= threads;
	pthread_mutex_unlock(&pool->lock);
	return has_enough;
}

void pool_submit(struct pool *pool, struct job *job)
{
	pthread_mutex_lock(&pool->lock);
	TAILQ_INSERT_TAIL(&pool->waiting, job, queued);
	pthread_mutex_unlock(&pool->lock);
	pthread_cond_signal(&pool->has_work);
}

void pool_close(struct pool *pool)
{
	if (!pool)
		return;
	pool_resize(pool, 0);
	pthread_mutex_lock(&pool->lock);
	while (pool->threads > 0)
		pthread_cond_wait(&pool->has_shrunk, &pool->lock);
	pthread_mutex_unlock(&pool->lock);
	report_finished(pool);

	event_discard(&pool->woken);
	if (pool->wake_fd >= 0)
		close(pool->wake_fd);
	pthread_cond_destroy(&pool->has_work);
	pthread_cond_destroy(&pool->has_shrunk);
	pthread_mutex_destroy(&pool->lock);
	free(pool);
}
