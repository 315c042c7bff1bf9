/* Decides who gives way when memory or connections run out: whoever holds the most, by user and
 * then by process. It has no socket and no clock. */
#ifndef DAEMON_GIVING_WAY_H
#define DAEMON_GIVING_WAY_H

#include "pace.h"
#include "peer.h"

/* A holding is the memory that one connection or one slow request holds. */
struct holding {
	struct peer *process;
	bool is_work; /* It is a slow request's, and its pace stays zeroed. */
	struct pace pace;
	size_t own_bytes;
	const struct dictionary *dictionary; /* Its reply keeps this alive, unless it is NULL. */
	size_t bytes; /* These include its share of a dictionary that was replaced. */
	LIST_ENTRY(holding) siblings;
};

LIST_HEAD(holdings, holding);

/* Returns the largest holding whose client has stopped reading, or NULL. */
struct holding *giving_way_stopped(const struct holdings *holdings);

/* Returns the largest slowly read holding of whoever holds the most, or NULL. Only those who hold
 * more than the `asker` give way to it, and what it asks for is among the holdings. With a NULL
 * asker, anybody may. */
struct holding *giving_way_slow(const struct holdings *holdings, const struct peer *asker);

struct displacement {
	struct peer *process; /* It is NULL if nobody has more connections than the newcomer. */
	bool only_if_idle;
};

/* Returns who loses a connection to a newcomer that has not joined yet. */
struct displacement giving_way_connection(const struct peers *users,
                                          const struct credentials *newcomer);

#endif
