#include "worksheet_plan.h"

#include "flags.h"
#include "question.h"

static bool is_puzzle(const struct operation *operation)
{
	return operation->flag && strcmp(operation->flag, "puzzle") == 0;
}

bool worksheet_suits(const struct operation *operation)
{
	return !operation->flag || is_puzzle(operation);
}

bool worksheet_plan(struct options *options, struct error *error)
{
	struct question *question = &options->question;
	const char *offset = question_get(question, "offset");
	if (offset && !text_to_u64(text_of(offset), &options->numbered_before))
		return error_at(error, 0, "--offset takes a number, not \"%s\"", offset);
	if (!worksheet_suits(options->operation))
		return true;
	options->operation = operation_for_settings(question);
	if (options->word_count < 2 && !(options->toggles & TOGGLE_BATCH)) {
		while (!is_puzzle(options->operation))
			options->operation++;
		return true;
	}
	question_set(question, "offset", NULL);
	question_set(question, "limit", "1");
	if (!question_get(question, "order"))
		question_set(question, "order", "best");
	return true;
}
