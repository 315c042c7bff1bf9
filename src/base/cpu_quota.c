/* This reads the limit that cgroups put on the process's processor time. */
#include "ladder/base/array.h"
#include "ladder/base/process.h"
#include "ladder/base/text.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

uint64_t process_read_number(const char *path, size_t field)
{
	char line[128];
	FILE *file = fopen(path, "re");
	if (!file)
		return 0;
	if (!fgets(line, sizeof line, file))
		line[0] = '\0';
	struct text rest = text_of(line);
	fclose(file);
	uint64_t number;
	for (struct text token; text_token(&rest, " \n", &token); field--)
		if (field == 0 && text_to_u64(token, &number))
			return number;
	return 0;
}

static double number_in(const char *folder, const char *name, size_t field)
{
	char path[PATH_MAX + NAME_MAX];
	snprintf(path, sizeof path, "%s/%s", folder, name);
	return (double)process_read_number(path, field);
}

/* Returns one group's quota in cores. A group has the files of only one version of cgroups, so
 * those of the other version add 0. */
static double quota_in(const char *folder)
{
	const double quota =
		number_in(folder, "cpu.max", 0) + number_in(folder, "cpu.cfs_quota_us", 0);
	const double period =
		number_in(folder, "cpu.max", 1) + number_in(folder, "cpu.cfs_period_us", 0);
	return quota > 0 && period > 0 ? quota / period : (double)INFINITY;
}

/* Returns the least quota of the process's own group and of those above it. */
static double quota_above(const char *root, const char *controller, struct text group)
{
	char folder[PATH_MAX];
	double least = (double)INFINITY;
	for (size_t size = group.size + 1; size-- > 0;) {
		if (size < group.size && group.data[size] != '/')
			continue;
		snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s%.*s", root, controller,
		         (int)size, group.data);
		const double quota = quota_in(folder);
		least = MIN(least, quota);
	}
	return least;
}

/* A line of /proc/self/cgroup is "0::/group" in version 2, and "4:cpu,cpuacct:/group" in version
 * 1. */
double process_cpu_quota(const char *root)
{
	char line[PATH_MAX];
	double least = (double)INFINITY;
	snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
	FILE *file = fopen(line, "re");
	if (!file)
		return least;
	while (fgets(line, sizeof line, file)) {
		struct text group = {line, strcspn(line, "\n")};
		struct text controllers = text_of("");
		text_cut(&group, ':', &controllers);
		text_cut(&group, ':', &controllers);
		if (!text_is_among(controllers, "|cpu|cpu,cpuacct|cpuacct,cpu"))
			continue;
		const double quota = quota_above(root, controllers.size > 0 ? "/cpu" : "", group);
		least = MIN(least, quota);
	}
	fclose(file);
	return least;
}
