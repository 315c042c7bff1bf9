/* --play: a game, a line at a time. */
#ifndef CTL_PLAY_H
#define CTL_PLAY_H

#include "connection.h"

/* The request has the two ends, or else the settings of a puzzle. */
enum status play(struct connection *connection, struct request *request);

#endif
