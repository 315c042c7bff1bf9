/* Some files of etc/ are built into the programs, and are found here by their path. */
#ifndef LADDER_BASE_BUILT_IN_H
#define LADDER_BASE_BUILT_IN_H

#include "ladder/base/text.h"

/* The path of every built-in file begins with this. */
#define BUILT_IN "(built in)/"

/* Returns a built-in file's contents. The data is NULL if no such file is built in. */
struct text built_in_file(const char *path);

#endif
