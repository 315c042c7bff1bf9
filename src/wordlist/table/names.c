/* Knows the usual names of columns and keys, in several languages. */
#include "names.h"

#include "wordlist/text/scan.h"

#include <ctype.h>

/* Returns whether a word may begin or end at `at`, as it does twice in FREQcount_2. */
static bool is_boundary(struct text name, size_t at)
{
	if (at == 0 || at >= name.size)
		return true;
	const uint8_t before = (uint8_t)name.data[at - 1];
	const uint8_t after = (uint8_t)name.data[at];
	if (!isalpha(before) || !isalpha(after))
		return before < 0x80 && after < 0x80;
	if (isupper(after))
		return islower(before) ||
		       (at + 1 < name.size && islower((uint8_t)name.data[at + 1]));
	return at > 1 && isupper(before) && isupper((uint8_t)name.data[at - 2]);
}

/* Returns whether the name has one of `parts`, which have `|` between them. */
static bool has_part(struct text name, const char *parts, bool is_whole_word)
{
	for (struct text rest = text_of(parts), part; text_cut(&rest, '|', &part);)
		for (size_t at = 0; at + part.size <= name.size; at++)
			if (text_equal_caseless((struct text){name.data + at, part.size}, part) &&
			    (!is_whole_word ||
			     (is_boundary(name, at) && is_boundary(name, at + part.size))))
				return true;
	return false;
}

bool name_is_plain_count(struct text name)
{
	return text_is_among(name, "count|counts|frequency|freq|freqcount|occurrences|hits|"
	                           "per million|zipf|häufigkeit|anzahl|fréquence|frecuencia");
}

enum role name_role(struct text name)
{
	static const char *const whole_names[] = {
		[ROLE_WORD] = "word|words|headword|wordform|word form|word_form|wordlist|word list|"
			      "word_list|wort|wörter|mot|mots|palabra|palavra|parola|woord|słowo|"
			      "Słowo|слово|Слово|kelime",
		[ROLE_LIKELY_WORD] = "lemma|term|terms|entry|entries|token|spelling|ortho|answer|"
				     "answers|solution|solutions|text|name|value|dictionary|data|"
				     "vocab|vocabulary",
		[ROLE_NEUTRAL] = "total|weight|score|english|german|french|spanish|italian|dutch|"
				 "polish|portuguese|russian|ukrainian|turkish|greek|deutsch|"
				 "englisch|français|español",
		[ROLE_OTHER] =
			"#|index|no|year|date|day|points|level|definition|definitions|meaning|"
			"meanings|gloss|description|translation|translations|synonyms|antonyms|"
			"pos|part of speech|category|tags|notes|example|examples|clue|topic",
		[ROLE_RANK] = "rang|position|wordrank|freqrank",
	};
	for (size_t role = ROLE_WORD; role < COUNT_OF(whole_names); role++)
		if (text_is_among(name, whole_names[role]))
			return (enum role)role;
	if (name.size > WORD_MAX_LETTERS)
		return ROLE_UNKNOWN;
	if (has_part(name, "id|guid|uuid|code|length|letter|letters|syllable|syllables", true))
		return ROLE_OTHER;
	if (has_part(name, "rank|ranks|ranking", true))
		return ROLE_RANK;
	/* No other word has these in it, so they may be joined in any way. */
	if (has_part(name, "zipf|logfreq|log_freq|log freq|logcount|log_count", false))
		return ROLE_ZIPF;
	if (has_part(name, "freq|frq|occurr|million|häufig|fréq|frecuen|частот|Частот", false) ||
	    has_part(name, "count|counts|wordcount|anzahl", true) || name_is_plain_count(name))
		return ROLE_COUNT;
	return ROLE_UNKNOWN;
}

bool line_is_header(struct text line)
{
	size_t known = 0;
	size_t count = 0;
	for (struct text token; text_token(&line, TOKEN_SEPARATORS, &token); count++)
		if (name_role(scan_unquote(token)) != ROLE_UNKNOWN)
			known++;
	return known >= 2 && 2 * known >= count;
}

bool name_is_game_list(struct text name)
{
	struct text rest = text_of("word|answer|solution|guesses|guess|valid|allowed|accepted|"
	                           "possible|target|dictionary|list|s|_|-| ");
	for (struct text part; name.size <= WORD_MAX_LETTERS && text_cut(&rest, '|', &part);)
		if (part.size <= name.size && text_equal_caseless(text_head(name, part.size), part))
			return part.size == name.size ||
			       name_is_game_list(text_skip(name, part.size));
	return false;
}

bool names_include(const char *names, struct text name)
{
	for (struct text rest = text_of(names), part; text_token(&rest, ",", &part);)
		if (text_equal_caseless(scan_trim(part), name))
			return true;
	return text_is_caseless(name, names);
}
