#include "ladder/base/built_in.h"

#include "ladder/base/array.h"

static const struct {
	const char *path;
	const char *contents;
} shipped[] = {
#include "shipped.h"
};

struct text built_in_file(const char *path)
{
	for (size_t i = 0; i < COUNT_OF(shipped); i++)
		if (strcmp(shipped[i].path, path) == 0)
			return text_of(shipped[i].contents);
	return (struct text){0};
}
