/* Finds where a table's data begins, below its titles and header. */
#ifndef WORDLIST_TABLE_HEADER_H
#define WORDLIST_TABLE_HEADER_H

#include "columns.h"

#define NO_HEADER SIZE_MAX

struct heading {
	size_t header_row; /* or NO_HEADER */
	size_t first_row;  /* of data */
	bool is_doubtful;  /* that row may just as well be a header */
};

/* `columns` describes the whole table. `name` is a header that the user asked for, or NULL. */
struct heading heading_find(const struct table *table, const struct columns *columns,
                            const struct spelling *spelling, const char *name);

#endif
