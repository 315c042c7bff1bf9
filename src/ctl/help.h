/* This file prints the help of -h and of --help. */
#ifndef CTL_HELP_H
#define CTL_HELP_H

/* Prints the main flags, on one screen. */
void help_print_short(void);

/* Prints every flag. */
void help_print_whole(void);

#endif
