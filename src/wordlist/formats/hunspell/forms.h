/* The forms of a stem: with one prefix, up to two suffixes, or both. libhunspell has no call that
 * lists them. */
#ifndef WORDLIST_FORMATS_HUNSPELL_FORMS_H
#define WORDLIST_FORMATS_HUNSPELL_FORMS_H

#include "rule_tree.h"
#include "stems.h"

struct expander {
	struct rule_trees *trees;
	const struct stems *stems;
	size_t longest; /* forms that are sure to have more letters are not made */
	/* Gets each form that may stand alone, but not the bare stem. False stops the work. May be
	 * NULL. */
	bool (*take)(struct expander *expander, struct text form);
	void *context;
	/* The forms' bytes count against this, and so does each step that makes none. */
	int64_t work_left;
};

/* False if `take` said so, `work_left` is below 0, or memory ran out. */
bool forms_expand(struct expander *expander, const struct stem *stem);

#endif
