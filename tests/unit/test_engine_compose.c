/* These test COMPOSE against the naive model, and on lists where a plain walk would not end. */
#include "trial.h"

#include <stdlib.h>

enum { LISTS = 1500, QUERIES = 6, MAX_STEPS = 24, ANY = UINT8_MAX, MAX_TRIES = 300000 };

static struct {
	size_t with_via, with_pattern, longer_than_legs, via_without_fit, too_large;
} seen;

struct order {
	struct question question;
	size_t steps; /* A value of 0 asks for the fewest. */
	size_t via[3];
	size_t via_count;
	/* Each step has a pattern, and one of length 0 fits any word. */
	struct model_word patterns[MAX_STEPS];
	bool has_pattern;
};

struct search {
	const struct order *order;
	size_t steps;
	size_t to_end[MODEL_MAX_WORDS];
	size_t path[MAX_STEPS + 1];
	size_t tries;
	struct strings rows;
};

static bool fits(const struct model_word *pattern, const struct model_word *word)
{
	bool same = pattern->length == word->length;
	for (size_t i = 0; i < pattern->length; i++)
		if (pattern->letters[i] != ANY && pattern->letters[i] != word->letters[i])
			same = false;
	return same || pattern->length == 0;
}

static void extend(struct search *search, size_t step, size_t passed)
{
	const struct order *order = search->order;
	const size_t last = search->path[step - 1];
	if (step == search->steps) {
		if (passed < order->via_count || !model.adjacent[last][order->question.end])
			return;
		struct buffer row = {0};
		for (size_t i = 0; i < step; i++)
			buffer_printf(&row, "%s ", text_at(search->path[i]));
		buffer_add_string(&row, text_at(order->question.end));
		strings_add(&search->rows, keep_string(&row));
		search->tries += MAX_TRIES / 1000;
		return;
	}
	for (size_t word = 0; word < model.listed_count && search->tries < MAX_TRIES; word++) {
		if (!model.adjacent[last][word] || search->to_end[word] > search->steps - step)
			continue;
		bool allowed = model_passes(&model, &order->question.filter, word);
		for (size_t i = 0; i < order->via_count; i++)
			if (word == order->via[i])
				allowed = i == passed;
		for (size_t i = 0; i < step; i++)
			if (search->path[i] == word)
				allowed = false;
		search->path[step] = word;
		search->tries += 10;
		if (allowed && word != order->question.end &&
		    fits(&order->patterns[step], &model.words[word]))
			extend(search, step + 1,
			       passed + (passed < order->via_count && word == order->via[passed]));
	}
}

static size_t sum_of_legs(const struct order *order)
{
	size_t sum = 0;
	for (size_t i = 0; i <= order->via_count && sum < FAR; i++) {
		size_t distances[MODEL_MAX_WORDS];
		model_distances(&model, &order->question.filter,
		                i > 0 ? order->via[i - 1] : order->question.begin, distances);
		sum += distances[i < order->via_count ? order->via[i] : order->question.end];
	}
	return sum;
}

/* Finds the order's ladders. Returns false where there are too many ways to try. */
static bool solve(const struct order *order, struct search *search)
{
	const size_t legs = order->steps > 0 ? 0 : sum_of_legs(order);
	*search = (struct search){order, .path = {order->question.begin}};
	model_distances(&model, &(struct filter){.allow_hidden = true}, order->question.end,
	                search->to_end);
	if (legs >= FAR || order->question.begin == order->question.end)
		return true;
	const size_t most = order->steps > 0 ? order->steps : legs + 4;
	for (size_t steps = order->steps > 0 ? order->steps : 1;
	     steps <= most && steps <= MAX_STEPS && search->rows.count == 0; steps++) {
		search->steps = steps;
		extend(search, 1, 0);
	}
	if (order->steps == 0 && search->rows.count > 0 && search->steps > legs)
		seen.longer_than_legs++;
	if (order->steps == 0 && search->rows.count == 0)
		seen.via_without_fit++;
	return search->tries < MAX_TRIES && most <= MAX_STEPS;
}

static const char *obstacle_to(const struct order *order)
{
	const struct question *question = &order->question;
	if (model.words[question->begin].length != model.words[question->end].length &&
	    !model.add_remove)
		return "different-lengths";
	if (!question->end_allowed)
		return "end-not-listed";
	for (size_t i = 0; i < order->via_count; i++)
		if (!model.words[order->via[i]].listed)
			return "via-not-listed";
	return NULL;
}

static const char *pick_via(struct order *order)
{
	struct buffer option = {0};
	for (size_t tries = 1 + pick(COUNT_OF(order->via)); tries > 0; tries--) {
		const size_t word = pick(pick(20) > 0 ? model.listed_count : model.count);
		bool is_free = word != order->question.begin && word != order->question.end &&
		               !order->question.filter.avoided[word];
		for (size_t i = 0; i < order->via_count; i++)
			if (order->via[i] == word)
				is_free = false;
		if (!is_free)
			continue;
		buffer_printf(&option, "%s%s", order->via_count > 0 ? "," : " via=", text_at(word));
		order->via[order->via_count++] = word;
	}
	return keep_string(&option);
}

static const char *pick_pattern(struct order *order)
{
	struct buffer option = {0};
	order->has_pattern = true;
	for (size_t step = 1; step < order->steps; step++) {
		buffer_add_string(&option, step > 1 ? "," : " pattern=");
		if (pick(2)) {
			buffer_add_byte(&option, '*');
			continue;
		}
		struct model_word *pattern = &order->patterns[step];
		*pattern = model.words[pick(model.count)];
		struct text rest = text_of(pattern->text);
		for (size_t i = 0; i < pattern->length;
		     i++, rest = text_skip(rest, letter_size(rest))) {
			if (pick(3) > 0)
				pattern->letters[i] = ANY;
			buffer_add(&option, pattern->letters[i] == ANY
			                            ? text_of("?")
			                            : text_head(rest, letter_size(rest)));
		}
	}
	return keep_string(&option);
}

static void expect_order(const char *request, const struct order *order,
                         const struct search *search, const char *obstacle)
{
	const struct strings *rows = &search->rows;
	struct page page = pick_page(rows->count);
	if (*page.options == '\0' && page.count > 20)
		page.count = 20;
	const char *body = page_text(page, rows);
	const char *key = rows->count > 0 ? format("steps=%zu", search->steps)
	                                  : format("reason=%s", obstacle ? obstacle : "no-fit");
	expect(format("%s%s", request, page.options),
	       format("OK %zu %s more=%s%s%s\n%s", page.count, key,
	              page.offset + page.count < rows->count ? "yes" : "no",
	              unlisted_key(&order->question), uncommon_key(body), body));
}

static void check_order(void)
{
	struct order order = {.question = pick_question()};
	const char *via = pick(2) ? pick_via(&order) : "";
	order.steps = order.via_count > 0 && pick(2) ? 0 : 1 + pick(7);
	const char *pattern = order.steps > 1 && pick(3) == 0 ? pick_pattern(&order) : "";
	const char *request = format(
		"COMPOSE %s%s%s%s", order.question.arguments, via, pattern,
		order.steps > 0 && (!*pattern || pick(2)) ? format(" steps=%zu", order.steps) : "");
	const char *obstacle = obstacle_to(&order);
	struct search search = {0};
	if (obstacle || solve(&order, &search)) {
		strings_sort(&search.rows);
		expect_order(request, &order, &search, obstacle);
		sort_best_first(&search.rows);
		expect_order(format("%s order=best", request), &order, &search, obstacle);
		if (order.via_count > 0 && search.rows.count > 0)
			seen.with_via++;
		if (order.has_pattern && search.rows.count > 0)
			seen.with_pattern++;
	} else {
		seen.too_large++;
	}
	free(search.rows.items);
}

TEST(compose_agrees_with_a_naive_model)
{
	for (uint64_t seed = 1; seed <= LISTS; seed++) {
		trial_open(seed);
		for (size_t i = 0; i < QUERIES; i++)
			check_order();
		trial_close();
	}
	assert_true(seen.with_via > 300);
	assert_true(seen.with_pattern > 100);
	assert_true(seen.longer_than_legs > 20);
	assert_true(seen.via_without_fit > 50);
	assert_true(seen.too_large < LISTS * QUERIES / 10);
}

TEST(the_ladders_from_lion_to_lamb_are_all_there)
{
	static const unsigned counts[] = {1, 7, 33, 126, 521};
	engine_open(&engine, "{words: " ENGLISH_PATH ", capitalized: skip}");
	for (size_t steps = 3; steps <= 7; steps++)
		assert_starts(engine_ask(&engine,
		                         format("COMPOSE lion lamb steps=%zu limit=1000", steps)),
		              format("OK %u steps=%zu more=no\n", counts[steps - 3], steps));
	engine.max_rows = 33;
	assert_starts(engine_ask(&engine, "COMPOSE lion lamb steps=5 limit=99"), "OK 33 ");
	assert_starts(engine_ask(&engine, "COMPOSE lion lamb steps=6 limit=99"), "ERR too-many ");
	engine_close(&engine);
}

/* Work is counted in slices of the budget, and so does not depend on the clock. */
static const char *ask_within(const char *request, int64_t slices)
{
	const struct context context = {engine.catalog, &engine.workspace, .max_rows = 100};
	struct buffer out = {0};
	engine.workspace.budget = budget_brief(slices * BUDGET_SLICE);
	command_execute(&context, text_of(request), &engine.reply);
	reply_write(&engine.reply, &out, SIZE_MAX);
	return keep_string(&out);
}

TEST(a_via_word_that_is_cut_off_takes_little_work)
{
	engine_open(&engine, "{words: " ENGLISH_PATH ", capitalized: skip}");
	assert_starts(ask_within("COMPOSE kills spine via=halve", 10), "OK 0 reason=no-fit");
	assert_starts(ask_within("COMPOSE kills spine via=halve steps=64", 100),
	              "OK 0 reason=no-fit");
	assert_starts(ask_within("COMPOSE kills spine via=world steps=64", 1),
	              "OK 0 reason=no-fit");
	assert_starts(ask_within("COMPOSE lion lamb steps=64 offset=99999999999", 20),
	              "ERR timeout");
	engine_close(&engine);

	/* Two cubes of 256 words, which meet only in the word of all a's. */
	struct buffer words = {0};
	for (unsigned corner = 0; corner < 512; corner++) {
		for (unsigned bit = 0; bit < 16; bit++)
			buffer_add_byte(&words, bit / 8 == corner / 256 && corner >> bit % 8 & 1
			                                ? 'b'
			                                : 'a');
		buffer_add_byte(&words, '\n');
	}
	engine_open_words(&engine, keep_string(&words));
	assert_starts(
		ask_within(
			"COMPOSE bbbbbbbbaaaaaaaa bbbbbbaaaaaaaaaa via=aaaaaaaabbbbbbbb steps=60",
			20),
		"OK 0 reason=no-fit");
	engine_close(&engine);
}

/* In byte order the walk would take "aaab" first, and then find no way to end. */
TEST(a_long_ladder_leaves_the_only_way_to_its_end_for_last)
{
	struct buffer words = {0};
	for (unsigned word = 0; word < 256; word++)
		buffer_printf(&words, "%c%c%c%c\n", 'a' + word / 64, 'a' + word / 16 % 4,
		              'a' + word / 4 % 4, 'a' + word % 4);
	buffer_add_string(&words, "zaab\nzzab\n");
	engine_open_words(&engine, keep_string(&words));
	const char *reply =
		ask_within("COMPOSE aaaa zzab steps=40 avoid=baab,caab,daab limit=1", 10);
	assert_starts(reply, "OK 1 steps=40 more=yes\naaaa aaac ");
	assert_contains(reply, " aaab zaab zzab\n");
	engine_close(&engine);
}

TEST(orders_that_contradict_themselves_are_refused)
{
	const char *const cases[][2] = {
		{"hit cog nowhere", "ERR bad-request COMPOSE needs steps="},
		{"hit cog steps=0", "ERR bad-request steps= takes a number from 1 to 64"},
		{"hit cog steps=65", "ERR bad-request steps= takes a number from 1 to 64"},
		{"hit cog steps=max", "ERR bad-request steps= takes a number from 1 to 64"},
		{"hit cog steps=3 pattern=*,*,*", "ERR bad-request pattern has an entry for each"},
		{format("hit cog pattern=%s*", repeated("*,", 63)),
	         "ERR bad-request pattern has at most 63"},
		{format("hit cog pattern=%s*", repeated("*,", 62)), "OK 0 reason=no-fit"},
		{format("hit cog pattern=a%s", repeated("?", 64)),
	         "ERR bad-word a word has at most 64"},
		{"hit cog pattern=*,,*", "ERR bad-request pattern= takes"},
		{"hit cog pattern=h*", "ERR bad-word "},
		{"hit cog via=a,b,c,d,e,f,g,h,i", "ERR bad-request via takes at most 8"},
		{"hit cog via=dot,DOT", "ERR bad-request via has \"dot\" twice"},
		{"hit cog via=hit", "ERR bad-request via has \"hit\", which is an end"},
		{"hit cog via=xxx avoid=XXX", "ERR bad-request via has \"xxx\", which is also"},
		{"hit cog via=d0t", "ERR bad-word "},
		{"hit cog steps=4 words=hot", "ERR bad-request COMPOSE has no option"},
		{"hit cog pattern=HOT,L??,*",
	         "OK 1 steps=4 more=no unlisted=hit\nhit hot lot log cog\n"},
	};
	engine_open_words(&engine, EXAMPLE_WORDS);
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_starts(engine_ask(&engine, format("COMPOSE %s", cases[i][0])), cases[i][1]);
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(compose_agrees_with_a_naive_model),
		CASE(the_ladders_from_lion_to_lamb_are_all_there),
		CASE(a_via_word_that_is_cut_off_takes_little_work),
		CASE(a_long_ladder_leaves_the_only_way_to_its_end_for_last),
		CASE(orders_that_contradict_themselves_are_refused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
