/* Finds where in a JSON or YAML tree the words are. */
#include "documents.h"

#include "wordlist/table/table.h"

#include <stdio.h>

/* A mapping with more keys than this is a dictionary of words, not a wrapper around one. */
enum { MAX_WRAPPER_KEYS = 16 };

static bool take_node(const struct tree *tree, const struct node *node, const char *column);

/* Whether a list's items are mostly records or words. */
static bool is_word_list(const struct tree *tree, const struct node *list)
{
	size_t items = 0;
	size_t fitting = 0;
	FOR_EACH_CHILD (item, list) {
		items++;
		fitting += node_is_container(item) || piece_in(tree, item) == PIECE_WORD;
	}
	return is_most(fitting, items);
}

/* Lists of words vary in size or are long; rows are alike and short, or mix in other things. */
static bool holds_tuples(const struct tree *tree, const struct node *list)
{
	enum { MAX_TUPLE = 2 };
	size_t lists = 0;
	size_t mixed = 0;
	size_t pairs = 0;
	FOR_EACH_CHILD (inner, list) {
		size_t items = 0;
		size_t others = 0;
		FOR_EACH_CHILD (item, inner) {
			items++;
			others += !node_is_container(item) && piece_in(tree, item) != PIECE_WORD;
		}
		lists++;
		mixed += others > 0 && 4 * others >= items;
		pairs += items == MAX_TUPLE;
	}
	return is_most(mixed, lists) || (lists > 1 && pairs == lists);
}

static bool take_list(const struct tree *tree, const struct node *list, const char *column)
{
	size_t kinds[NODE_MAPPING + 1] = {0};
	size_t items = 0;
	FOR_EACH_CHILD (item, list) {
		kinds[item->kind]++;
		items++;
	}
	if (is_most(kinds[NODE_MAPPING], items))
		return take_records(tree, list, NULL, column);
	if (is_most(kinds[NODE_LIST], items) && (column || holds_tuples(tree, list)))
		return take_tuples(tree, list, column);
	FOR_EACH_CHILD (item, list)
		if (!take_node(tree, item, NULL))
			return false;
	return true;
}

static size_t count_items(const struct node *container)
{
	size_t count = 0;
	FOR_EACH_CHILD (item, container)
		count++;
	return container->kind == NODE_MAPPING ? count / 2 : count;
}

static bool share_a_key(const struct tree *tree, const struct node *a, const struct node *b)
{
	FOR_EACH_KEY (left, a)
		FOR_EACH_KEY (right, b)
			if (text_equal(text_in(tree, left), text_in(tree, right)))
				return true;
	return false;
}

/* Tells {"en": {"hot": 9}, "de": {"heiß": 4}} from {"hot": {"count": 9}, "dot": {"count": 4}}:
 * records are small, and have the same keys. */
static bool holds_word_mappings(const struct tree *tree, const struct node *mapping)
{
	const struct node *first = NULL;
	FOR_EACH_KEY (key, mapping) {
		const struct node *value = key + 1;
		if (value->kind != NODE_MAPPING || value->extent == 1)
			continue;
		if (count_items(value) > TABLE_MAX_COLUMNS)
			return true;
		if (first)
			return !share_a_key(tree, first, value);
		first = value;
	}
	return false;
}

/* Whether a name such as "validGuesses" is made of nothing but what games call their lists. */
static bool names_game_list(struct text name)
{
	static const char *const parts[] = {"word",     "answer", "solution",   "guesses",
	                                    "guess",    "valid",  "allowed",    "accepted",
	                                    "possible", "target", "dictionary", "list",
	                                    "s",        "_",      "-",          " "};
	for (size_t i = 0; i < COUNT_OF(parts) && name.size <= WORD_MAX_LETTERS; i++) {
		const size_t size = strlen(parts[i]);
		if (size <= name.size && text_is_caseless(text_head(name, size), parts[i]) &&
		    (size == name.size || names_game_list(text_skip(name, size))))
			return true;
	}
	return false;
}

/* These hold keys. */
struct members {
	size_t count;
	size_t containers;
	size_t groups; /* lists under a length or an initial */
	size_t word_lists;
	const struct node *first_list, *rival; /* the rival has another name */
	const struct node *largest_list;
	const struct node *last_mapping;
	const struct node *named; /* such as "words" */
	unsigned named_merit;
	const struct node *text; /* whose string seems to be the list */
	bool has_asked;          /* for by `column` */
	size_t game_lists;
	char game_names[ERROR_TEXT_BYTES];
};

/* How sure it is that the words are under a key such as "words". "data" may be mere facts about the
 * list. */
static unsigned merit_of(const struct tree *tree, const struct node *key)
{
	const struct node *value = key + 1;
	if (!text_is_among(text_in(tree, key), "words|wordlist|word_list|entries|dictionary|data"))
		return 0;
	if (value->kind == NODE_LIST)
		return is_word_list(tree, value) ? 3 : 1;
	if (count_items(value) > MAX_WRAPPER_KEYS)
		return 3;
	FOR_EACH_KEY (field, value)
		if (field[1].kind == NODE_STRING && piece_in(tree, field + 1) != PIECE_NUMBER &&
		    text_is_caseless(text_in(tree, key), "data"))
			return 1;
	return 2;
}

static bool is_list_in_a_string(const struct tree *tree, const struct node *key)
{
	enum { LONGER_THAN_A_DEFINITION = 32 };
	struct text rest = text_in(tree, key + 1);
	size_t count = 0;
	for (struct text token;
	     count <= LONGER_THAN_A_DEFINITION && text_token(&rest, TOKEN_SEPARATORS "\n", &token);)
		count++;
	const struct text name = text_in(tree, key);
	return count > LONGER_THAN_A_DEFINITION ||
	       (count > 1 && text_ends(name, "s") && names_game_list(name));
}

static struct members study_members(const struct tree *tree, const struct node *mapping,
                                    const char *column)
{
	struct members members = {.named_merit = 1};
	const bool mappings_are_lists = holds_word_mappings(tree, mapping);
	FOR_EACH_KEY (key, mapping) {
		const struct text name = text_in(tree, key);
		const struct node *value = key + 1;
		members.count++;
		if (is_list_in_a_string(tree, key))
			members.text = key;
		if (!node_is_container(value) || (mapping == tree->variables && value->extent == 1))
			continue;
		members.containers++;
		members.last_mapping = value->kind == NODE_MAPPING ? key : members.last_mapping;
		members.has_asked |= column && names_include(column, name);
		const unsigned merit = merit_of(tree, key);
		if (merit >= members.named_merit) {
			members.named = key;
			members.named_merit = merit;
		}
		const bool is_list = value->kind == NODE_MAPPING ? mappings_are_lists
		                                                 : is_word_list(tree, value);
		const size_t used = strlen(members.game_names);
		if ((is_list || merit > 1) && names_game_list(name))
			snprintf(members.game_names + used, sizeof members.game_names - used,
			         "%s%s", members.game_lists++ > 0 ? "," : "", name.data);
		if (!is_list)
			continue;
		members.groups += piece_in(tree, key) == PIECE_NUMBER ||
		                  (piece_in(tree, key) == PIECE_WORD && letters_count(name) == 1);
		if (!members.largest_list || value->extent > members.largest_list[1].extent)
			members.largest_list = key;
		if (members.word_lists++ == 0)
			members.first_list = key;
		else if (!members.rival && !text_equal(name, text_in(tree, members.first_list)))
			members.rival = key;
	}
	return members;
}

static bool holds_words(const struct tree *tree, const struct node *value)
{
	for (const struct node *node = value; node < node_next(value); node++)
		if (node->kind == NODE_LIST
		            ? is_word_list(tree, node)
		            : node->kind == NODE_MAPPING && count_items(node) > MAX_WRAPPER_KEYS)
			return true;
	return false;
}

/* Adds the words anywhere under `value`. False when out of memory. */
static bool gather(const struct tree *tree, const struct node *value, struct word_set *words)
{
	struct word word;
	for (const struct node *node = value; node < node_next(value); node++)
		if (spelling_apply(tree->sink->target->spelling, scan_trim(text_in(tree, node)),
		                   &word) == SPELLING_WORD &&
		    word_set_add(words, word_text(&word)) == NO_WORD)
			return false;
	return true;
}

/* Finds the first other list with a word that those under `names` lack, or NULL. */
static bool find_more_words(const struct tree *tree, const struct node *mapping, const char *names,
                            const struct node **found)
{
	struct word_set words = {0};
	bool ok = true;
	*found = NULL;
	FOR_EACH_KEY (other, mapping) {
		if (!ok || *found || names_include(names, text_in(tree, other)) ||
		    !holds_words(tree, other + 1))
			continue;
		if (words.count == 0) {
			FOR_EACH_KEY (key, mapping)
				if (names_include(names, text_in(tree, key)))
					ok &= gather(tree, key + 1, &words);
		}
		const size_t known = words.count;
		ok &= gather(tree, other + 1, &words);
		*found = words.count > known || known == 0 ? other : NULL;
	}
	word_set_free(&words);
	return ok ? true : error_no_memory(tree->sink->error);
}

/* Takes all that is under the `names`, each of which may come twice, and accounts for the rest. */
static bool take_members(const struct tree *tree, const struct node *mapping, const char *names,
                         const char *column)
{
	struct word_sink *sink = tree->sink;
	const bool was_asked = names == column;
	const struct excerpt shown = excerpt_of(text_of(names));
	size_t taken = 0;
	size_t skipped = 0;
	bool is_one_name = false;
	word_sink_note(sink, "key \"%s\"", shown.string);
	sink->used_column |= was_asked;
	sink->report->was_chosen |= !was_asked;
	FOR_EACH_KEY (key, mapping) {
		const bool is_chosen =
			node_is_container(key + 1) && names_include(names, text_in(tree, key));
		if (is_chosen && !take_node(tree, key + 1, was_asked ? NULL : column))
			return false;
		taken += is_chosen;
		skipped += !is_chosen && key[1].extent > 1;
		is_one_name |= text_is_caseless(text_in(tree, key), names);
	}
	if (!is_one_name && taken <= text_count(text_of(names), ','))
		return error_at(sink->error, mapping->line,
		                "not every key of \"%s\" has a list here", shown.string);
	if (skipped > 0)
		word_sink_note(sink, "%zu other array%s or object%s skipped", skipped,
		               skipped == 1 ? "" : "s", skipped == 1 ? "" : "s");
	const struct node *other = NULL;
	if (!was_asked && !find_more_words(tree, mapping, names, &other))
		return false;
	if (other)
		word_sink_warn(sink,
		               "took \"%s\", but there are other words under \"%s\"; set column to "
		               "the keys that you want",
		               shown.string, excerpt_of(text_in(tree, other)).string);
	return true;
}

/* Leaves NULL where no member is a list. */
static bool choose_names(const struct tree *tree, const struct node *mapping,
                         const struct members *members, const char **names)
{
	const struct node *named =
		members->named_merit > 1 || members->word_lists == 0 ? members->named : NULL;
	const struct node *key = named ? named : members->first_list;
	if (!key && members->containers == 1)
		key = members->last_mapping;
	*names = key ? text_in(tree, key).data : NULL;

	if (members->rival && holds_words(tree, key + 1) && holds_words(tree, members->rival + 1)) {
		const char *largest = text_in(tree, members->largest_list).data;
		const struct node *other;
		if (!find_more_words(tree, mapping, largest, &other))
			return false;
		*names = other ? *names : largest;
		if (!other)
			return true;
	}
	if (members->game_lists > 1 && (!named || names_game_list(text_in(tree, named))))
		*names = members->game_names;
	else if (members->rival && !named)
		return error_at(
			tree->sink->error, members->rival->line,
			"\"%s\" and \"%s\" both hold words; set column to the keys that you want%s",
			excerpt_of(text_in(tree, key)).string,
			excerpt_of(text_in(tree, members->rival)).string,
			mapping == tree->variables ? "" : ", or to 1 to take the keys themselves");
	return true;
}

static bool take_mapping(const struct tree *tree, const struct node *mapping, const char *column)
{
	const struct members members = study_members(tree, mapping, column);
	const bool has_variables = mapping == tree->variables;
	if (members.has_asked)
		return take_members(tree, mapping, column, column);
	if (members.groups > 0 && members.groups == members.word_lists &&
	    is_most(members.groups, members.count)) {
		FOR_EACH_KEY (key, mapping)
			if (node_is_container(key + 1) && !take_node(tree, key + 1, column))
				return false;
		return true;
	}
	const bool wants_keys = column && strcmp(column, "1") == 0 && !members.named;
	const bool is_large = members.count > MAX_WRAPPER_KEYS &&
	                      !(members.named && count_items(members.named + 1) > members.count);
	if (!has_variables && (is_large || wants_keys))
		return take_pairs(tree, mapping, column);
	const char *names;
	if (!choose_names(tree, mapping, &members, &names))
		return false;
	if (names)
		return take_members(tree, mapping, names, column);
	if (has_variables)
		return true;
	if (!members.text)
		return take_pairs(tree, mapping, column);
	(void)error_at(tree->sink->error, members.text->line,
	               "the words of \"%s\" are one string and not a list (if it is itself a word, "
	               "set column to 1)",
	               excerpt_of(text_in(tree, members.text)).string);
	return word_sink_advise_plain_list(tree->sink);
}

static bool take_node(const struct tree *tree, const struct node *node, const char *column)
{
	if (node->kind == NODE_LIST)
		return take_list(tree, node, column);
	if (node->kind == NODE_MAPPING)
		return take_mapping(tree, node, column);
	return word_sink_add(tree->sink, scan_trim(text_in(tree, node)), node->line, 0);
}

bool document_take_words(struct word_sink *sink, const struct document *document,
                         const struct node *root, bool has_variables)
{
	const struct tree tree = {sink, document, has_variables ? root : NULL};
	return take_node(&tree, root, sink->source->column);
}
