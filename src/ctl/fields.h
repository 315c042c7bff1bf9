/* The lines of a batch, as they are typed or as a spreadsheet saves them. */
#ifndef CTL_FIELDS_H
#define CTL_FIELDS_H

#include "ladder/base/error.h"

struct fields {
	char *words[4]; /* one more than any line may have */
	size_t count;
	char *free;     /* where the next cell goes */
	size_t empties; /* cells so far */
	bool has_gap;
};

/* Cuts `line`, which a writable byte follows, into strings in place. */
bool fields_cut(struct fields *fields, char *line, size_t size, struct error *error);

#endif
