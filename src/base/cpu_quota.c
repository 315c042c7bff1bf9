#include "ladder/base/array.h"
#include "ladder/base/process.h"
#include "ladder/base/text.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Leaves 0 for what is missing, and for "max". */
static void read_numbers(const char *folder, const char *name, double numbers[2])
{
	char path[PATH_MAX + NAME_MAX];
	char line[64] = "";
	snprintf(path, sizeof path, "%s/%s", folder, name);
	FILE *file = fopen(path, "re");
	char *end = file ? fgets(line, sizeof line, file) : NULL;
	numbers[0] = end ? strtod(line, &end) : 0;
	numbers[1] = end ? strtod(end, NULL) : 0;
	if (file)
		fclose(file);
}

static double quota_in(const char *folder)
{
	double quota[2];
	double period[2];
	read_numbers(folder, "cpu.max", quota);
	if (quota[0] > 0 && quota[1] > 0)
		return quota[0] / quota[1];
	read_numbers(folder, "cpu.cfs_quota_us", quota);
	read_numbers(folder, "cpu.cfs_period_us", period);
	return quota[0] > 0 && period[0] > 0 ? quota[0] / period[0] : (double)INFINITY;
}

/* The least on the way up from the process's own group. */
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

/* A line is "0::/group" in version 2, and "4:cpu,cpuacct:/group" in version 1. */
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
