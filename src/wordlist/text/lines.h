/* Gives the lines of a list that say something. */
#ifndef WORDLIST_TEXT_LINES_H
#define WORDLIST_TEXT_LINES_H

#include "scan.h"

struct lines {
	struct text rest;
	size_t number; /* This is the number of the line that was returned last. */
};

/* These two take a trimmed line. A rule such as "-----" counts as blank. */
bool line_is_blank(struct text line);
bool line_is_comment(struct text line);

/* Returns whether the line is drawn and not written: "-----", "----+----" or "|:-|--:|". */
bool line_is_rule(struct text line);

/* Returns whether the line counts the rows as a database does: "(12 rows)" or "12 rows
 * selected.". */
bool line_is_footer(struct text line);

/* Returns whether the line is one of Anki's, such as "#separator:tab" or "#tags column:3". */
bool line_is_directive(struct text line);

/* Removes a comment that follows a blank. */
struct text line_without_comment(struct text line);

/* Takes the next line, trimmed, that is no blank, rule or comment. Returns false at the end. */
bool lines_next(struct lines *lines, struct text *line);

/* Returns the very next line, trimmed, whatever it is. */
struct text lines_peek(struct lines lines);

#endif
