/* This parses a command line with argp, which is kept from printing and from exiting. */
#ifndef LADDER_BASE_ARGUMENTS_H
#define LADDER_BASE_ARGUMENTS_H

#include "ladder/base/error.h"

#include <argp.h>

/* Takes one flag for `input`, or describes what is wrong with it. `value` may be NULL. */
typedef bool flag_taker(void *input, int key, const char *value, struct error *error);

/* Passes each flag to `take`, and moves the other arguments to the end of `argv`, where they begin
 * at `first_word`. */
bool arguments_parse(const struct argp_option *flags, flag_taker *take, void *input, int argc,
                     char **argv, int *first_word, struct error *error);

#endif
