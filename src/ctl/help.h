/* --help, made from the tables of flags, operations and keys. */
#ifndef CTL_HELP_H
#define CTL_HELP_H

void help_print(void);

#endif
