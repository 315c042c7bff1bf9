#include "ladder/catalog/dictionary_spec.h"

#include "ladder/wordlist/textfile.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static bool check_encoding(const char *value, struct error *error)
{
	if (*value == '\0' || !textfile_knows_encoding(value))
		return error_at(error, 0, "\"%s\" is unknown; iconv -l lists the names",
		                excerpt_of(text_of(value)).string);
	return true;
}

static bool check_delimiter(const char *value, struct error *error)
{
	const struct text text = text_of(value);
	int32_t point;
	if (text_is_caseless(text, "tab"))
		return true;
	if (text.size == 0 || utf8_decode(text, &point) != text.size)
		return error_at(error, 0, "expected one character or tab, not \"%s\"",
		                excerpt_of(text).string);
	if (strchr("\"\r\n", *value))
		return error_at(error, 0, "a quotation mark or a line end cannot divide cells");
	return true;
}

static bool check_column(const char *value, struct error *error)
{
	if (value[strspn(value, "0")] == '\0')
		return error_at(error, 0, "expected a header, or a number from 1");
	return true;
}

/* Tries out spelling rules as they are set, while the caller can still say where a mistake is. */
static bool try_rules(struct spelling_rules rules, struct error *error)
{
	struct spelling trial;
	const bool ok = spelling_init(&trial, &rules, error);
	spelling_free(&trial);
	return ok;
}

static bool check_alphabet(const char *value, struct error *error)
{
	return try_rules((struct spelling_rules){.alphabet = (char *)value}, error);
}

static bool check_replace(const char *value, struct error *error)
{
	return try_rules((struct spelling_rules){.replace = (char *)value}, error);
}

#define SOURCE(field) offsetof(struct source, field)
const struct key source_keys[] = {
	{"path", KEY_PATH, .offset = SOURCE(path)},
	{"format", KEY_CHOICE, SOURCE(format), .values = format_choices, "how the list is written"},
	{"encoding", KEY_TEXT, SOURCE(encoding), .values = "NAME",
         "of a list that is not UTF-8, such as latin1", .check = check_encoding},
	{"delimiter", KEY_TEXT, SOURCE(delimiter), .values = "CHAR|tab",
         "what divides the cells of a table", .check = check_delimiter},
	{"column", KEY_NAMES, SOURCE(column), .values = "N|NAME",
         "the column or JSON keys that hold the words", .most = 1000, .check = check_column},
	{"counts", KEY_TEXT, SOURCE(counts), .values = "N|NAME",
         "the one that says how often a word is used", .check = check_column},
	{"scale", KEY_CHOICE, SOURCE(scale), .values = SCALE_CHOICES, "what those numbers are"},
	{"header", KEY_SWITCH, SOURCE(has_header), SOURCE(knows_header), NO_OR_YES,
         .summary = "whether a table's first row is a header"},
	{"affixes", KEY_SWITCH, SOURCE(expands_affixes), SOURCE(knows_affixes), "stems|expand",
         .summary = "a hunspell list without forms, or with all however many"},
	{"top", KEY_NUMBER, SOURCE(top), .values = "N", "keep the N most frequent words",
         .least = 1},
	{"rarity", KEY_NUMBER, SOURCE(rarity), SOURCE(has_rarity), "N",
         "of every word of a frequency list, 0 to 30", .most = RARITY_MAX_COUNTED},
	{"optional", KEY_SWITCH, SOURCE(optional), .values = NO_OR_YES,
         "whether the list may be missing"},
	{0},
};

#define SPEC(field) offsetof(struct dictionary_spec, field)
const struct key dictionary_keys[] = {
	[LIST_WORDS] = {"words", .type = KEY_NESTED},
	[LIST_COMMON] = {"common", .type = KEY_NESTED},
	[LIST_HIDDEN] = {"hidden", .type = KEY_NESTED},
	[LIST_FREQUENCY] = {"frequency", .type = KEY_NESTED},
	[LIST_EXCLUDE] = {"exclude", .type = KEY_NESTED},
	{"capitalized", KEY_SWITCH, SPEC(skip_capitalized), SPEC(knows_capitalized), "keep|skip",
         .summary = "skip leaves out names"},
	{"longest", KEY_NUMBER, SPEC(longest), .values = "N", "skip words of more letters", 1,
         WORD_MAX_LETTERS},
	{"replace", KEY_PAIRS, SPEC(spelling.replace), .values = "A=B,C=D",
         "respell words, as with ph=f", .most = MAX_REPLACEMENTS, .check = check_replace},
	{"alphabet", KEY_TEXT, SPEC(spelling.alphabet), .values = "LETTERS",
         "skip entries with any other letter", .check = check_alphabet},
	{"accents", KEY_SWITCH, SPEC(spelling.strip_accents), .values = "keep|strip",
         "strip takes the accents off letters"},
	{"casing", KEY_SWITCH, SPEC(spelling.turkish), SPEC(knows_casing), "default|turkish",
         .summary = "turkish has an I with a dot and one without"},
	/* The choices are in the order of `enum move`. */
	{"moves", KEY_CHOICES, SPEC(moves), .values = "change|add-remove|anagram",
         "any of these, with commas between"},
	{0},
};

struct source *spec_add_source(struct dictionary_spec *spec, enum list_role role)
{
	struct sources *sources = &spec->lists[role];
	if (!ARRAY_RESERVE(sources->items, sources->capacity, sources->count + 1))
		return NULL;
	sources->items[sources->count] = (struct source){0};
	return &sources->items[sources->count++];
}

bool source_suits(const struct source *source, enum list_role role, struct error *error)
{
	if (source->has_rarity && role != LIST_FREQUENCY)
		return error_at(error, 0, "rarity describes a list of frequency, not of %s",
		                dictionary_keys[role].name);
	return true;
}

bool spec_is_absent(const struct dictionary_spec *spec)
{
	const struct sources *words = &spec->lists[LIST_WORDS];
	for (size_t i = 0; i < words->count; i++) {
		const struct source *source = &words->items[i];
		if (!source->optional || access(source->path, F_OK) == 0 || errno != ENOENT)
			return false;
	}
	return true;
}

void source_free(struct source *source)
{
	keys_free(source_keys, source);
	*source = (struct source){0};
}

void spec_free(struct dictionary_spec *spec)
{
	for (struct sources *sources = spec->lists; sources < spec->lists + LIST_ROLES; sources++) {
		for (size_t i = 0; i < sources->count; i++)
			source_free(&sources->items[i]);
		free(sources->items);
	}
	free(spec->name);
	keys_free(dictionary_keys, spec);
	*spec = (struct dictionary_spec){0};
}
