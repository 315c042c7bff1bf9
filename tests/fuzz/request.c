/* This takes any bytes as a client's requests. Every reply must be valid UTF-8 and have the rows
 * that it announces. */
#include "fuzz.h"
#include "ladder/command/command.h"
#include "ladder/command/line_reader.h"

static struct catalog *load(void)
{
	struct source words = {
		.path = "words",
		.contents = text_of("hot\ndot\ndog\nlot\nlog\ncog\nto\ngod\nσας\nσος\nbär\n")};
	struct source hidden = {.path = "hidden", .contents = text_of("lot\n")};
	const struct dictionary_spec specs[] = {
		{.name = "plain", .lists = {{&words, 1, 1}}},
		{.name = "all",
	         .lists = {{&words, 1, 1},
	                   [LIST_HIDDEN] = {&hidden, 1, 1},
	                   [LIST_FREQUENCY] = {&words, 1, 1}},
	         .spelling = {.strip_accents = true, .turkish = true},
	         .moves = MOVE_CHANGE | MOVE_ADD_REMOVE | MOVE_ANAGRAM},
	};
	struct error error;
	struct budget budget = budget_lasting(0, NULL);
	struct catalog *catalog =
		catalog_load(&(struct load_order){specs, .count = COUNT_OF(specs)}, &error);
	insist(catalog && catalog_build_tables(catalog, UINT64_MAX, 2, &budget));
	return catalog;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct workspace workspace;
	static struct reply reply;
	static struct buffer out;
	static struct context context = {.workspace = &workspace, .max_rows = 8};
	if (!context.catalog)
		context.catalog = load();

	struct line_reader input = {0};
	buffer_add(&input.bytes, (struct text){(const char *)data, size});
	for (struct text line; line_reader_next(&input, true, &line);) {
		workspace.budget = budget_brief(BUDGET_SLICE);

		if (command_execute(&context, line, &reply) == OUTCOME_BLANK)
			continue;
		const uint64_t rows = reply.rows;
		out.size = 0;
		insist(reply.error != ERROR_INTERNAL && reply_write(&reply, &out, SIZE_MAX));
		insist(text_count(buffer_text(&out), '\n') == rows + 1 &&
		       utf8_valid_size(buffer_text(&out)) == out.size);
	}
	buffer_free(&input.bytes);
	return 0;
}
