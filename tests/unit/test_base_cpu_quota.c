/* The quota of processor time is read from the files of either version of cgroups. */
#include "../harness/harness.h"
#include "ladder/base/process.h"

#include <math.h>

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
		CASE(the_least_quota_of_either_sort_of_cgroup_counts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
