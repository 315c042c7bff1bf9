/* A budget bounds the time of a computation, even in the middle of a sort. */
#include "engine.h"

TEST(a_budget_counts_processor_time_alone)
{
	struct budget budget = budget_lasting(0.05, NULL);
	sleep_seconds(0.1);
	assert_true(budget_spend(&budget, BUDGET_SLICE));
	while (budget_spend(&budget, 1))
		continue;
	assert_true(budget.exhausted);
}

static atomic_bool cancelled;
static size_t comparisons;

static int compare_and_cancel(const void *a, const void *b, void *cancel_at)
{
	if (++comparisons == *(const size_t *)cancel_at)
		atomic_store(&cancelled, true);
	return ORDER(*(const uint32_t *)a, *(const uint32_t *)b);
}

TEST(a_long_sort_is_right_and_can_be_cancelled)
{
	static uint32_t numbers[300007];
	for (size_t cancel_at = 0; cancel_at < 4000000; cancel_at += 1900000) {
		struct budget budget = budget_lasting(0, &cancelled);
		cancelled = false;
		comparisons = 0;
		for (size_t i = 0; i < COUNT_OF(numbers); i++)
			numbers[i] = (uint32_t)(i * 7919 % COUNT_OF(numbers));
		assert_int_equal(budget_sort(&budget, numbers, COUNT_OF(numbers), sizeof *numbers,
		                             compare_and_cancel, &cancel_at),
		                 cancel_at == 0);
		assert_true(cancel_at == 0 || comparisons < cancel_at + 200000);
		for (size_t i = 0; cancel_at == 0 && i < COUNT_OF(numbers); i++)
			assert_int_equal(numbers[i], i);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_budget_counts_processor_time_alone),
		CASE(a_long_sort_is_right_and_can_be_cancelled),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
