/* This finds a component's diameter by bounding how far each word is from any other. */
#include "diameter.h"

#include "bfs.h"

void diameter_offer_pair(struct figures *figures, uint64_t distance, word_id from, word_id to)
{
	if (distance > figures->diameter || figures->from == NO_WORD) {
		figures->diameter = distance;
		figures->from = from;
		figures->to = to;
	}
}

/* This is eccentricity bounding (Takes and Kosters, 2011). Each search bounds every word's
 * eccentricity through the triangle inequality. Searches start in turn at the rim, which raises the
 * diameter, and in the centre, which lowers the bounds, until no word could beat it. */
bool diameter_raise(struct workspace *space, struct component component, struct bounds *bounds,
                    struct figures *figures)
{
	for (uint32_t i = 0; i < component.size; i++)
		bounds[i] = (struct bounds){component.first + i, 0, component.size - 1};

	word_id origin = component.first;
	for (bool from_rim = true;; from_rim = !from_rim) {
		struct bfs bfs = bfs_start(space, (struct id_span){&origin, 1}, 0);
		if (!bfs_until(&bfs, UINT32_MAX))
			return false;
		if (!budget_spend(&space->budget, component.size))
			return false;
		const uint32_t eccentricity = bfs.distance;
		diameter_offer_pair(figures, eccentricity, origin, bfs.words[bfs.count - 1]);

		const struct bounds *rim = bounds;
		const struct bounds *centre = NULL;
		for (struct bounds *word = bounds; word < bounds + component.size; word++) {
			const uint32_t distance = bfs_distance(&bfs, word->word);
			word->at_least =
				MAX(word->at_least, MAX(distance, eccentricity - distance));
			if (eccentricity + distance < word->at_most)
				word->at_most = eccentricity + distance;
			if (word->at_most > rim->at_most)
				rim = word;
			if (word->at_least < word->at_most &&
			    (!centre || word->at_least < centre->at_least))
				centre = word;
		}
		if (rim->at_most <= figures->diameter)
			return true;
		origin = from_rim || !centre ? rim->word : centre->word;
	}
}
