/* Fills in the settings that the user left open. */
#ifndef CTL_DEFAULTS_H
#define CTL_DEFAULTS_H

#include "connection.h"

/* How many rows to ask for. */
void defaults_choose_limit(const struct options *options, struct question *question);

void defaults_choose_order(const struct options *options, struct question *question);

/* The steps and length of a puzzle, by asking which of a few good choices the dictionary has. */
enum status defaults_choose_puzzle(struct connection *connection, struct question *question);

/* For a game: everyday words and a detour, as far as the dictionary and the user's flags allow. */
void defaults_choose_dials(struct connection *connection, struct question *question);

#endif
