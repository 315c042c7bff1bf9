#include "columns.h"

#include "ladder/base/array.h"

static const char *const headers[] = {
	[ROLE_WORD] = "word|words|headword|wordform|word form|word_form|wordlist|word "
		      "list|wort|wörter|mot|mots|"
		      "palabra|palavra|parola|woord|słowo|Słowo|слово|Слово|kelime",
	[ROLE_LIKELY_WORD] =
		"lemma|term|terms|entry|token|spelling|ortho|answer|answers|solution|solutions|"
		"text|name|value",
	[ROLE_COUNT] =
		"count|counts|frequency|freq|freqcount|occurrences|hits|total|per million|zipf|"
		"weight|häufigkeit|anzahl|fréquence|frecuencia",
	[ROLE_RANK] = "rank|ranking|rang|position",
	[ROLE_LANGUAGE] = "english|german|french|spanish|italian|dutch|polish|portuguese|russian|"
			  "ukrainian|turkish|greek|deutsch|englisch|français|español",
	[ROLE_OTHER] =
		"#|id|index|no|length|letters|year|date|day|score|points|level|definition|meaning|"
		"gloss|description|translation|pos|part of speech|category|notes|example|clue",
};

enum column_role column_role(struct text header)
{
	for (size_t role = ROLE_WORD; role < COUNT_OF(headers); role++)
		if (text_is_among(header, headers[role]))
			return (enum column_role)role;
	return ROLE_UNKNOWN;
}
