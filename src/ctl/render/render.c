#include "render.h"

#include "advice.h"
#include "ctl/answer.h"
#include "ctl/flags.h"
#include "ctl/operation.h"
#include "ctl/options.h"
#include "ctl/status.h"

#include <unistd.h>

void render(struct answer *answer)
{
	const struct options *options = answer_options(answer);
	const struct operation *operation = options->operation;
	const bool may_have_notes =
		answer_status(answer) == STATUS_ANSWERED && !(options->toggles & TOGGLE_JSON);
	if (options->toggles & TOGGLE_JSON)
		render_json(answer);
	else if (answer->reply.error)
		explain_error(answer);
	else if (options->toggles & TOGGLE_COUNT)
		render_count(answer);
	else if (operation->explain_nothing && answer_status(answer) == STATUS_NOTHING)
		operation->explain_nothing(answer);
	else if (options->toggles & TOGGLE_WORKSHEET)
		render_worksheet(answer);
	else if (operation->render_for_terminal && isatty(STDOUT_FILENO))
		operation->render_for_terminal(answer);
	else
		operation->render(answer);
	if (!may_have_notes || answer->was_cut)
		return;
	if (strcmp(operation->verb, "PUZZLE") == 0)
		note_limits_of_puzzles(answer);
	if (operation->gives_shortest && isatty(STDOUT_FILENO))
		advise_on_hidden(answer, answer->question->words[0], answer->question->words[1]);
}
