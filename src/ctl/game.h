/* --play: a ladder that a person climbs. */
#ifndef CTL_GAME_H
#define CTL_GAME_H

#include "connection.h"
#include "question.h"
#include "status.h"

/* The question has the two ends, or else the settings of a puzzle. Returns STATUS_ANSWERED if the
 * player solves it. */
enum status play(struct connection *connection, struct question *question);

#endif
