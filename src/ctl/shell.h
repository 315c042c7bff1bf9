/* This file writes text for the user to paste into a shell. */
#ifndef CTL_SHELL_H
#define CTL_SHELL_H

#include "ladder/base/buffer.h"

/* Appends a space and the argument, quoted if it needs that. */
void shell_add(struct buffer *line, const char *argument);

/* Appends " --name value". The value may be NULL. */
void shell_add_flag(struct buffer *line, const char *name, const char *value);

#endif
