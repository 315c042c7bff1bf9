/* Replies as the user asked to see them. */
#ifndef CTL_RENDER_RENDER_H
#define CTL_RENDER_RENDER_H

#include "ctl/connection.h"

struct answer {
	const struct options *options;
	const struct operation *operation;
	const struct question *question;
	struct ladder_reply reply;
	struct ladder_client *client; /* where the rows come from */
	bool was_cut;                 /* a row could not be read; errno says why */
};

/* Returns the next row, or false at the end. */
bool answer_row(struct answer *answer, struct text *row);

/* A header value, or "" if it is absent. */
const char *answer_value(const struct answer *answer, const char *key);

enum status answer_status(const struct answer *answer);

/* Chooses among the forms below. */
void render(struct answer *answer);

void render_json(struct answer *answer);
void render_dot(struct answer *answer);
void render_for_terminal(struct answer *answer);
void render_plain(struct answer *answer);

void print_text(struct text text);

/* Splits "key=value". */
static inline struct text pair_key(struct text *pair)
{
	struct text key = *pair;
	text_cut(pair, '=', &key);
	return key;
}

#endif
