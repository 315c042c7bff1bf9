/* Which words are one move apart. No two words are linked twice. */
#ifndef ENGINE_INDEX_LINKS_H
#define ENGINE_INDEX_LINKS_H

#include "ladder/base/ids.h"

struct links {
	struct id_list pairs;  /* two words after two words; most links are these */
	struct id_list groups; /* of mutual neighbours, each as its size and then its members */
};

/* Into room that is there. */
static inline void links_add_pair(struct links *links, word_id a, word_id b)
{
	links->pairs.ids[links->pairs.count++] = a;
	links->pairs.ids[links->pairs.count++] = b;
}

/* Takes the next group off `rest`. */
static inline bool groups_next(struct id_span *rest, struct id_span *group)
{
	if (rest->count == 0)
		return false;
	*group = (struct id_span){rest->ids + 1, rest->ids[0]};
	rest->ids += 1 + group->count;
	rest->count -= 1 + group->count;
	return true;
}

#endif
