/* These functions allocate arrays and count them on the thread's meter. When memory runs out, they
 * return NULL or false. */
#ifndef LADDER_BASE_ARRAY_H
#define LADDER_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/param.h> /* This gives MIN and MAX. */

enum { CACHE_LINE = 64 };

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns zeroed items, or NULL. A count of 0 still gives a pointer. */
void *array_new(size_t count, size_t item_size);

/* Works like array_new, for an array that is filled completely and then read at random. */
void *array_new_dense(size_t count, size_t item_size);

/* Works like array_new, for a thread's scratch, of which little may be touched. The array is not
 * metered, and is released with free(). */
void *array_new_sparse(size_t count, size_t item_size);

/* Returns items that are not zeroed. They start on a cache line or, if they are large, on a huge
 * page. */
void *array_new_aligned(size_t count, size_t item_size);

/* Grows an array to at least `needed` items. `items` is the address of the array's pointer. A
 * failure leaves the array as it was. */
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Frees an array. A request's code calls this in place of free(), so that its meter is told. */
void array_free(void *array);

static inline bool array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
	if (needed <= *capacity)
		return true;
	return array_grow(items, capacity, needed, item_size);
}

/* Makes room for `needed` items in all. Returns false when out of memory. */
#define ARRAY_RESERVE(items, capacity, needed)                                                     \
	array_reserve(&(items), &(capacity), needed, sizeof *(items))

/* Gives -1, 0 or 1, as a comparison function must. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static inline uint64_t add_saturating(uint64_t a, uint64_t b)
{
	return a + b < a ? UINT64_MAX : a + b;
}

#endif
