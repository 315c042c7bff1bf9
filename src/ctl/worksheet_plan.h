/* This file decides what --worksheet asks for. render/worksheet.c prints the answers. */
#ifndef CTL_WORKSHEET_PLAN_H
#define CTL_WORKSHEET_PLAN_H

#include "operation.h"
#include "options.h"

/* Returns true if the operation's answers can go on a worksheet. */
bool worksheet_suits(const struct operation *operation);

/* Chooses the operation and its settings. A worksheet is made of the user's pairs where there are
 * any, and otherwise of puzzles. An operation that does not suit one is left for conflicts_check to
 * refuse. Fails if --offset is not a number. */
bool worksheet_plan(struct options *options, struct error *error);

#endif
