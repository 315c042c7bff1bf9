/* Counts in 64 bits, and again with GMP where those overflow. Only its mpn functions are used, on
 * our own memory: the others abort when it runs out. */
#include "count.h"

#include <gmp.h>
#include <stdlib.h>

static uint64_t add_saturating(uint64_t a, uint64_t b)
{
	return a + b < a ? UINT64_MAX : a + b;
}

/* Destroys `number`. */
static bool write_decimal(mp_limb_t *number, mp_size_t limbs, struct buffer *out)
{
	const size_t most_digits = (size_t)limbs * GMP_NUMB_BITS / 3 + 1;
	buffer_clear(out);
	if (!buffer_reserve(out, most_digits))
		return false;
	size_t first = most_digits;
	for (;;) {
		while (limbs > 0 && number[limbs - 1] == 0)
			limbs--;
		if (limbs == 0)
			break;
		out->data[--first] = (char)('0' + mpn_divrem_1(number, 0, number, limbs, 10));
	}
	out->size = most_digits;
	buffer_drop(out, first);
	return true;
}

/* For a number of at least 2^64. */
static uint64_t beyond_64_bits(const mp_limb_t *number, size_t limbs)
{
	const size_t low_limbs = 64 / GMP_NUMB_BITS;
	uint64_t low = 0;
	for (size_t i = 0; i < low_limbs; i++)
		low |= (uint64_t)number[i] << (i * GMP_NUMB_BITS);
	for (size_t i = low_limbs; i < limbs; i++)
		if (number[i] != (i == low_limbs))
			return UINT64_MAX;
	return low;
}

static bool count_exactly(struct routes *routes, struct effort *effort)
{
	/* A ladder picks one stop of each level, which bounds the count. And links reach only the
	 * next level, so a ring of two levels' numbers is enough. */
	size_t bits = 0;
	size_t widest = 1;
	for (size_t i = 1, width = 1; i < routes->stop_count; i++) {
		width = routes->stops[i].step == routes->stops[i - 1].step ? width + 1 : 1;
		bits += width > 1 && ((width - 1) & (width - 2)) == 0;
		widest = width > widest ? width : widest;
	}
	const size_t limbs = bits / GMP_NUMB_BITS + 2;
	const size_t ring = 2 * widest;
	if (!effort_spend(effort, (uint64_t)limbs * (routes->links.count + bits)))
		return false;
	mp_limb_t *numbers = array_new(ring, limbs * sizeof *numbers);
	if (!numbers)
		return false;

	numbers[(routes->stop_count - 1) % ring * limbs] = 1;
	for (size_t stop = routes->stop_count - 1; stop-- > 0;) {
		mp_limb_t *sum = numbers + stop % ring * limbs;
		const struct id_span next = routes_next(routes, stop);
		mpn_zero(sum, (mp_size_t)limbs);
		for (size_t i = 0; i < next.count; i++)
			mpn_add_n(sum, sum, numbers + next.ids[i] % ring * limbs, (mp_size_t)limbs);
	}
	routes->count_beyond_64_bits = beyond_64_bits(numbers, limbs);
	const bool ok = write_decimal(numbers, (mp_size_t)limbs, &routes->count_digits);
	free(numbers);
	return ok;
}

bool count_ladders(struct routes *routes, struct effort *effort)
{
	if (routes->stop_count == 0)
		return true;
	struct stop *const stops = routes->stops;
	for (size_t stop = routes->stop_count - 1; stop-- > 0;) {
		const struct id_span next = routes_next(routes, stop);
		uint64_t last = next.count - 1;
		for (size_t i = 0; i < next.count; i++)
			last = add_saturating(last, stops[next.ids[i]].last_ladder);
		stops[stop].last_ladder = last;
	}
	return stops[0].last_ladder < UINT64_MAX || count_exactly(routes, effort);
}

void routes_write_count(const struct routes *routes, struct buffer *out)
{
	if (routes->stop_count > 0 && routes->stops[0].last_ladder == UINT64_MAX)
		buffer_add(out, buffer_text(&routes->count_digits));
	else
		buffer_add_number(out, routes_count_after(routes, 0));
}

uint64_t routes_count_after(const struct routes *routes, uint64_t offset)
{
	if (routes->stop_count == 0 || offset > routes->stops[0].last_ladder)
		return 0;
	const uint64_t last = routes->stops[0].last_ladder;
	const uint64_t within_64_bits = add_saturating(last - offset, 1);
	return last < UINT64_MAX ? within_64_bits
	                         : add_saturating(within_64_bits, routes->count_beyond_64_bits);
}
