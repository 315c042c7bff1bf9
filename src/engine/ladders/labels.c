/* This keeps the labels of one search from misleading the next. */
#include "gradient.h"

void labels_renew(struct workspace *space)
{
	space->label_base = (uint8_t)(space->label_base + 2 * LABELS_PER_SIDE);
	if (space->label_base > 0)
		return;
	memset(space->labels, 0, space->labelled_end);
	space->labelled_end = 0;
	space->label_base = 2 * LABELS_PER_SIDE;
}

void labels_cover(struct workspace *space, struct id_span words)
{
	word_id last = 0;
	for (size_t i = 0; i < words.count; i++)
		last = MAX(last, words.ids[i]);
	const struct component component = graph_component_of(space->graph, last);
	if (words.count > 0 && component.first + component.size > space->labelled_end)
		space->labelled_end = component.first + component.size;
}
