/* This reads the options of requests, such as limit=10. */
#ifndef COMMAND_OPTION_H
#define COMMAND_OPTION_H

#include "ladder/base/error.h"
#include "ladder/base/text.h"

enum option {
	OPTION_LIMIT,
	OPTION_OFFSET,
	OPTION_END,
	OPTION_AVOID,
	OPTION_ONLY,
	OPTION_TO,
	OPTION_FROM,
	OPTION_STEPS,
	OPTION_LENGTH,
	OPTION_SEED,
	OPTION_UNIQUE,
	OPTION_GENERATOR,
	OPTION_ORDER,
	OPTION_EXACT_STEPS,
	OPTION_VIA,
	OPTION_PATTERN,
	OPTION_WORDS,
	OPTION_MAX_RARITY,
	OPTION_DETOUR,
	OPTION_COUNT,
};

/* A set of options has a bit for each, which this macro gives. */
#define OPTION(name) (1U << OPTION_##name)
#define OPTIONS_PAGING (OPTION(LIMIT) | OPTION(OFFSET))
#define PAGING_USAGE " [limit=N] [offset=N]"
#define OPTIONS_FILTERS (OPTION(END) | OPTION(AVOID) | OPTION(ONLY))

/* Only the entries of the options that are given mean anything. */
struct option_values {
	unsigned given;
	struct text texts[OPTION_COUNT];
	uint64_t numbers[OPTION_COUNT];
};

/* Adds the option "name=value", which must be one of those that `verb` accepts. */
bool option_parse(struct option_values *values, struct text token, unsigned accepted,
                  const char *verb, struct error *error);

/* Returns NULL if the option is accepted and takes this value, "" if it is not accepted, and else
 * the values that it takes, in words. */
const char *option_fault(struct text name, struct text value, unsigned accepted);

static inline bool option_given(const struct option_values *values, enum option option)
{
	return values->given >> option & 1;
}

/* Returns the option's value, which is empty if the option is absent. */
static inline struct text option_text(const struct option_values *values, enum option option)
{
	return option_given(values, option) ? values->texts[option] : text_of("");
}

/* Returns the number of items in an option whose value is a list. */
static inline size_t option_items(const struct option_values *values, enum option option)
{
	const struct text list = option_text(values, option);
	return list.size > 0 ? text_count(list, ',') + 1 : 0;
}

static inline bool option_is(const struct option_values *values, enum option option,
                             const char *choice)
{
	return option_given(values, option) && text_is(values->texts[option], choice);
}

static inline uint64_t option_number(const struct option_values *values, enum option option,
                                     uint64_t if_absent)
{
	return option_given(values, option) ? values->numbers[option] : if_absent;
}

#endif
