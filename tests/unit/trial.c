/* This asks the engine random questions, and compares its replies with the model's. */
#include "trial.h"

#include <stdlib.h>

struct model model;
struct engine engine;
static uint64_t list_seed;

void trial_open(uint64_t seed)
{
	list_seed = seed;
	engine_open(&engine, model_make(&model, seed));
}

void trial_close(void)
{
	engine_close(&engine);
	support_clean_up();
}

void trial_both_ways(void (*checks)(void))
{
	const uint64_t same_queries = model.random;
	checks();
	engine_build_tables(&engine);
	model.random = same_queries;
	checks();
}

size_t pick(size_t bound)
{
	return random_below(&model.random, bound);
}

const char *text_at(size_t word)
{
	return model.words[word].text;
}

void check(bool holds, const char *request, const char *reply, const char *expected)
{
	if (!holds)
		fail_msg("list %ju: %s\ngot:\n%.400s\nexpected:\n%.400s", (uintmax_t)list_seed,
		         request, reply, expected);
}

const char *ask(const char *request)
{
	const char *reply = engine_ask(&engine, request);
	struct text rest = text_of(reply);
	for (struct text token; text_token(&rest, " =,\n", &token);)
		for (size_t word = 0; word < model.listed_count; word++)
			if (model.words[word].hidden && text_is(token, text_at(word)))
				check(strstr(request, text_at(word)), request, reply,
				      "no hidden word");
	return reply;
}

void expect(const char *request, const char *expected)
{
	const char *reply = ask(request);
	check(strcmp(reply, expected) == 0, request, reply, expected);
}

struct page pick_page(size_t rows)
{
	if (pick(3) > 0)
		return (struct page){0, rows, ""};
	const size_t offset = pick(rows + 2);
	const size_t limit = pick(rows + 2);
	const size_t left = offset < rows ? rows - offset : 0;
	return (struct page){offset, limit < left ? limit : left,
	                     format(" offset=%zu limit=%zu", offset, limit)};
}

const char *page_text(struct page page, const struct strings *rows)
{
	struct buffer body = {0};
	for (size_t i = 0; i < page.count; i++) {
		const char *row = rows->items[page.offset + i];
		buffer_printf(&body, "%s\n", strchr(row, '|') ? strchr(row, '|') + 1 : row);
	}
	return keep_string(&body);
}

void expect_page(const char *request, const char *header, const struct strings *rows)
{
	const struct page page = pick_page(rows->count);
	expect(format("%s%s", request, page.options),
	       format("OK %zu%s\n%s", page.count, header, page_text(page, rows)));
}

struct question pick_question(void)
{
	struct question question = {pick(model.count), pick(model.count),
	                            .filter.only_common = pick(5) == 0};
	const bool any_end = pick(3) > 0;
	struct buffer arguments = {0};
	buffer_printf(&arguments, "%s %s%s%s", text_at(question.begin), text_at(question.end),
	              any_end ? " end=any" : "", question.filter.only_common ? " only=common" : "");
	for (size_t i = 0, count = pick(4) == 0 ? 1 + pick(3) : 0; i < count; i++) {
		const size_t word = pick(model.count);
		question.filter.avoided[word] = true;
		buffer_printf(&arguments, "%s%s", i == 0 ? " avoid=" : ",", text_at(word));
	}
	question.end_allowed = any_end || model.words[question.end].listed;
	question.arguments = keep_string(&arguments);
	return question;
}

struct ladder_cost cost_of_row(const char *row)
{
	struct ladder_cost cost = {0};
	struct text rest = text_of(row);
	struct text text;
	for (text_cut(&rest, ' ', &text); text_cut(&rest, ' ', &text) && rest.size > 0;
	     cost.words++) {
		const struct model_word *word = &model.words[model_find(&model, text)];
		cost.uncommon += !word->common;
		cost.rarity += word->rarity;
	}
	return cost;
}

void sort_best_first(struct strings *rows)
{
	for (size_t i = 0; i < rows->count; i++) {
		const struct ladder_cost cost = cost_of_row(rows->items[i]);
		rows->items[i] =
			format("%03zu %04zu|%s", cost.uncommon, cost.rarity, rows->items[i]);
	}
	strings_sort(rows);
}

const char *unlisted_key(const struct question *question)
{
	const struct model_word *first = &model.words[question->begin];
	const struct model_word *last = &model.words[question->end];
	if (last->listed || last == first)
		return first->listed ? "" : format(" unlisted=%s", first->text);
	return first->listed ? format(" unlisted=%s", last->text)
	                     : format(" unlisted=%s,%s", first->text, last->text);
}

static size_t count_reached(size_t origin)
{
	size_t distances[MODEL_MAX_WORDS];
	size_t count = 0;
	model_distances(&model, &(struct filter){.allow_hidden = true}, origin, distances);
	for (size_t word = 0; word < model.listed_count; word++)
		if (word != origin && distances[word] != FAR)
			count++;
	return count;
}

const char *ladder_keys(const struct question *question, const struct solution *solution)
{
	const char *unlisted = unlisted_key(question);
	if (solution->steps != FAR)
		return format(" steps=%zu count=%zu%s", solution->steps, solution->ladders.count,
		              unlisted);
	if (model.words[question->begin].length != model.words[question->end].length &&
	    !model.add_remove)
		return format(" count=0 reason=different-lengths%s", unlisted);
	if (!question->end_allowed)
		return format(" count=0 reason=end-not-listed%s", unlisted);
	return format(" count=0 reason=not-connected%s begin-reaches=%zu end-reaches=%zu", unlisted,
	              count_reached(question->begin), count_reached(question->end));
}

const char *uncommon_key(const char *rows)
{
	struct strings names = {0};
	struct text rest = text_of(rows);
	struct text row;
	for (size_t i = 0; i < 100 && text_cut(&rest, '\n', &row); i++) {
		for (struct text text; text_cut(&row, ' ', &text);) {
			const struct model_word *word = &model.words[model_find(&model, text)];
			if (word->listed && !word->common)
				strings_add(&names, word->text);
		}
	}
	strings_sort(&names);
	struct buffer key = {0};
	for (size_t i = 0; i < names.count; i++)
		buffer_printf(&key, "%s%s", i == 0 ? " uncommon=" : ",", names.items[i]);
	free(names.items);
	return keep_string(&key);
}
