/* Heap arrays. Every function fails softly when memory runs out. */
#ifndef LADDER_BASE_ARRAY_H
#define LADDER_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/param.h> /* MIN and MAX */

enum { CACHE_LINE = 64 };

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns zeroed items, or NULL. A count of 0 still gives a pointer. */
void *array_new(size_t count, size_t item_size);

/* Like array_new, for an array that is filled completely and then read at random. */
void *array_new_dense(size_t count, size_t item_size);

/* Like array_new, for a thread's scratch, of which little may be touched. It is not metered, and is
 * released with free(). */
void *array_new_sparse(size_t count, size_t item_size);

/* Not zeroed. It starts on a cache line or, if it is large, on a huge page. */
void *array_new_aligned(size_t count, size_t item_size);

/* `items` is the address of the array's pointer. A failure leaves the array as it was. */
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* free(), which a request's code calls by this name so that its meter hears of it. */
void array_free(void *array);

#define ARRAY_RESERVE(items, capacity, needed)                                                     \
	((needed) <= (capacity) || array_grow(&(items), &(capacity), needed, sizeof *(items)))

/* -1, 0 or 1, for comparison functions. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static inline uint64_t add_saturating(uint64_t a, uint64_t b)
{
	return a + b < a ? UINT64_MAX : a + b;
}

#endif
