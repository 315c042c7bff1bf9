/* Parses a command line with argp, which then prints nothing and never exits. */
#ifndef LADDER_BASE_ARGUMENTS_H
#define LADDER_BASE_ARGUMENTS_H

#include "ladder/base/error.h"

#include <argp.h>

/* Takes one flag for `input`, or describes what is wrong with it. `value` may be NULL. */
typedef bool flag_taker(void *input, int key, const char *value, struct error *error);

/* Moves the arguments that are no flags to the end, from `first_word` on. */
bool arguments_parse(const struct argp_option *flags, flag_taker *take, void *input, int argc,
                     char **argv, int *first_word, struct error *error);

#endif
