#include "giving_way.h"

/* Clients that fall behind together are judged together: nobody is chosen until one of them has
 * been behind for this many seconds. Otherwise the first would go, however little it holds. */
static const double grace = 0.5;

struct holding *giving_way_stopped(const struct holdings *holdings)
{
	struct holding *chosen = NULL;
	struct holding *holding;
	bool is_due = false;
	LIST_FOREACH (holding, holdings, siblings) {
		const double stopped_for = pace_stopped_for(&holding->pace);
		if (stopped_for >= grace)
			is_due = true;
		if (stopped_for >= 0 && (!chosen || holding->bytes > chosen->bytes))
			chosen = holding;
	}
	return is_due ? chosen : NULL;
}

static void add_up_by_peer(const struct holdings *holdings)
{
	const struct holding *holding;
	LIST_FOREACH (holding, holdings, siblings)
		holding->process->bytes = holding->process->user->bytes = 0;
	LIST_FOREACH (holding, holdings, siblings) {
		holding->process->bytes += holding->bytes;
		holding->process->user->bytes += holding->bytes;
	}
}

static bool holds_more(const struct peer *process, const struct peer *other)
{
	if (process->user != other->user)
		return process->user->bytes > other->user->bytes;
	return process->bytes > other->bytes;
}

static bool goes_before(const struct holding *holding, const struct holding *other)
{
	if (holding->process != other->process)
		return holds_more(holding->process, other->process);
	return holding->bytes > other->bytes;
}

struct holding *giving_way_slow(const struct holdings *holdings, const struct peer *asker)
{
	struct holding *chosen = NULL;
	struct holding *holding;
	bool is_due = false;
	add_up_by_peer(holdings);
	LIST_FOREACH (holding, holdings, siblings) {
		const double slow_for = pace_slow_for(&holding->pace);
		if (slow_for < 0 || (asker && !holds_more(holding->process, asker)))
			continue;
		if (slow_for >= grace)
			is_due = true;
		if (!chosen || goes_before(holding, chosen))
			chosen = holding;
	}
	return is_due ? chosen : NULL;
}

/* Of equals it takes the oldest, since the newest may have a request on its way. */
static struct peer *with_most_connections(const struct peers *peers)
{
	struct peer *most = LIST_FIRST(peers);
	struct peer *peer;
	LIST_FOREACH (peer, peers, siblings)
		if (peer->connections >= most->connections)
			most = peer;
	return most;
}

/* Returns by how many connections `most` is ahead of the newcomer's own peer, which may be NULL. */
static size_t lead_over(const struct peer *most, const struct peer *own)
{
	return most->connections - (own ? own->connections : 0);
}

/* Whoever is only one ahead keeps a busy connection, or two clients would end each other's work
 * in turn. */
struct displacement giving_way_connection(const struct peers *users,
                                          const struct credentials *newcomer)
{
	const struct peer *own_user = peer_find(users, newcomer->user);
	const struct peer *user = with_most_connections(users);
	if (!user)
		return (struct displacement){0};
	const size_t user_lead = lead_over(user, own_user);
	if (user_lead > 1)
		return (struct displacement){with_most_connections(&user->processes), false};

	struct peer *sibling = own_user ? with_most_connections(&own_user->processes) : NULL;
	const size_t process_lead =
		sibling ? lead_over(sibling, peer_find(&own_user->processes, newcomer->process))
			: 0;
	if (process_lead > 1)
		return (struct displacement){sibling, false};
	if (user_lead == 1)
		return (struct displacement){with_most_connections(&user->processes), true};
	return (struct displacement){process_lead == 1 ? sibling : NULL, true};
}
