/* Replies as they come. */
#include "renderers.h"

void render_rows(struct answer *answer)
{
	for (struct text row; !ferror(stdout) && answer_row(answer, &row);) {
		print_text(row);
		putchar_unlocked('\n');
	}
}

void render_keys_and_rows(struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	for (size_t i = 0; i < reply->pair_count; i++)
		printf("%s=%s%c", reply->pairs[i].key, reply->pairs[i].value,
		       i + 1 < reply->pair_count ? ' ' : '\n');
	render_rows(answer);
}
