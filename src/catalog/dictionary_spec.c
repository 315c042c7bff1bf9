#include "ladder/catalog/dictionary_spec.h"

#include "ladder/engine/graph.h"
#include "ladder/wordlist/textfile.h"

#include <stdlib.h>

const char *const list_role_names[LIST_ROLES] = {"words", "common", "hidden", "frequency",
                                                 "exclude"};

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
	return !source->has_rarity || role == LIST_FREQUENCY ||
	       error_at(error, 0, "rarity describes a list of frequency, not of %s",
	                list_role_names[role]);
}

void source_free(struct source *source)
{
	free(source->path);
	free(source->encoding);
	free(source->column);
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
	free(spec->spelling.alphabet);
	*spec = (struct dictionary_spec){0};
}

bool string_replace(char **string, const char *value, struct error *error)
{
	char *copy = strdup(value);
	if (!copy)
		return error_no_memory(error);
	free(*string);
	*string = copy;
	return true;
}

/* `choices` ends in NULL. */
static bool choose(struct text value, const char *const *choices, size_t *index,
                   struct error *error)
{
	for (*index = 0; choices[*index]; ++*index)
		if (text_is_caseless(value, choices[*index]))
			return true;
	error_describe(error, ERROR_BAD_INPUT, 0, "\"%s\" is not one of", excerpt_of(value).string);
	for (size_t i = 0; choices[i]; i++)
		error_append(error, "%s %s", i > 0 ? "," : "", choices[i]);
	return false;
}

static bool choose_flag(const char *value, const char *off, const char *on, bool *flag,
                        struct error *error)
{
	size_t index;
	if (!choose(text_of(value), (const char *const[]){off, on, NULL}, &index, error))
		return false;
	*flag = index == 1;
	return true;
}

static bool choose_boolean(const char *value, bool *flag, struct error *error)
{
	*flag = text_is_among(text_of(value), "yes|on");
	return *flag || text_is_among(text_of(value), "no|off") ||
	       choose_flag(value, "false", "true", flag, error);
}

static bool set_format(struct source *source, const char *value, struct error *error)
{
	const char *names[16] = {"auto"};
	for (size_t i = 0; format_at(i); i++)
		names[i + 1] = format_name(format_at(i));
	size_t index;
	if (!choose(text_of(value), names, &index, error))
		return false;
	source->format = index > 0 ? format_at(index - 1) : NULL;
	return true;
}

static bool set_encoding(struct source *source, const char *value, struct error *error)
{
	if (*value == '\0' || !textfile_knows_encoding(value))
		return error_at(error, 0, "\"%s\" is unknown; iconv -l lists the names",
		                excerpt_of(text_of(value)).string);
	return string_replace(&source->encoding, value, error);
}

static bool set_column(struct source *source, const char *value, struct error *error)
{
	if (value[strspn(value, "0")] == '\0')
		return error_at(error, 0, "expected a header, or a number from 1");
	return string_replace(&source->column, value, error);
}

static bool set_header(struct source *source, const char *value, struct error *error)
{
	bool present;
	if (!choose_boolean(value, &present, error))
		return false;
	source->header = present ? HEADER_PRESENT : HEADER_ABSENT;
	return true;
}

static bool set_top(struct source *source, const char *value, struct error *error)
{
	return (text_to_u64(text_of(value), &source->top) && source->top > 0) ||
	       error_at(error, 0, "\"%s\" is not a whole number from 1",
	                excerpt_of(text_of(value)).string);
}

static bool set_rarity(struct source *source, const char *value, struct error *error)
{
	uint64_t rarity;
	if (!text_to_u64(text_of(value), &rarity) || rarity > RARITY_MAX_COUNTED)
		return error_at(error, 0, "\"%s\" is not a whole number from 0 to %d",
		                excerpt_of(text_of(value)).string, RARITY_MAX_COUNTED);
	source->has_rarity = true;
	source->rarity = (uint8_t)rarity;
	return true;
}

static bool set_affixes(struct source *source, const char *value, struct error *error)
{
	return choose_flag(value, "stems", "expand", &source->expands_affixes, error);
}

static bool set_optional(struct source *source, const char *value, struct error *error)
{
	return choose_boolean(value, &source->optional, error);
}

static bool set_capitalized(struct dictionary_spec *spec, const char *value, struct error *error)
{
	return choose_flag(value, "keep", "skip", &spec->skip_capitalized, error);
}

static bool set_accents(struct dictionary_spec *spec, const char *value, struct error *error)
{
	return choose_flag(value, "keep", "strip", &spec->spelling.strip_accents, error);
}

static bool set_casing(struct dictionary_spec *spec, const char *value, struct error *error)
{
	return choose_flag(value, "default", "turkish", &spec->spelling.turkish, error);
}

static bool set_alphabet(struct dictionary_spec *spec, const char *value, struct error *error)
{
	if (!string_replace(&spec->spelling.alphabet, value, error))
		return false;
	/* Tried now, while the caller can still say where the mistake is. */
	struct spelling trial;
	const bool ok = spelling_init(&trial, &spec->spelling, error);
	spelling_free(&trial);
	return ok;
}

static bool set_moves(struct dictionary_spec *spec, const char *value, struct error *error)
{
	static const char *const names[] = {"change", "add-remove", "anagram", NULL};
	static const enum move moves[] = {MOVE_CHANGE, MOVE_ADD_REMOVE, MOVE_ANAGRAM};
	struct text rest = text_of(value);
	struct text name = rest;
	text_token(&rest, ", ", &name);
	do {
		size_t index;
		if (!choose(name, names, &index, error))
			return false;
		spec->moves |= moves[index];
	} while (text_token(&rest, ", ", &name));
	return true;
}

const struct key spec_keys[] = {
	{"format", "NAME", "one of: auto, lines, tokens, table, json, yaml, hunspell, sgb",
         .set_source = set_format},
	{"encoding", "NAME", "of a list that is not UTF-8, such as latin1",
         .set_source = set_encoding},
	{"column", "N|NAME", "the column or JSON key that holds the words",
         .set_source = set_column},
	{"header", "yes|no", "whether a table's first row is a header", .set_source = set_header},
	{"affixes", "stems|expand", "expand gives a hunspell list all its forms",
         .set_source = set_affixes},
	{"top", "N", "keep the N most frequent words", .set_source = set_top},
	{"rarity", "N", "of every word of a frequency list, 0 to 30", .set_source = set_rarity},
	{"optional", "yes|no", "whether the list may be missing", .set_source = set_optional},
	{"capitalized", "keep|skip", "skip leaves out names", .set_spec = set_capitalized},
	{"alphabet", "LETTERS", "skip entries with any other letter", .set_spec = set_alphabet},
	{"accents", "keep|strip", "strip reads é as e", .set_spec = set_accents},
	{"casing", "default|turkish", "turkish pairs I with ı and İ with i",
         .set_spec = set_casing},
	{"moves", "M,M", "any of: change, add-remove, anagram", true, .set_spec = set_moves},
	{0},
};

const struct key *spec_key(const char *name)
{
	for (const struct key *key = spec_keys; key->name; key++)
		if (strcmp(key->name, name) == 0)
			return key;
	return NULL;
}
