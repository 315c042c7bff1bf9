/* This counts a DAG's ladders in 64 bits, and again with GMP where those overflow. Only its mpn
 * functions are used, on our own memory: the others abort when it runs out. */
#include "gradient.h"

#include <gmp.h>

/* Writes `number` in decimal, and destroys it. It divides out as many digits at a time as any limb
 * can hold. */
static bool write_decimal(mp_limb_t *number, size_t limbs, struct buffer *out,
                          struct budget *budget)
{
	enum { DIGITS = 9, DIVISOR = 1000000000 };
	const size_t most_digits = limbs * GMP_NUMB_BITS / 3 + DIGITS;
	buffer_clear(out);
	if (!buffer_reserve(out, most_digits))
		return false;
	size_t first = most_digits;
	for (;;) {
		while (limbs > 0 && number[limbs - 1] == 0)
			limbs--;
		if (limbs == 0)
			break;
		if (!budget_spend(budget, limbs + DIGITS))
			return false;
		mp_limb_t digits = mpn_divrem_1(number, 0, number, (mp_size_t)limbs, DIVISOR);
		for (size_t i = 0; i < DIGITS; i++, digits /= 10)
			out->data[--first] = (char)('0' + digits % 10);
	}
	while (out->data[first] == '0')
		first++;
	out->size = most_digits;
	buffer_drop(out, first);
	return true;
}

/* Returns the number less 2^64, saturated. The number must be at least 2^64. */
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

static bool is_power_of_two(size_t number)
{
	return number > 0 && (number & (number - 1)) == 0;
}

static bool count_exactly(struct ladder_dag *dag, struct budget *budget)
{
	/* A ladder picks one node of each level, which bounds the count. And edges reach only the
	 * next level, so a ring of two levels' numbers is enough. */
	size_t bits = 0;
	size_t widest = 1;
	for (size_t i = 1, width = 1; i < dag->node_count; i++) {
		if (dag->nodes[i].step != dag->nodes[i - 1].step) {
			width = 1;
			continue;
		}
		if (is_power_of_two(width))
			bits++;
		width++;
		widest = MAX(widest, width);
	}
	const size_t limbs = bits / GMP_NUMB_BITS + 2;
	const size_t ring = 2 * widest;

	mp_limb_t *numbers = array_new(ring, limbs * sizeof *numbers);
	if (!numbers)
		return false;

	numbers[(dag->node_count - 1) % ring * limbs] = 1;
	bool ok = true;
	for (size_t node = dag->node_count - 1; ok && node-- > 0;) {
		mp_limb_t *sum = numbers + node % ring * limbs;
		const struct id_span next = dag_next(dag, node);
		mpn_zero(sum, (mp_size_t)limbs);
		for (size_t i = 0; ok && i < next.count; i++) {
			mpn_add_n(sum, sum, numbers + next.ids[i] % ring * limbs, (mp_size_t)limbs);
			ok = budget_spend(budget, limbs);
		}
	}
	dag->count_beyond_64_bits = beyond_64_bits(numbers, limbs);
	if (ok)
		ok = write_decimal(numbers, limbs, &dag->count_digits, budget);
	array_free(numbers);
	return ok;
}

bool count_ladders(struct ladder_dag *dag, struct budget *budget)
{
	if (dag->node_count == 0)
		return true;
	struct dag_node *const nodes = dag->nodes;
	const uint32_t *const edges = dag->edges.ids;
	size_t edge = dag->edges.count;
	for (struct dag_node *node = &nodes[dag->node_count - 1]; node > nodes;) {
		node--;
		uint64_t last = nodes[edges[--edge]].last_ladder;
		while (edge > node->first_edge)
			last = add_saturating(add_saturating(last, 1),
			                      nodes[edges[--edge]].last_ladder);
		node->last_ladder = last;
	}
	if (nodes[0].last_ladder < UINT64_MAX)
		return true;
	return count_exactly(dag, budget);
}

void dag_write_count(const struct ladder_dag *dag, struct buffer *out)
{
	if (dag->node_count > 0 && dag->nodes[0].last_ladder == UINT64_MAX)
		buffer_add(out, buffer_text(&dag->count_digits));
	else
		buffer_add_number(out, dag_count_after(dag, 0));
}

uint64_t dag_count_after(const struct ladder_dag *dag, uint64_t offset)
{
	if (dag->node_count == 0 || offset > dag->nodes[0].last_ladder)
		return 0;
	const uint64_t last = dag->nodes[0].last_ladder;
	const uint64_t within_64_bits = add_saturating(last - offset, 1);
	return last < UINT64_MAX ? within_64_bits
	                         : add_saturating(within_64_bits, dag->count_beyond_64_bits);
}
