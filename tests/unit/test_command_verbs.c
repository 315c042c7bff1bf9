/* These test every verb against the naive model, on random lists, by search and again with
 * tables. */
#include "model_calendar.h"

#include <stdlib.h>

enum { LISTS = 2000, QUERIES = 5 };

static struct {
	size_t long_ladders, puzzles, hard_puzzles, vetoed_puzzles, two_kinds, plural_ends,
		lists_with_cliques;
	size_t banned_words, banned_ends, second_tries;
} seen;

static void check_ladders(void)
{
	const struct question question = pick_question();
	const char *request = question.arguments;
	struct solution solution = {.steps = FAR};
	if (question.end_allowed)
		model_solve(&model, &question.filter, question.begin, question.end, &solution);
	const char *header = ladder_keys(&question, &solution);
	struct buffer uncommon = {0};
	for (size_t i = 0; i < solution.uncommon.count; i++)
		buffer_printf(&uncommon, "%s%s", i == 0 ? " uncommon=" : ",",
		              solution.uncommon.items[i]);

	expect_page(format("LADDER %s", request), header, &solution.ladders);
	expect_page(format("GRAPH %s", request), format("%s%s", header, keep_string(&uncommon)),
	            &solution.moves);

	if (solution.steps >= 4 && solution.ladders.count > 1)
		seen.long_ladders++;
	solution_free(&solution);
}

static const char *listing(const struct model_word *word)
{
	if (!word->listed)
		return "no";
	return word->common && !word->hidden ? "yes common=yes" : "yes common=no";
}

static void check_reach(void)
{
	const size_t origin = pick(model.count);
	const struct filter filter = {.only_common = pick(3) == 0};
	size_t distances[MODEL_MAX_WORDS];
	struct strings near = {0};
	struct strings all = {0};
	model_distances(&model, &filter, origin, distances);
	for (size_t word = 0; word < model.count; word++) {
		if (distances[word] == FAR ||
		    (word != origin && !model_passes(&model, &filter, word)))
			continue;
		strings_add(&all, format("%03zu|%s %zu", distances[word], text_at(word),
		                         distances[word]));
		if (distances[word] == 1)
			strings_add(&near, text_at(word));
	}
	strings_sort(&near);
	strings_sort(&all);
	const char *arguments =
		format("%s%s", text_at(origin), filter.only_common ? " only=common" : "");
	size_t hidden = 0;
	for (size_t word = 0; word < model.listed_count; word++)
		if (model.adjacent[origin][word] && model.words[word].hidden &&
		    (model.words[word].common || !filter.only_common))
			hidden++;
	expect_page(format("NEIGHBOURS %s", arguments),
	            format(" count=%zu listed=%s%s", near.count, listing(&model.words[origin]),
	                   hidden > 0 ? format(" hidden=%zu", hidden) : ""),
	            &near);
	if (model.is_respelled)
		assert_string_equal(
			engine_ask(&engine, format("DISTANCES %s", model_respell(text_at(origin)))),
			ask(format("DISTANCES %s", text_at(origin))));
	expect_page(format("DISTANCES %s", arguments), format(" count=%zu", all.count), &all);
	free(near.items);
	free(all.items);
}

static const char *distance_keys(size_t first, size_t last, size_t goal)
{
	bool hides = false;
	for (size_t word = 0; word < model.listed_count; word++)
		hides |= model.words[word].hidden;
	struct buffer keys = {0};
	for (size_t shown = 0; model.words[goal].listed && shown <= hides; shown++) {
		size_t distances[MODEL_MAX_WORDS];
		model_distances(&model, &(struct filter){.allow_hidden = !shown}, goal, distances);
		if (distances[first] != FAR)
			buffer_printf(&keys, " %spar=%zu", shown ? "shown-" : "", distances[first]);
		if (distances[last] != FAR)
			buffer_printf(&keys, " %sleft=%zu", shown ? "shown-" : "", distances[last]);
	}
	return keep_string(&keys);
}

static void check_attempt(void)
{
	const size_t first = pick(model.count);
	const size_t steps = pick(4);
	size_t last = first;
	const char *fault = NULL;
	struct buffer request = {0};
	buffer_printf(&request, "CHECK %s", text_at(first));
	for (size_t step = 1; step <= steps; step++) {
		size_t next = pick(model.count);
		for (size_t tries = pick(40); tries > 0 && !model.adjacent[last][next]; tries--)
			next = pick(model.count);
		if (!fault && !(model.adjacent[last][next] && model.words[next].listed))
			fault = format("OK 0 valid=no at=%zu word=%s reason=%s\n", step + 1,
			               text_at(next),
			               model.adjacent[last][next] ? "not-listed" : "not-a-move");
		buffer_printf(&request, ",%s", text_at(next));
		last = next;
	}
	const size_t goal = pick(2) ? last : pick(model.count);
	if (goal != last)
		buffer_printf(&request, " to=%s", text_at(goal));

	expect(keep_string(&request), fault ? fault
	                                    : format("OK 0 valid=yes steps=%zu%s\n", steps,
	                                             distance_keys(first, last, goal)));
}

/* These are the distances over all listed words. */
static size_t apart[MODEL_MAX_WORDS][MODEL_MAX_WORDS];

/* Checks one line of INFO. A length of 0 stands for all. */
static void check_figures(const char *line, size_t length)
{
	size_t words = 0, edges = 0, components = 0, isolated = 0, largest = 0, diameter = 0;
	bool hidden_at_rim = false;
	for (size_t a = 0; a < model.listed_count; a++) {
		if (length != 0 && model.words[a].length != length)
			continue;
		size_t size = 0;
		bool is_first = true;
		for (size_t b = 0; b < model.listed_count; b++) {
			if (apart[a][b] == FAR)
				continue;
			size++;
			if (b < a && apart[a][b] == 1)
				edges++;
			if (b < a)
				is_first = false;
			if (apart[a][b] > diameter)
				hidden_at_rim = false;
			diameter = MAX(diameter, apart[a][b]);
			if (apart[a][b] == diameter && model.words[a].hidden)
				hidden_at_rim = true;
		}
		words++;
		if (is_first)
			components++;
		if (size == 1)
			isolated++;
		largest = MAX(largest, size);
	}
	const char *figures =
		format(" edges=%zu components=%zu isolated=%zu largest=%zu diameter=%zu", edges,
	               components, isolated, largest, diameter);
	check(strstr(line, figures) && reply_number(line, "words") == words, "INFO", line, figures);

	struct text rest = text_of(strstr(line, figures) + strlen(figures));
	struct text pair[4];
	size_t count = 0;
	while (count < COUNT_OF(pair) && text_token(&rest, " =", &pair[count]))
		count++;
	check(count == 4 && text_is(pair[0], "from")
	              ? apart[model_find(&model, pair[1])][model_find(&model, pair[3])] == diameter
	              : hidden_at_rim,
	      "INFO", line, "a farthest pair");
}

static void check_info(void)
{
	char *rest = format("%s", ask("INFO"));
	assert_int_equal(reply_number(rest, "everyday"), model.everyday);
	check_figures(strsep(&rest, "\n"), 0);
	for (size_t length = 1; length <= MODEL_MAX_LETTERS && !model.add_remove; length++) {
		bool exists = false;
		for (size_t word = 0; word < model.listed_count; word++)
			if (model.words[word].length == length)
				exists = true;
		if (exists) {
			assert_starts(rest, format("length=%zu ", length));
			check_figures(strsep(&rest, "\n"), length);
		}
	}
	assert_string_equal(rest, "");
}

struct wanted_puzzles {
	size_t steps, length, from, to; /* An end that is FAR may be any word. */
	bool unique;
	size_t max_rarity, detour; /* A value of FAR sets no limit. */
	size_t avoided[3], avoided_count;
};

static bool is_fair_word(size_t word)
{
	return model_passes(&model, &(struct filter){.only_common = true}, word);
}

static bool is_unique(size_t a, size_t b)
{
	size_t on_the_way = 0;
	for (size_t word = 0; word < model.listed_count; word++)
		if (apart[a][word] + apart[word][b] == apart[a][b])
			on_the_way++;
	return on_the_way == apart[a][b] + 1;
}

static bool makes_detour(const struct wanted_puzzles *spec, size_t a, size_t b)
{
	size_t differences = 0;
	for (size_t i = 0; i < model.words[a].length; i++)
		if (model.words[a].letters[i] != model.words[b].letters[i])
			differences++;
	return spec->detour == FAR || (model.words[a].length == model.words[b].length &&
	                               apart[a][b] >= differences + spec->detour);
}

static bool is_banned(const struct wanted_puzzles *spec, size_t word)
{
	for (size_t i = 0; i < spec->avoided_count; i++)
		if (spec->avoided[i] == word)
			return true;
	return model.words[word].banned;
}

static bool is_allowed(const struct wanted_puzzles *spec, size_t word)
{
	const bool is_fixed = word == spec->from || word == spec->to;
	if (model.words[word].banned && !is_fixed)
		seen.banned_words++;
	return is_fair_word(word) && model.words[word].rarity <= spec->max_rarity &&
	       (is_fixed || !is_banned(spec, word));
}

/* Flags each wanted puzzle, in the orders in which it may come, and returns their number. */
static size_t list_puzzles(const struct wanted_puzzles *spec, bool wanted[][MODEL_MAX_WORDS])
{
	size_t count = 0;
	struct filter allowed = {0};
	for (size_t word = 0; word < model.listed_count; word++)
		allowed.avoided[word] = !is_allowed(spec, word);
	for (size_t a = 0; a < model.listed_count; a++) {
		size_t fair[MODEL_MAX_WORDS];
		model_distances(&model, &allowed, a, fair);
		for (size_t b = 0; b < model.listed_count; b++) {
			wanted[a][b] =
				is_allowed(spec, a) && is_allowed(spec, b) &&
				makes_detour(spec, a, b) && apart[a][b] == spec->steps &&
				fair[b] == spec->steps &&
				(spec->length == 0 || model.words[a].length == spec->length) &&
				(spec->from == FAR || spec->from == a) &&
				(spec->to == FAR || spec->to == b) &&
				(!spec->unique || is_unique(a, b));
			if (wanted[a][b] && !(b < a && wanted[b][a]))
				count++;
		}
	}
	return count;
}

static const char *reason_for_none(const struct wanted_puzzles *spec)
{
	const size_t ends[] = {spec->from, spec->to};
	const char *reason = "no-puzzle";
	for (size_t i = 0; i < 2; i++) {
		if (ends[i] != FAR && !model.words[ends[i]].listed)
			return "not-listed";
		if (ends[i] != FAR && !is_fair_word(ends[i]))
			reason = "not-common";
	}
	return reason;
}

static const char *options_for(const struct wanted_puzzles *spec)
{
	const char *avoid = "";
	for (size_t i = 0; i < spec->avoided_count; i++)
		avoid = format("%s%s%s", avoid, i == 0 ? " avoid=" : ",",
		               text_at(spec->avoided[i]));
	return format("%s%s%s%s%s%s%s", avoid,
	              spec->length ? format(" length=%zu", spec->length) : "",
	              spec->from != FAR ? format(" from=%s", text_at(spec->from)) : "",
	              spec->to != FAR ? format(" to=%s", text_at(spec->to)) : "",
	              spec->unique ? " unique=yes" : "",
	              spec->max_rarity != FAR ? format(" max-rarity=%zu", spec->max_rarity) : "",
	              spec->detour != FAR ? format(" detour=%zu", spec->detour) : "");
}

/* Returns the most steps that a wanted puzzle has, or 0 if there is no puzzle at all. */
static size_t most_steps(struct wanted_puzzles spec, bool wanted[][MODEL_MAX_WORDS])
{
	spec.steps = 0;
	for (size_t a = 0; a < model.listed_count; a++)
		for (size_t b = 0; b < a; b++)
			if (apart[a][b] != FAR)
				spec.steps = MAX(spec.steps, apart[a][b]);
	while (spec.steps > 0 && list_puzzles(&spec, wanted) == 0)
		spec.steps--;
	return spec.steps;
}

/* An open request must get the nearest to 5 steps, the fewer first, and then to 4 letters, the more
 * first. */
static void check_usual_steps(struct wanted_puzzles spec, bool wanted[][MODEL_MAX_WORDS])
{
	static const size_t steps[] = {5, 4, 6, 3, 7, 2, 8, 1};
	static const size_t lengths[MODEL_MAX_LETTERS] = {4, 5, 3, 2, 1};
	if (pick(10) > 0 || (spec.from != FAR && spec.to != FAR))
		return;
	const char *request = format("PUZZLE seed=x%s", options_for(&spec));
	const bool is_open = spec.length == 0 && spec.from == FAR && spec.to == FAR;
	for (size_t i = 0; i < COUNT_OF(steps) * COUNT_OF(lengths);
	     i += is_open ? 1 : COUNT_OF(lengths)) {
		spec.steps = steps[i / COUNT_OF(lengths)];
		if (is_open)
			spec.length = lengths[i % COUNT_OF(lengths)];
		if (list_puzzles(&spec, wanted) > 0) {
			expect(request, ask(format("PUZZLE seed=x steps=%zu%s", spec.steps,
			                           options_for(&spec))));
			return;
		}
	}
}

static bool is_plural(size_t word)
{
	for (size_t other = 0; other < model.listed_count; other++)
		if (strcmp(format("%ss", text_at(other)), text_at(word)) == 0)
			return true;
	return false;
}

/* Returns the best solution of words up to this rarity, or NULL. */
static const char *best_solution(const struct wanted_puzzles *spec, size_t first, size_t last,
                                 size_t max_rarity)
{
	struct filter filter = {.only_common = true};
	struct solution solution;
	for (size_t word = 0; word < model.listed_count; word++)
		filter.avoided[word] =
			model.words[word].rarity > max_rarity || is_banned(spec, word);
	model_solve(&model, &filter, first, last, &solution);
	sort_best_first(&solution.ladders);
	const char *best =
		solution.steps == spec->steps ? strchr(solution.ladders.items[0], '|') + 1 : NULL;
	solution_free(&solution);
	return best;
}

/* Checks that a row is the best solution, and returns whether it is an everyday puzzle. */
static bool check_solution(const struct wanted_puzzles *spec, const char *request, const char *row,
                           size_t first, size_t last)
{
	const size_t everyday = spec->max_rarity != FAR ? spec->max_rarity : model.everyday;
	const char *best = best_solution(spec, first, last, everyday);
	for (size_t i = 0, end = first; best && i < 2; i++, end = last) {
		if (end == spec->from || end == spec->to)
			continue;
		if (is_plural(end))
			seen.plural_ends++;
		if (is_plural(end) || model.words[end].rarity > everyday)
			best = NULL;
	}
	const char *expected = best ? best : best_solution(spec, first, last, spec->max_rarity);
	check(strcmp(row, expected) == 0, request, row, expected);
	return best != NULL;
}

static void check_order(const struct wanted_puzzles *spec, struct model_calendar *calendar,
                        const char *request, const struct strings *rows)
{
	uint64_t seed = spec->steps << 8 | spec->length << 1 | spec->unique;
	if (spec->max_rarity != FAR)
		seed += ((uint64_t)spec->max_rarity + 1) << 40;
	if (spec->detour != FAR)
		seed += ((uint64_t)spec->detour + 1) << 48;
	calendar->seed = text_hash(text_of("x"), seed);
	calendar->steps = spec->steps;
	calendar->count = rows->count;
	calendar->fixes_first = spec->from != FAR;
	calendar->fixes_last = spec->to != FAR;
	for (size_t day = 0, tries; day < rows->count; day++) {
		const size_t choice = model_calendar_choice(calendar, day, &tries);
		check(choice == day, request, rows->items[day], rows->items[choice]);
		if (tries > 1)
			seen.second_tries++;
	}
}

/* Returns the rows of the first days, asked a few at a time. Later requests go on from those. */
static const char *ask_in_pieces(const char *request, size_t days)
{
	struct buffer rows = {0};
	for (size_t day = 0, limit; day < days; day += limit) {
		limit = 1 + pick(6);
		const char *reply = ask(format("%s offset=%zu limit=%zu", request, day, limit));
		buffer_add_string(&rows, strchr(reply, '\n') + 1);
	}
	return keep_string(&rows);
}

static void check_puzzles(size_t avoided_count)
{
	static struct model_calendar calendar;
	static bool wanted[MODEL_MAX_WORDS][MODEL_MAX_WORDS];
	struct wanted_puzzles spec = {1 + pick(4),
	                              pick(3) ? 0 : 1 + pick(4),
	                              pick(4) ? FAR : pick(model.count),
	                              pick(4) ? FAR : pick(model.count),
	                              pick(3) == 0,
	                              pick(3) ? FAR : pick(6),
	                              pick(2) ? FAR : pick(3),
	                              .avoided_count = avoided_count};
	for (size_t i = 0; i < spec.avoided_count; i++)
		spec.avoided[i] = i == 1 && spec.from != FAR ? spec.from : pick(model.count);
	const bool wants_most = pick(4) == 0;
	if (wants_most)
		spec.steps = most_steps(spec, wanted);
	const char *request =
		format("PUZZLE seed=x steps=%s%s", wants_most ? "max" : format("%zu", spec.steps),
	               options_for(&spec));
	const size_t count = spec.steps > 0 ? list_puzzles(&spec, wanted) : 0;
	const char *in_pieces = ask_in_pieces(request, MIN(count, MODEL_MAX_DAYS));
	const char *reply = ask(format("%s limit=100000", request));
	check(text_starts(text_of(strchr(reply, '\n') + 1), in_pieces), request, in_pieces, reply);
	check(text_starts(text_of(reply), spec.steps > 0
	                                          ? format("OK %zu steps=%zu ", count, spec.steps)
	                                          : "OK 0 "),
	      request, reply, format("%zu puzzles of %zu steps", count, spec.steps));

	char *rest = format("%s", reply);
	const char *header = strchr(strsep(&rest, "\n") + strlen("OK "), ' ');
	struct strings rows = {0};
	bool was_everyday = true;
	for (size_t i = 0; i < count; i++) {
		strings_add(&rows, strsep(&rest, "\n"));
		struct text row = text_of(rows.items[i]);
		struct model_puzzle *puzzle = &calendar.puzzles[i % MODEL_MAX_DAYS];
		size_t *path = puzzle->words;
		size_t size = 0;
		for (struct text word; text_cut(&row, ' ', &word); size++) {
			path[size] = model_find(&model, word);
			check(is_allowed(&spec, path[size]) &&
			              (size == 0 || model.adjacent[path[size - 1]][path[size]]),
			      request, rows.items[i], "a fair ladder");
		}
		const size_t last = path[spec.steps];
		check(size == spec.steps + 1 && wanted[path[0]][last], request, rows.items[i],
		      "a new, fitting pair");
		wanted[path[0]][last] = wanted[last][path[0]] = false;
		if (i % (1 + count / MODEL_MAX_DAYS) != 0)
			continue;
		const bool is_everyday =
			check_solution(&spec, request, rows.items[i], path[0], last);
		check(was_everyday || !is_everyday, request, rows.items[i],
		      "the everyday puzzles first");
		if (i > 0 && was_everyday != is_everyday)
			seen.two_kinds++;
		was_everyday = puzzle->is_everyday = is_everyday;
		seen.banned_ends += model.words[path[0]].banned || model.words[last].banned;
	}
	if (count < MODEL_MAX_DAYS)
		check_order(&spec, &calendar, request, &rows);
	if (count == 0) {
		check(strstr(header, format(" reason=%s", reason_for_none(&spec))), request, reply,
		      reason_for_none(&spec));
	} else {
		const size_t day = pick(count);
		/* The second time, the answer comes from the memo. */
		for (size_t time = 0; time < 2; time++)
			expect(format("%s offset=%zu", request, day),
			       format("OK 1%s\n%s\n", header, rows.items[day]));
	}
	const char *empty_page = ask(format("%s limit=0", request));
	check(!strstr(empty_page, " reason=") == (count > 0), request, empty_page,
	      "a reason only for no puzzles");
	check_usual_steps(spec, wanted);
	seen.puzzles += count;
	if (spec.avoided_count > 0)
		seen.vetoed_puzzles += count;
	if (spec.max_rarity != FAR && spec.detour != FAR)
		seen.hard_puzzles += count;
	free(rows.items);
}

static void check_queries(void)
{
	for (size_t i = 0; i < QUERIES; i++)
		check_ladders();
	check_reach();
	check_attempt();
}

TEST(every_verb_agrees_with_a_naive_model)
{
	for (uint64_t seed = 1; seed <= LISTS; seed++) {
		trial_open(seed);
		if (engine.catalog->dictionaries[0]->graph->clique_count > 0)
			seen.lists_with_cliques++;
		trial_both_ways(check_queries);

		for (size_t word = 0; word < model.listed_count; word++)
			model_distances(&model, &(struct filter){.allow_hidden = true}, word,
			                apart[word]);
		check_info();
		check_puzzles(0);
		if (seed % 3 == 0)
			check_puzzles(1 + pick(3));
		trial_close();
	}
	/* The lists must be rich enough for the agreement to mean something. */
	assert_true(seen.long_ladders > 200);
	assert_true(seen.puzzles > 10000);
	assert_in_range(seen.vetoed_puzzles, 3000, SIZE_MAX);
	assert_true(seen.hard_puzzles > 200);
	assert_in_range(seen.two_kinds, 50, SIZE_MAX);
	assert_in_range(seen.plural_ends, 50, SIZE_MAX);
	assert_in_range(seen.banned_words, 500, SIZE_MAX);
	assert_in_range(seen.banned_ends, 3, SIZE_MAX);
	assert_in_range(seen.second_tries, 1000, SIZE_MAX);
	assert_true(seen.lists_with_cliques > 20);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(every_verb_agrees_with_a_naive_model),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
