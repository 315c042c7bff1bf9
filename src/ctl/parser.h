/* This file reads the command line with argp, from the tables of flags, operations and keys. */
#ifndef CTL_PARSER_H
#define CTL_PARSER_H

#include "ladder/base/arguments.h"
#include "options.h"

/* Stores each flag in `options`, and points it at the words that remain. It checks each flag by
 * itself, but not whether they go together. */
bool parser_read(struct options *options, int argc, char **argv, struct error *error);

/* Returns every flag and heading in argp's form. The table is static. */
const struct argp_option *parser_table(void);

#endif
