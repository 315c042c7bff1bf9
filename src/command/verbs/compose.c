/* COMPOSE lists ladders made to order, which need not be shortest. */
#include "ladder/engine/compose.h"
#include "command/call.h"
#include "command/ends.h"
#include "command/pairs.h"
#include "command/verb.h"
#include "ladder/base/utf8.h"

enum { DEFAULT_LIMIT = 20 };

/* Returns the steps that the request asks for, or 0 if it leaves them open. */
static size_t steps_ordered(const struct option_values *options)
{
	return option_given(options, OPTION_PATTERN)
	               ? option_items(options, OPTION_PATTERN) + 1
	               : (size_t)option_number(options, OPTION_EXACT_STEPS, 0);
}

static bool check_options(const struct option_values *options, struct error *error)
{
	const size_t steps = steps_ordered(options);
	if (steps == 0 && !option_given(options, OPTION_VIA))
		return error_set(error, ERROR_BAD_REQUEST,
		                 "COMPOSE needs steps=, via= or pattern=");
	if (steps > COMPOSE_MAX_STEPS)
		return error_set(error, ERROR_BAD_REQUEST, "pattern has at most %d entries",
		                 COMPOSE_MAX_STEPS - 1);
	if (option_number(options, OPTION_EXACT_STEPS, steps) != steps)
		return error_set(error, ERROR_BAD_REQUEST,
		                 "pattern has an entry for each word between the ends, so this one "
		                 "makes %zu steps",
		                 steps);
	if (option_items(options, OPTION_VIA) > COMPOSE_MAX_VIA)
		return error_set(error, ERROR_BAD_REQUEST, "via takes at most %d words",
		                 COMPOSE_MAX_VIA);
	return true;
}

/* Appends one entry of the pattern and a comma, with the letters between its question marks made
 * canonical. */
static bool read_pattern(const struct call *call, struct text raw, struct buffer *out)
{
	const size_t start = out->size;
	size_t count = text_count(raw, '?');
	for (struct text rest = raw; rest.size > 0 && !text_is(raw, "*");) {
		const struct text run = text_head(rest, text_find(rest, '?'));
		if (run.size == 0) {
			buffer_add_byte(out, '?');
			rest = text_skip(rest, 1);
			continue;
		}
		struct word storage;
		struct word_ref word;
		struct letters letters;
		if (!call_word(call, run, &storage, &word))
			return false;
		letters_split(&letters, word.text, moves_finals(call->graph->moves));
		count += letters.count;
		buffer_add(out, letters_range(&letters, 0, letters.count));
		rest = text_skip(rest, run.size);
	}
	if (count > WORD_MAX_LETTERS || out->size - start > WORD_MAX_BYTES)
		return call_refuse_long_word(call);
	buffer_add_byte(out, ',');
	return !out->failed;
}

static bool read_patterns(const struct call *call, struct buffer *bytes, struct text *patterns)
{
	for (struct text rest = option_text(call->options, OPTION_PATTERN), raw;
	     text_cut(&rest, ',', &raw);)
		if (!read_pattern(call, raw, bytes))
			return false;
	for (struct text rest = buffer_text(bytes); text_cut(&rest, ',', patterns);)
		patterns++;
	return true;
}

static bool refuse_via(const struct call *call, struct text word, const char *fault)
{
	return error_set(call->error, ERROR_BAD_REQUEST, "via has \"%s\"%s",
	                 excerpt_of(word).string, fault);
}

/* Reads via=, and refuses a word that is an end, a repeat or to be avoided. Words are compared by
 * their text, since they need not be listed. */
static bool read_via(const struct call *call, const struct query *query, word_id *ids)
{
	struct word storage[COMPOSE_MAX_VIA];
	struct text words[COMPOSE_MAX_VIA];
	struct word_ref word;
	size_t count = 0;
	for (struct text rest = option_text(call->options, OPTION_VIA), raw;
	     text_cut(&rest, ',', &raw); ids[count++] = word.id) {
		if (!call_word(call, raw, &storage[count], &word))
			return false;
		words[count] = word.text;
		if (text_equal(word.text, query->begin.text) ||
		    text_equal(word.text, query->end.text))
			return refuse_via(call, word.text, ", which is an end");
		for (size_t i = 0; i < count; i++)
			if (text_equal(word.text, words[i]))
				return refuse_via(call, word.text, " twice");
	}
	for (struct text rest = option_text(call->options, OPTION_AVOID), raw;
	     count > 0 && text_cut(&rest, ',', &raw);) {
		struct word avoided;
		if (!call_word(call, raw, &avoided, &word))
			return false;
		for (size_t i = 0; i < count; i++)
			if (text_equal(word.text, words[i]))
				return refuse_via(call, word.text, ", which is also to be avoided");
	}
	return true;
}

static bool find_page(const struct call *call, const struct compose_spec *spec,
                      struct composition *page)
{
	const uint64_t limit = option_number(call->options, OPTION_LIMIT, DEFAULT_LIMIT);
	const uint64_t max_rows = call->context->max_rows;
	if (!compose_page(page, call->space, spec, call_offset(call), MIN(limit, max_rows)))
		return false;
	if (limit > max_rows && page->has_more)
		return call_refuse_page(call);
	call->rows->width = page->steps > 0 ? page->steps - 1 : 0;
	call->reply->rows = page->rows;
	return true;
}

static bool run_compose(const struct call *call)
{
	struct rows *rows = call->rows;
	struct text patterns[COMPOSE_MAX_STEPS];
	word_id via[COMPOSE_MAX_VIA] = {0};
	if (!ends_read(call))
		return false;
	if (!read_via(call, &rows->query, via))
		return false;
	if (!read_patterns(call, &rows->text, patterns))
		return false;
	const struct compose_spec spec = {
		.query = &rows->query,
		.steps = steps_ordered(call->options),
		.via = {via, option_items(call->options, OPTION_VIA)},
		.patterns = option_given(call->options, OPTION_PATTERN) ? patterns : NULL,
		.best_first = option_is(call->options, OPTION_ORDER, "best"),
	};
	const char *obstacle = ends_obstacle(call);
	for (size_t i = 0; i < spec.via.count && !obstacle; i++)
		if (via[i] == NO_WORD)
			obstacle = "via-not-listed";
	struct composition page = {.between = &rows->ids};
	if (!obstacle && !find_page(call, &spec, &page))
		return false;

	struct buffer *header = &call->reply->header;
	if (page.steps > 0)
		pair_number(header, "steps", page.steps);
	else
		pair_text(header, "reason", text_of(obstacle ? obstacle : "no-fit"));
	pair_boolean(header, "more", page.has_more);
	ends_write_unlisted(call);
	return ends_name_uncommon(call);
}

const struct command command_compose = {
	.verb = "COMPOSE",
	.usage = ENDS_USAGE " [steps=N] [via=w,w] [pattern=p,p]" ORDER_USAGE PAGING_USAGE,
	.summary = "ladders made to order, which need not be shortest",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTION(ORDER) | OPTIONS_PAGING | OPTION(EXACT_STEPS) |
                   OPTION(VIA) | OPTION(PATTERN),
	.check_options = check_options,
	.cursor = &between_cursor,
	.run = run_compose,
};
