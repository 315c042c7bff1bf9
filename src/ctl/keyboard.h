/* This file feeds keys to libedit, and restores the terminal before a signal stops or ends the
 * game. libedit's own handlers would send each signal on to the whole process group. */
#ifndef CTL_KEYBOARD_H
#define CTL_KEYBOARD_H

#include <histedit.h>
#include <stdbool.h>

/* Makes the editor read its keys from here. Call it once. If it fails, the editor must not be
 * used. */
bool keyboard_attach(EditLine *editor);

/* Reads a line, and returns what el_gets does. */
const char *keyboard_read_line(EditLine *editor);

#endif
