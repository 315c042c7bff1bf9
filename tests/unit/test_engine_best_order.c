/* These test best order and the easiest ladder, mostly against the naive model. */
#include "trial.h"

#include <stdlib.h>

static struct {
	size_t reordered, longer;
} seen;

static void expect_best_page(const char *request, const char *keys, const struct strings *rows)
{
	const struct page page = pick_page(rows->count);
	const char *body = page_text(page, rows);
	expect(format("%s order=best%s", request, page.options),
	       format("OK %zu%s%s\n%s", page.count, keys, uncommon_key(body), body));
}

static void check_best(const struct question *question, struct solution *solution)
{
	const char *keys = ladder_keys(question, solution);
	struct strings *ladders = &solution->ladders;
	expect_page(format("LADDER %s order=bytes", question->arguments), keys, ladders);
	const char *first_by_bytes = ladders->count > 0 ? ladders->items[0] : NULL;
	sort_best_first(ladders);
	if (first_by_bytes && !strstr(ladders->items[0], first_by_bytes))
		seen.reordered++;
	expect_best_page(format("LADDER %s", question->arguments), keys, ladders);

	struct strings hints = {0};
	bool is_hinted[MODEL_MAX_WORDS] = {false};
	for (size_t i = 0; solution->steps > 0 && i < ladders->count; i++) {
		const char *second = strchr(strchr(ladders->items[i], '|'), ' ') + 1;
		const size_t word = model_find(&model, (struct text){second, strcspn(second, " ")});
		if (!is_hinted[word])
			strings_add(&hints, text_at(word));
		is_hinted[word] = true;
	}
	expect_best_page(format("HINT %s", question->arguments), keys, &hints);
	expect(format("HINT %s", question->arguments),
	       ask(format("HINT %s order=best", question->arguments)));
	strings_sort(&hints);
	expect_page(format("HINT %s order=bytes", question->arguments), keys, &hints);
	free(hints.items);
}

enum { UNCOMMON = 10000 };

/* Returns the easiest ladder's cost, by the method of Bellman and Ford. */
static size_t least_cost(const struct question *question)
{
	size_t costs[MODEL_MAX_WORDS];
	for (size_t word = 0; word < MODEL_MAX_WORDS; word++)
		costs[word] = word == question->begin ? 0 : SIZE_MAX / 2;
	for (bool changed = true; changed;) {
		changed = false;
		for (size_t to = 0; to < model.count; to++) {
			const struct model_word *word = &model.words[to];
			const size_t own =
				to == question->end
					? 0
					: 1 + word->rarity + (word->common ? 0 : UNCOMMON);
			if (to != question->end && !model_passes(&model, &question->filter, to))
				continue;
			for (size_t from = 0; from < model.count; from++) {
				if (model.adjacent[from][to] && costs[from] + own < costs[to]) {
					costs[to] = costs[from] + own;
					changed = true;
				}
			}
		}
	}
	return costs[question->end];
}

static void check_easiest(const struct question *question, const struct solution *solution)
{
	const char *request = format("EASIEST %s", question->arguments);
	if (solution->steps == FAR) {
		expect(request, format("OK 0%s\n", ladder_keys(question, solution)));
		return;
	}
	const char *body = strchr(ask(request), '\n') + 1;
	const char *row = format("%.*s", (int)strcspn(body, "\n"), body);
	const size_t steps = text_count(text_of(row), ' ');
	expect(request, format("OK 1 steps=%zu%s%s\n%s\n", steps, unlisted_key(question),
	                       uncommon_key(row), row));
	size_t last = FAR;
	for (struct text rest = text_of(row), text; text_cut(&rest, ' ', &text);) {
		const size_t word = model_find(&model, text);
		const bool fits =
			rest.size == 0
				? word == question->end
				: last == FAR || model_passes(&model, &question->filter, word);
		check(fits && (last == FAR ? word == question->begin : model.adjacent[last][word]),
		      request, row, "a ladder");
		last = word;
	}
	const struct ladder_cost cost = cost_of_row(row);
	check(cost.uncommon * UNCOMMON + cost.rarity + cost.words == least_cost(question), request,
	      row, "the least cost");
	if (steps > solution->steps)
		seen.longer++;
}

static void check_questions(void)
{
	for (size_t i = 0; i < 6; i++) {
		const struct question question = pick_question();
		struct solution solution = {.steps = FAR};
		if (question.end_allowed)
			model_solve(&model, &question.filter, question.begin, question.end,
			            &solution);
		check_easiest(&question, &solution);
		check_best(&question, &solution);
		solution_free(&solution);
	}
}

TEST(best_and_easiest_agree_with_a_naive_model)
{
	for (uint64_t seed = 1; seed <= 1200; seed++) {
		trial_open(seed);
		trial_both_ways(check_questions);
		trial_close();
	}
	assert_true(seen.reordered > 300);
	assert_true(seen.longer > 100);
}

TEST(any_page_of_best_order_is_reached_by_counting)
{
	scratch_file("words", doubling_words(6, SIZE_MAX));
	scratch_file("familiar", "baaaaa\n");
	engine_open(&engine, "{words: words, frequency: familiar}");
	assert_contains(engine_ask(&engine, "LADDER aaaaaa zzzzzz order=best limit=1"),
	                "\naaaaaa baaaaa bbaaaa bbabaa ");
	assert_starts(
		engine_ask(&engine,
	                   "LADDER aaaaaa zzzzzz order=best limit=2 offset=9000000000000000000"),
		"OK 2 ");
	assert_starts(
		engine_ask(&engine,
	                   "LADDER aaaaaa zzzzzz order=best limit=2 offset=18446744073709551615"),
		"ERR too-many ");
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(best_and_easiest_agree_with_a_naive_model),
		CASE(any_page_of_best_order_is_reached_by_counting),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
