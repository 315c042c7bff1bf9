#include "option.h"

#include "ladder/base/letters.h"
#include "ladder/base/utf8.h"
#include "ladder/engine/compose.h"
#include "ladder/engine/puzzle.h"

enum value_kind {
	VALUE_ANY,
	VALUE_TEXT,
	VALUE_LIST,   /* The value has items with commas between. */
	VALUE_CHOICE, /* The value is one of `choices`. */
	VALUE_NUMBER, /* The value is from `least` to `most`, or one of `choices`. */
};

static const struct rule {
	const char *name;
	const char *expects;
	enum value_kind kind;
	uint64_t least, most;
	const char *choices[2];
} rules[OPTION_COUNT] = {
	[OPTION_LIMIT] = {"limit", "a number from 0 to 2^64-1", VALUE_NUMBER, .most = UINT64_MAX},
	[OPTION_OFFSET] = {"offset", "a number from 0 to 2^64-1", VALUE_NUMBER, .most = UINT64_MAX},
	[OPTION_END] = {"end", "listed or any", VALUE_CHOICE, .choices = {"listed", "any"}},
	[OPTION_AVOID] = {"avoid", "words with commas between", .kind = VALUE_LIST},
	[OPTION_ONLY] = {"only", "common", VALUE_CHOICE, .choices = {"common"}},
	[OPTION_TO] = {"to", "a word", .kind = VALUE_TEXT},
	[OPTION_FROM] = {"from", "a word", .kind = VALUE_TEXT},
	[OPTION_STEPS] = {"steps", "a number from 1, or max", VALUE_NUMBER, 1, UINT64_MAX, {"max"}},
	[OPTION_LENGTH] = {"length", "a number from 1 to 64", VALUE_NUMBER, 1,
                           .most = WORD_MAX_LETTERS},
	[OPTION_SEED] = {"seed", "some text", .kind = VALUE_TEXT},
	[OPTION_UNIQUE] = {"unique", "yes or no", VALUE_CHOICE, .choices = {"yes", "no"}},
	[OPTION_GENERATOR] = {"generator", "3, the only one in this release", VALUE_NUMBER,
                              PUZZLE_GENERATOR, .most = PUZZLE_GENERATOR},
	[OPTION_ORDER] = {"order", "best or bytes", VALUE_CHOICE, .choices = {"best", "bytes"}},
	[OPTION_EXACT_STEPS] = {"steps", "a number from 1 to 64", VALUE_NUMBER, 1,
                                .most = COMPOSE_MAX_STEPS},
	[OPTION_VIA] = {"via", "words with commas between", .kind = VALUE_LIST},
	[OPTION_PATTERN] = {"pattern", "entries with commas between", .kind = VALUE_LIST},
	[OPTION_WORDS] = {"words", .kind = VALUE_ANY},
	[OPTION_MAX_RARITY] = {"max-rarity", "a number from 0", VALUE_NUMBER, .most = UINT64_MAX},
	[OPTION_DETOUR] = {"detour", "a number from 0", VALUE_NUMBER, .most = UINT64_MAX},
};

static bool fits(const struct rule *rule, struct text value, uint64_t *number)
{
	*number = 0;
	for (size_t i = 0; i < COUNT_OF(rule->choices); i++)
		if (rule->choices[i] && text_is(value, rule->choices[i]))
			return true;
	switch (rule->kind) {
	case VALUE_ANY:
		return true;
	case VALUE_TEXT:
		return value.size > 0;
	case VALUE_LIST:
		return value.size > 0 && !text_starts(value, ",") && !text_ends(value, ",") &&
		       !memmem(value.data, value.size, ",,", 2);
	case VALUE_NUMBER:
		if (!text_to_u64(value, number))
			return false;
		return *number >= rule->least && *number <= rule->most;
	default:
		return false;
	}
}

/* Returns the accepted option of that name, or OPTION_COUNT if there is none. */
static enum option find_option(struct text name, unsigned accepted)
{
	for (unsigned left = name.size > 0 ? accepted : 0; left != 0; left &= left - 1) {
		const enum option option = (enum option)__builtin_ctz(left);
		/* Comparing the first letter first saves a remembered puzzle 4% of its time. */
		if (rules[option].name[0] == name.data[0] && text_is(name, rules[option].name))
			return option;
	}
	return OPTION_COUNT;
}

const char *option_fault(struct text name, struct text value, unsigned accepted)
{
	const enum option option = find_option(name, accepted);
	uint64_t number;
	if (option == OPTION_COUNT)
		return "";
	return fits(&rules[option], value, &number) ? NULL : rules[option].expects;
}

bool option_parse(struct option_values *values, struct text token, unsigned accepted,
                  const char *verb, struct error *error)
{
	const struct text name = text_head(token, text_find(token, '='));
	const struct text value = text_skip(token, name.size + 1);
	const enum option option = find_option(name, accepted);
	if (option == OPTION_COUNT)
		return error_set(error, ERROR_BAD_REQUEST, "%s has no option \"%s\"; see HELP %s",
		                 verb, excerpt_of(name).string, verb);
	const struct rule *rule = &rules[option];
	if (option_given(values, option))
		return error_set(error, ERROR_BAD_REQUEST, "%s= is given twice", rule->name);
	if (!fits(rule, value, &values->numbers[option]))
		return error_set(error, ERROR_BAD_REQUEST, "%s= takes %s, not \"%s\"", rule->name,
		                 rule->expects, excerpt_of(value).string);
	values->given |= 1U << option;
	values->texts[option] = value;
	return true;
}
