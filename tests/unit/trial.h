/* A trial is a random list that the engine serves and the model knows, so that their answers can be
 * compared. */
#ifndef TESTS_UNIT_TRIAL_H
#define TESTS_UNIT_TRIAL_H

#include "engine.h"
#include "model.h"

extern struct model model;
extern struct engine engine;

void trial_open(uint64_t seed);
void trial_close(void);

/* Runs the same checks by search, and again with tables. */
void trial_both_ways(void (*checks)(void));

size_t pick(size_t bound);
const char *text_at(size_t word);

/* Fails the test unless `holds`, with all that is needed to repeat it. */
void check(bool holds, const char *request, const char *reply, const char *expected);

/* Asks, and checks that no hidden word comes back that was not sent. */
const char *ask(const char *request);
void expect(const char *request, const char *expected);

struct page {
	size_t offset, count;
	const char *options;
};

/* Picks a random page of that many rows, or all of them. */
struct page pick_page(size_t rows);

/* Returns the page's lines. A row may begin with a sort key that ends at a "|". */
const char *page_text(struct page page, const struct strings *rows);
void expect_page(const char *request, const char *header, const struct strings *rows);

/* A question has random ends and filters. */
struct question {
	size_t begin, end;
	bool end_allowed;
	struct filter filter;
	const char *arguments;
};

struct question pick_question(void);

struct ladder_cost {
	size_t uncommon, rarity, words;
};

/* Returns the cost of the words between the ends. */
struct ladder_cost cost_of_row(const char *row);

/* Puts a sort key for best order before each row, and sorts them. */
void sort_best_first(struct strings *rows);

/* These keys come with a space before each. */
const char *unlisted_key(const struct question *question);
const char *ladder_keys(const struct question *question, const struct solution *solution);
const char *uncommon_key(const char *rows);

#endif
