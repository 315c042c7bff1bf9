#include "columns.h"

#include "ladder/base/array.h"

static const char *const headers[] = {
	[ROLE_WORD] = "word|words|headword|wordform|word form|word_form|wordlist|word "
		      "list|wort|wörter|mot|mots|"
		      "palabra|palavra|parola|woord|słowo|Słowo|слово|Слово|kelime",
	[ROLE_LIKELY_WORD] =
		"lemma|term|terms|entry|token|spelling|ortho|answer|answers|solution|solutions|"
		"text|name|value",
	[ROLE_COUNT] = "count|counts|frequency|freq|freqcount|occurrences|hits|per million|zipf|"
		       "häufigkeit|anzahl|fréquence|frecuencia",
	[ROLE_NUMBER] = "rank|ranking|rang|position|total|weight|score",
	[ROLE_LANGUAGE] = "english|german|french|spanish|italian|dutch|polish|portuguese|russian|"
			  "ukrainian|turkish|greek|deutsch|englisch|français|español",
	[ROLE_OTHER] =
		"#|id|index|no|length|letters|year|date|day|points|level|definition|meaning|"
		"gloss|description|translation|pos|part of speech|category|notes|example|clue",
};

enum column_role column_role(struct text header)
{
	for (size_t role = ROLE_WORD; role < COUNT_OF(headers); role++)
		if (text_is_among(header, headers[role]))
			return (enum column_role)role;
	return ROLE_UNKNOWN;
}

/* `parts` have `|` between them. */
static bool mentions(struct text header, const char *parts)
{
	for (struct text rest = text_of(parts), part; text_cut(&rest, '|', &part);)
		for (size_t at = 0; at + part.size <= header.size; at++)
			if (text_equal_caseless((struct text){header.data + at, part.size}, part))
				return true;
	return false;
}

enum scale column_scale(struct text header)
{
	if (mentions(header, "rank") || text_is_among(header, "rang|position"))
		return SCALE_RANKS;
	if (mentions(header, "zipf|logfreq|log_freq|log freq|logcount|log_count"))
		return SCALE_ZIPF;
	if (mentions(header, "freq|frq|count|occur|million|häufig|fréq|frecuen|частот") ||
	    column_role(header) == ROLE_COUNT)
		return SCALE_COUNTS;
	return SCALE_NONE;
}

bool column_measures_other(struct text header)
{
	for (struct text rest = header, part; text_token(&rest, " _-.", &part);)
		if (text_is_among(part, "id|length|letter|letters|syllable|syllables"))
			return true;
	return column_role(header) == ROLE_OTHER;
}
