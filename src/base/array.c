#include "ladder/base/array.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

/* Huge pages spare most page faults while loading, and most TLB misses afterwards. */
static void advise_huge_pages(void *array, size_t bytes)
{
	if (!array || bytes < HUGE_PAGE)
		return;
	/* Advice for only a part would split the mapping, and realloc could no longer move it
	 * whole. */
	const size_t lead = (uintptr_t)array % (size_t)sysconf(_SC_PAGESIZE);
	madvise((char *)array - lead, lead + malloc_usable_size(array), MADV_HUGEPAGE);
}

/* Linux aligns a mapping whose size is whole huge pages, and realloc then moves those unsplit. */
static size_t in_huge_pages(size_t bytes)
{
	enum { MALLOC_OVERHEAD = 64 };
	return bytes < HUGE_PAGE ? bytes
	                         : ((bytes + MALLOC_OVERHEAD - 1) / HUGE_PAGE + 1) * HUGE_PAGE -
	                                   MALLOC_OVERHEAD;
}

static _Thread_local struct meter *current_meter;

void array_use_meter(struct meter *meter)
{
	current_meter = meter;
}

static bool charge(size_t count, size_t item_size)
{
	struct meter *meter = current_meter;
	if (!meter)
		return true;
	if (count > (meter->limit - atomic_load(&meter->bytes)) / item_size) {
		meter->refused = true;
		return false;
	}
	atomic_fetch_add(&meter->bytes, count * item_size);
	return true;
}

void *array_new_sparse(size_t count, size_t item_size)
{
	return calloc(count > 0 ? count : 1, item_size);
}

void *array_new(size_t count, size_t item_size)
{
	return charge(count, item_size) ? array_new_sparse(count, item_size) : NULL;
}

void *array_new_dense(size_t count, size_t item_size)
{
	void *array = array_new(count, item_size);
	advise_huge_pages(array, count * item_size);
	return array;
}

void *array_new_aligned(size_t count, size_t item_size)
{
	void *array;
	size_t bytes;
	if (__builtin_mul_overflow(count, item_size, &bytes) || !charge(count, item_size) ||
	    posix_memalign(&array, bytes < HUGE_PAGE ? CACHE_LINE : HUGE_PAGE, bytes) != 0)
		return NULL;
	advise_huge_pages(array, bytes);
	return array;
}

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
	size_t grown = *capacity < 16 ? 16 : *capacity + *capacity / 2;
	if (grown < needed)
		grown = needed;
	if (grown > (SIZE_MAX - 2 * HUGE_PAGE) / item_size)
		return false;
	grown = in_huge_pages(grown * item_size) / item_size;
	if (!charge(grown - *capacity, item_size))
		return false;

	void *array;
	memcpy(&array, items, sizeof array);
	array = realloc(array, grown * item_size);
	if (!array)
		return false;
	advise_huge_pages(array, grown * item_size);
	memcpy(items, &array, sizeof array);
	*capacity = grown;
	return true;
}
