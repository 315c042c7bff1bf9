/* A game whose ends are chosen. */
#ifndef CTL_GAME_H
#define CTL_GAME_H

#include "connection.h"

/* `ends` is a LADDER request. Returns STATUS_ANSWERED if the player solves it. */
enum status game_run(struct connection *connection, const struct request *ends);

#endif
