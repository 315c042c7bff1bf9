/* This file knows which flags do not go together. */
#ifndef CTL_CONFLICTS_H
#define CTL_CONFLICTS_H

#include "options.h"

/* Checks that the flags suit each other and the operation, which must have been chosen. Returns
 * false, with the first conflict as the error, if they do not. */
bool conflicts_check(const struct options *options, struct error *error);

#endif
