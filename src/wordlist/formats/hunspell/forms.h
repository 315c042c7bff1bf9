/* The forms of a stem: with one prefix, up to two suffixes, or both. libhunspell has no call that
 * lists them. */
#ifndef WORDLIST_FORMATS_HUNSPELL_FORMS_H
#define WORDLIST_FORMATS_HUNSPELL_FORMS_H

#include "affix_file.h"

struct expander {
	const struct affix_file *file;
	/* Gets each form that may stand alone, but not the stem itself. False stops the work. May
	 * be NULL. */
	bool (*take)(void *context, struct text form);
	void *context;
	/* The forms' bytes count against this, and so does trying rules that make none. */
	int64_t bytes_left;
};

/* False if `take` said so, or `bytes_left` is below 0. */
bool forms_expand(struct expander *expander, struct text stem, struct id_span flags);

#endif
