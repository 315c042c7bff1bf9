
#include "render.h"

#include <unistd.h>

void render(struct answer *answer)
{
	const struct options *options = answer_options(answer);
	const struct operation *operation = options->operation;
	if (options->toggles & TOGGLE_JSON)
		render_json(answer);
	else if (answer->reply.error)
		explain_error(answer);
	else if (options->toggles & TOGGLE_COUNT)
		puts(answer_value(answer, "count"));
	else if (operation->explain_nothing && answer_status(answer) == STATUS_NOTHING)
		operation->explain_nothing(answer);
	else if (operation->render_for_terminal && isatty(STDOUT_FILENO))
		operation->render_for_terminal(answer);
	else
		operation->render(answer);
}
