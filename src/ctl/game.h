/* --play is a game in which a person builds a ladder, one move at a time. */
#ifndef CTL_GAME_H
#define CTL_GAME_H

#include "connection.h"
#include "question.h"
#include "status.h"

/* Plays one game. The question has the two ends, or else the settings of a puzzle. Returns
 * STATUS_ANSWERED if the player solves it. */
enum status play(struct connection *connection, struct question *question);

#endif
