/* This groups items by their keys.
 *
 * Each item writes its index in its key's slot. Most find it still there, and are done. One that
 * was overwritten joins the group of the slot's holder, or tries again with the others that were.
 * Each pass is kept free of branches on the keys, so that its cache misses overlap. A plain hash
 * table makes a load 1.7 times as long. */
#include "build.h"

enum { SLOTS_PER_KEY = 16, MAX_SLOTS = 1 << 19 };

/* Past the size of the cache, more rounds are cheaper than more slots. */
static size_t slots_for(size_t count)
{
	if (count > MAX_SLOTS)
		return count;
	return MIN(count * SLOTS_PER_KEY, MAX_SLOTS);
}

bool equal_keys_reserve(struct equal_keys *room, size_t longest_run)
{
	*room = (struct equal_keys){
		.keys = array_new_dense(longest_run, sizeof *room->keys),
		.slots = array_new_dense(slots_for(longest_run), sizeof *room->slots),
		.collisions = array_new_dense(longest_run, sizeof *room->collisions),
		.ties = array_new_dense(longest_run, sizeof *room->ties),
		.leaders = array_new_dense(longest_run, sizeof *room->leaders),
		.chains = array_new_dense(longest_run, sizeof *room->chains),
	};
	return room->keys && room->slots && room->collisions && room->ties && room->leaders &&
	       room->chains;
}

void equal_keys_free(struct equal_keys *room)
{
	array_free(room->keys);
	array_free(room->slots);
	array_free(room->collisions);
	array_free(room->ties);
	array_free(room->leaders);
	array_free(room->chains);
}

static inline uint32_t *slot_for(const struct equal_keys *room, uint32_t item, size_t slot_count)
{
	return &room->slots[(uint64_t)room->keys[item] * slot_count >> 32];
}

/* Puts items in their slots: all of them if `is_first`, or else those of the last collisions.
 * Returns the number of new collisions. Unrolling saves 1% of a load's instructions. */
static inline size_t fill_slots(struct equal_keys room, bool is_first, size_t count)
{
	const size_t slot_count = slots_for(count);
#pragma GCC unroll 4
	for (size_t i = 0; i < count; i++) {
		const uint32_t item = is_first ? (uint32_t)i : room.collisions[i].item;
		*slot_for(&room, item, slot_count) = item;
	}
	size_t lost = 0;
#pragma GCC unroll 4
	for (size_t i = 0; i < count; i++) {
		const uint32_t item = is_first ? (uint32_t)i : room.collisions[i].item;
		const uint32_t holder = *slot_for(&room, item, slot_count);
		room.collisions[lost] = (struct collision){item, holder};
		lost += holder != item;
	}
	return lost;
}

/* Moves the collisions between equal keys to `ties`, and returns how many they are. */
static size_t take_ties(struct equal_keys room, size_t count)
{
	size_t ties = 0;
	for (size_t i = 0; i < count; i++) {
		const struct collision collision = room.collisions[i];
		room.collisions[i - ties] = room.ties[ties] = collision;
		ties += room.keys[collision.item] == room.keys[collision.holder];
	}
	return ties;
}

/* Adds a leader's chain to the links. It takes the chain apart as it goes, which leaves `chains`
 * zeroed for the next run. */
static void add_chain(const struct equal_keys *room, word_id first, uint32_t leader,
                      struct links *links)
{
	const uint32_t second = room->chains[leader] - 1;
	if (room->chains[second] == 0) {
		links_add_pair(links, first + leader, first + second);
		room->chains[leader] = 0;
		return;
	}
	struct id_list *groups = &links->groups;
	const size_t head = groups->count++;
	for (uint32_t link = leader + 1; link != 0;) {
		const uint32_t member = link - 1;
		groups->ids[groups->count++] = first + member;
		link = room->chains[member];
		room->chains[member] = 0;
	}
	groups->ids[head] = (uint32_t)(groups->count - head - 1);
}

bool equal_keys_link(const struct equal_keys *room, const struct keyed_run *run,
                     struct links *links)
{
	size_t leaders = 0;
	size_t lost = fill_slots(*room, true, run->count);
	if (!id_list_reserve(&links->pairs, 2 * lost))
		return false;
	if (!id_list_reserve(&links->groups, 2 * lost))
		return false;
	for (; lost > 0; lost = fill_slots(*room, false, lost)) {
		const size_t ties = take_ties(*room, lost);
		lost -= ties;
		for (const struct collision *tie = room->ties; tie < room->ties + ties; tie++) {
			if (!run->belong_together(run, tie->item, tie->holder)) {
				room->collisions[lost++] = *tie;
				continue;
			}
			room->leaders[leaders] = tie->holder;
			leaders += room->chains[tie->holder] == 0;
			room->chains[tie->item] = room->chains[tie->holder];
			room->chains[tie->holder] = tie->item + 1;
		}
	}
	for (size_t i = 0; i < leaders; i++)
		add_chain(room, run->first, room->leaders[i], links);
	return true;
}
