/* Every verb against the naive model, on random lists, by search and again with tables. */
#include "engine.h"
#include "model.h"

#include <stdlib.h>

enum { LISTS = 2000, QUERIES = 5 };

static struct model model;
static struct engine engine;
static uint64_t list_seed;
static struct {
	size_t long_ladders, puzzles, lists_with_cliques;
} seen;

static size_t pick(size_t bound)
{
	return random_below(&model.random, bound);
}

static const char *text_at(size_t word)
{
	return model.words[word].text;
}

static void check(bool holds, const char *request, const char *reply, const char *expected)
{
	if (!holds)
		fail_msg("list %ju: %s\ngot:\n%.400s\nexpected:\n%.400s", (uintmax_t)list_seed,
		         request, reply, expected);
}

/* Asks, and checks that no hidden word comes back that was not sent. */
static const char *ask(const char *request)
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

static void expect(const char *request, const char *expected)
{
	const char *reply = ask(request);
	check(strcmp(reply, expected) == 0, request, reply, expected);
}

static void expect_page(const char *request, const char *header, const struct strings *rows)
{
	const bool paged = pick(3) == 0;
	const size_t offset = paged ? pick(rows->count + 2) : 0;
	const size_t limit = paged ? pick(rows->count + 2) : rows->count;
	struct buffer body = {0};
	size_t count = 0;
	for (; count < limit && offset + count < rows->count; count++) {
		const char *row = rows->items[offset + count];
		buffer_printf(&body, "%s\n", strchr(row, '|') ? strchr(row, '|') + 1 : row);
	}
	expect(paged ? format("%s offset=%zu limit=%zu", request, offset, limit) : request,
	       format("OK %zu%s\n%s", count, header, keep_string(&body)));
}

static const char *ladder_header(size_t begin, size_t end, bool end_allowed,
                                 const struct solution *solution)
{
	const struct model_word *first = &model.words[begin];
	const struct model_word *last = &model.words[end];
	struct buffer header = {0};
	if (solution->steps != FAR)
		buffer_printf(&header, " steps=%zu count=%zu", solution->steps,
		              solution->ladders.count);
	else if (first->length != last->length && !model.add_remove)
		buffer_add_string(&header, " count=0 reason=different-lengths");
	else
		buffer_printf(&header, " count=0 reason=%s",
		              end_allowed ? "not-connected" : "end-not-listed");
	if (!first->listed)
		buffer_printf(&header, " unlisted=%s", first->text);
	if (!last->listed && end != begin)
		buffer_printf(&header, "%s%s", first->listed ? " unlisted=" : ",", last->text);
	return keep_string(&header);
}

static void check_ladders(void)
{
	const size_t begin = pick(model.count);
	const size_t end = pick(model.count);
	const bool any_end = pick(3) > 0;
	struct filter filter = {.only_common = pick(5) == 0};
	struct buffer arguments = {0};
	buffer_printf(&arguments, "%s %s%s%s", text_at(begin), text_at(end),
	              any_end ? " end=any" : "", filter.only_common ? " only=common" : "");
	for (size_t i = 0, count = pick(4) == 0 ? 1 + pick(3) : 0; i < count; i++) {
		const size_t word = pick(model.count);
		filter.avoided[word] = true;
		buffer_printf(&arguments, "%s%s", i == 0 ? " avoid=" : ",", text_at(word));
	}
	const char *request = keep_string(&arguments);

	struct solution solution = {.steps = FAR};
	const bool end_allowed = any_end || model.words[end].listed;
	if (end_allowed)
		model_solve(&model, &filter, begin, end, &solution);
	const char *header = ladder_header(begin, end, end_allowed, &solution);
	struct buffer uncommon = {0};
	for (size_t i = 0; i < solution.uncommon.count; i++)
		buffer_printf(&uncommon, "%s%s", i == 0 ? " uncommon=" : ",",
		              solution.uncommon.items[i]);

	expect_page(format("LADDER %s", request), header, &solution.ladders);
	expect_page(format("GRAPH %s", request), format("%s%s", header, keep_string(&uncommon)),
	            &solution.moves);
	expect_page(format("HINT %s", request), header, &solution.hints);
	seen.long_ladders += solution.steps >= 4 && solution.ladders.count > 1;
	solution_free(&solution);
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
	expect_page(format("NEIGHBOURS %s", arguments),
	            format(" count=%zu listed=%s", near.count,
	                   model.words[origin].listed ? "yes" : "no"),
	            &near);
	expect_page(format("DISTANCES %s", arguments), format(" count=%zu", all.count), &all);
	free(near.items);
	free(all.items);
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

	size_t distances[MODEL_MAX_WORDS];
	model_distances(&model, &(struct filter){.allow_hidden = true}, goal, distances);
	const bool listed = model.words[goal].listed;
	expect(keep_string(&request), fault ? fault
	                                    : format("OK 0 valid=yes steps=%zu%s%s\n", steps,
	                                             listed && distances[first] != FAR
	                                                     ? format(" par=%zu", distances[first])
	                                                     : "",
	                                             listed && distances[last] != FAR
	                                                     ? format(" left=%zu", distances[last])
	                                                     : ""));
}

static size_t apart[MODEL_MAX_WORDS][MODEL_MAX_WORDS]; /* over all listed words */

static size_t index_of(struct text text)
{
	size_t word = 0;
	while (word < model.listed_count && !text_is(text, text_at(word)))
		word++;
	REQUIRE(word < model.listed_count);
	return word;
}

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
			edges += b < a && apart[a][b] == 1;
			is_first &= b >= a;
			hidden_at_rim &= apart[a][b] <= diameter;
			diameter = apart[a][b] > diameter ? apart[a][b] : diameter;
			hidden_at_rim |= apart[a][b] == diameter && model.words[a].hidden;
		}
		words++;
		components += is_first;
		isolated += size == 1;
		largest = size > largest ? size : largest;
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
	check(count == 4 ? apart[index_of(pair[1])][index_of(pair[3])] == diameter : hidden_at_rim,
	      "INFO", line, "a farthest pair");
}

static void check_info(void)
{
	char *rest = format("%s", ask("INFO"));
	check_figures(strsep(&rest, "\n"), 0);
	for (size_t length = 1; length <= MODEL_MAX_LETTERS && !model.add_remove; length++) {
		bool exists = false;
		for (size_t word = 0; word < model.listed_count; word++)
			exists |= model.words[word].length == length;
		if (exists) {
			assert_starts(rest, format("length=%zu ", length));
			check_figures(strsep(&rest, "\n"), length);
		}
	}
	assert_string_equal(rest, "");
}

struct wanted_puzzles {
	size_t steps, length, from, to; /* FAR for any word */
	bool unique;
};

static bool is_fair_word(size_t word)
{
	return model_passes(&model, &(struct filter){.only_common = true}, word);
}

static bool is_unique(size_t a, size_t b)
{
	size_t on_the_way = 0;
	for (size_t word = 0; word < model.listed_count; word++)
		on_the_way += apart[a][word] + apart[word][b] == apart[a][b];
	return on_the_way == apart[a][b] + 1;
}

/* Marks each wanted puzzle, in the orders in which it may come, and returns their number. */
static size_t list_puzzles(const struct wanted_puzzles *spec, bool wanted[][MODEL_MAX_WORDS])
{
	size_t count = 0;
	for (size_t a = 0; a < model.listed_count; a++) {
		size_t fair[MODEL_MAX_WORDS];
		model_distances(&model, &(struct filter){.only_common = true}, a, fair);
		for (size_t b = 0; b < model.listed_count; b++) {
			wanted[a][b] =
				is_fair_word(a) && is_fair_word(b) && apart[a][b] == spec->steps &&
				fair[b] == spec->steps &&
				(spec->length == 0 || model.words[a].length == spec->length) &&
				(spec->from == FAR || spec->from == a) &&
				(spec->to == FAR || spec->to == b) &&
				(!spec->unique || is_unique(a, b));
			count += wanted[a][b] && !(b < a && wanted[b][a]);
		}
	}
	return count;
}

static void check_puzzles(void)
{
	static bool wanted[MODEL_MAX_WORDS][MODEL_MAX_WORDS];
	const struct wanted_puzzles spec = {1 + pick(4), pick(3) ? 0 : 1 + pick(4),
	                                    pick(4) ? FAR : pick(model.count),
	                                    pick(4) ? FAR : pick(model.count), pick(3) == 0};
	const char *request = format("PUZZLE seed=x steps=%zu%s%s%s%s", spec.steps,
	                             spec.length ? format(" length=%zu", spec.length) : "",
	                             spec.from != FAR ? format(" from=%s", text_at(spec.from)) : "",
	                             spec.to != FAR ? format(" to=%s", text_at(spec.to)) : "",
	                             spec.unique ? " unique=yes" : "");
	const size_t count = list_puzzles(&spec, wanted);
	const char *reply = ask(format("%s limit=100000", request));
	check(text_starts(text_of(reply), format("OK %zu steps=%zu ", count, spec.steps)), request,
	      reply, format("%zu puzzles", count));

	char *rest = format("%s", reply);
	const char *header = strchr(strsep(&rest, "\n") + strlen("OK "), ' ');
	struct strings rows = {0};
	for (size_t i = 0; i < count; i++) {
		strings_add(&rows, strsep(&rest, "\n"));
		struct text row = text_of(rows.items[i]);
		size_t path[MODEL_MAX_WORDS] = {0};
		size_t size = 0;
		for (struct text word; text_cut(&row, ' ', &word); size++) {
			path[size] = index_of(word);
			check(is_fair_word(path[size]) &&
			              (size == 0 || model.adjacent[path[size - 1]][path[size]]),
			      request, rows.items[i], "a fair ladder");
		}
		const size_t last = path[spec.steps];
		check(size == spec.steps + 1 && wanted[path[0]][last], request, rows.items[i],
		      "a new, fitting pair");
		wanted[path[0]][last] = wanted[last][path[0]] = false;
	}
	if (count > 0) {
		const size_t day = pick(count);
		expect(format("%s offset=%zu", request, day),
		       format("OK 1%s\n%s\n", header, rows.items[day]));
	}
	seen.puzzles += count;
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
	for (list_seed = 1; list_seed <= LISTS; list_seed++) {
		engine_open(&engine, model_make(&model, list_seed));
		seen.lists_with_cliques += engine.catalog->dictionaries[0].graph->clique_count > 0;
		const uint64_t same_queries = model.random;
		check_queries();
		engine_build_tables(&engine);
		model.random = same_queries;
		check_queries();

		for (size_t word = 0; word < model.listed_count; word++)
			model_distances(&model, &(struct filter){.allow_hidden = true}, word,
			                apart[word]);
		check_info();
		check_puzzles();
		engine_close(&engine);
		support_clean_up();
	}
	/* The lists must be rich enough for the agreement to mean something. */
	assert_true(seen.long_ladders > 200);
	assert_true(seen.puzzles > 10000);
	assert_true(seen.lists_with_cliques > 20);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(every_verb_agrees_with_a_naive_model),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
