/* The model is a random small dictionary, and its right answers worked out as plainly as possible.
 * It shares no code with the engine. */
#ifndef TESTS_UNIT_MODEL_H
#define TESTS_UNIT_MODEL_H

#include "../harness/harness.h"

enum {
	MODEL_MAX_LETTERS = 5,
	MODEL_MAX_WORDS = 180,
	FAR = 1000,
};

struct model_word {
	size_t length;
	uint8_t letters[MODEL_MAX_LETTERS];
	const char *text;
	bool listed, common, hidden;
	bool banned; /* A banned word is in no puzzle. */
	size_t rarity;
};

/* The listed words come first, then some unlisted ones for requests to use. */
struct model {
	uint64_t random;
	bool change, add_remove, anagram;
	/* The list spells its words in other ways, and also has words that are too long. */
	bool is_respelled;
	size_t everyday;
	size_t listed_count;
	size_t count;
	struct model_word words[MODEL_MAX_WORDS];
	bool adjacent[MODEL_MAX_WORDS][MODEL_MAX_WORDS];
};

/* Writes the lists, and returns the dictionary's YAML. */
const char *model_make(struct model *model, uint64_t seed);

/* Returns another way to write the word, for a model that is respelled. */
const char *model_respell(const char *word);
/* Keeps the words, and forgets their tiers, their rarities and every move but change. */
void model_use_default_keys(struct model *model);

struct filter {
	bool allow_hidden;
	bool only_common;
	bool avoided[MODEL_MAX_WORDS];
};

bool model_passes(const struct model *model, const struct filter *filter, size_t word);

/* Finds the steps from `origin` to every word, listed or not, through words that pass the
 * filter. */
void model_distances(const struct model *model, const struct filter *filter, size_t origin,
                     size_t *distances);

struct strings {
	const char **items;
	size_t count;
	size_t capacity;
};

void strings_add(struct strings *strings, const char *string);

/* Sorts by bytes and drops repeats. */
void strings_sort(struct strings *strings);

/* Returns the number of a word, listed or not. */
size_t model_find(const struct model *model, struct text text);

/* This is what the shortest ladders between two words give. Steps and hints begin with a sort key,
 * which ends at a "|". */
struct solution {
	size_t steps; /* This is FAR if there is no ladder. */
	struct strings ladders, moves, hints, uncommon;
};

void model_solve(const struct model *model, const struct filter *filter, size_t begin, size_t end,
                 struct solution *solution);
void solution_free(struct solution *solution);

#endif
