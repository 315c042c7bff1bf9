#include "ladder/base/arguments.h"

#include "ladder/base/text.h"

struct parse {
	flag_taker *take;
	void *input;
	struct error *error;
};

static error_t on_key(int key, char *value, struct argp_state *state)
{
	const struct parse *parse = state->input;
	/* Otherwise argp adds advice that names flags which the program may not have. */
	state->err_stream = NULL;
	if (key == ARGP_KEY_ARG || key >= ARGP_KEY_END)
		return ARGP_ERR_UNKNOWN;
	if (!parse->take(parse->input, key, value, parse->error))
		return EINVAL;
	return 0;
}

/* Makes an error of the line that getopt printed, without the program's name at its start. */
static bool describe(struct text line, const char *program, struct error *error)
{
	if (text_starts(line, program))
		line = text_skip(line, strlen(program));
	if (text_starts(line, ": "))
		line = text_skip(line, strlen(": "));
	if (text_ends(line, "\n"))
		line.size--;
	return error_at(error, 0, "%.*s", (int)line.size, line.data);
}

bool arguments_parse(const struct argp_option *flags, flag_taker *take, void *input, int argc,
                     char **argv, int *first_word, struct error *error)
{
	const struct argp parser = {flags, .parser = on_key};
	struct parse parse = {take, input, error};
	/* getopt prints a bad flag to stderr as it was typed, with any escape sequence in it. So
	 * its message is caught here, and the caller prints it like any other. */
	char message[ERROR_TEXT_BYTES] = "";
	FILE *const catcher = fmemopen(message, sizeof message - 1, "w");
	FILE *const real_stderr = stderr;
	if (!catcher)
		return error_no_memory(error);
	stderr = catcher;
	const error_t failure =
		argp_parse(&parser, argc, argv, ARGP_NO_HELP | ARGP_NO_EXIT, first_word, &parse);
	stderr = real_stderr;
	fclose(catcher);
	if (failure == ENOMEM)
		return error_no_memory(error);
	if (*message != '\0')
		return describe(text_of(message), argv[0], error);
	return failure == 0;
}
