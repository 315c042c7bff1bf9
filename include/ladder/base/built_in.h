/* The files of etc/ that are built into the programs. */
#ifndef LADDER_BASE_BUILT_IN_H
#define LADDER_BASE_BUILT_IN_H

#include "ladder/base/text.h"

/* Their folder. */
#define BUILT_IN "(built in)/"

/* The data is NULL for any other path. */
struct text built_in_file(const char *path);

#endif
