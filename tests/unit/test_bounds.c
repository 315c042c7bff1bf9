/* What keeps the time of a computation or a lookup bounded. */
#include "engine.h"
#include "ladder/base/process.h"

#include <math.h>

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

TEST(no_list_can_crowd_the_word_set)
{
	struct word_set set = {0};
	for (uint64_t number = 0; set.count < 20000; number++) {
		const struct text word = {(const char *)&number, sizeof number};
		if (text_hash(word, 0) >> 58 == 0)
			assert_int_not_equal(word_set_add(&set, word), NO_WORD);
	}
	size_t in_first_half = 0;
	for (size_t slot = 0; slot < set.slot_count / 2; slot++)
		in_first_half += set.slots[slot] != 0;
	assert_in_range(in_first_half, 9000, 11000);
	word_set_free(&set);
}

TEST(a_name_is_found_without_reading_the_others)
{
	struct source words = {.path = format("words"), .contents = text_of(EXAMPLE_WORDS)};
	struct dictionary_spec specs[50];
	struct error error;
	for (size_t i = 0; i < COUNT_OF(specs); i++)
		specs[i] = (struct dictionary_spec){.name = format("d%zu", i),
		                                    .lists = {{&words, 1, 1}}};
	struct catalog *catalog =
		catalog_load(&(struct load_order){specs, .count = COUNT_OF(specs)}, &error);
	for (size_t i = 0; i < COUNT_OF(specs); i++)
		catalog->dictionaries[i]->name[0] = '\0';
	assert_ptr_equal(catalog_find(catalog, text_of("d49")), catalog->dictionaries[49]);
	assert_null(catalog_find(catalog, text_of("d50")));
	catalog_release(catalog);
}

TEST(a_page_of_distances_holds_only_its_own_rows)
{
	struct engine engine;
	engine_open(&engine, "{words: " ENGLISH_PATH "}");
	assert_int_equal(engine_execute(&engine, "DISTANCES cold"), OUTCOME_REPLY);
	const size_t whole = reply_bytes(&engine.reply);
	engine_close(&engine);

	engine_open(&engine, "{words: " ENGLISH_PATH "}");
	assert_int_equal(engine_execute(&engine, "DISTANCES cold offset=100 limit=3"),
	                 OUTCOME_REPLY);
	assert_true(reply_bytes(&engine.reply) < whole / 4);
	engine_close(&engine);
}

TEST(the_least_quota_of_either_sort_of_cgroup_counts)
{
	const char *root = scratch_path("");
	assert_true(isinf(process_cpu_quota(root)));
	assert_result(shell("cd %s; mkdir -p proc/self sys/fs/cgroup/a/b sys/fs/cgroup/cpu", root),
	              0, "");
	scratch_file("proc/self/cgroup", "4:cpuset:/a\n3:cpu,cpuacct:/docker/x\n0::/a/b\n");
	scratch_file("sys/fs/cgroup/a/b/cpu.max", "max 100000\n");
	scratch_file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
	scratch_file("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
	assert_true(isinf(process_cpu_quota(root)));
	scratch_file("sys/fs/cgroup/a/cpu.max", "150000 100000\n");
	assert_true(process_cpu_quota(root) == 1.5);
	scratch_file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "25000\n");
	assert_true(process_cpu_quota(root) == 0.25);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_budget_counts_processor_time_alone),
		CASE(a_long_sort_is_right_and_can_be_cancelled),
		CASE(no_list_can_crowd_the_word_set),
		CASE(a_name_is_found_without_reading_the_others),
		CASE(a_page_of_distances_holds_only_its_own_rows),
		CASE(the_least_quota_of_either_sort_of_cgroup_counts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
