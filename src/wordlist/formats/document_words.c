#include "documents.h"

#include "wordlist/table/columns.h"
#include "wordlist/table/table.h"

/* A mapping with more keys than this is a dictionary of words, not a wrapper around one. */
enum { MAX_WRAPPER_KEYS = 16 };

struct tree {
	struct word_sink *sink;
	const struct document *document;
	const struct node *variables; /* or NULL */
};

static bool take_node(const struct tree *tree, const struct node *node, const char *column);

static struct text text_in(const struct tree *tree, const struct node *node)
{
	return document_text(tree->document, node);
}

static enum piece piece_in(const struct tree *tree, const struct node *node)
{
	return scan_piece(tree->sink->target->spelling, scan_trim(text_in(tree, node)));
}

/* [{"word": "hot", "count": 9}, ...]: the keys are the header. */
static bool take_records(const struct tree *tree, const struct node *list, const char *column)
{
	struct table table = {.header = HEADER_PRESENT};
	struct word_set keys = {0};
	FOR_EACH_CHILD (record, list) {
		if (record->kind != NODE_MAPPING)
			continue;
		FOR_EACH_KEY (key, record)
			if (keys.count < TABLE_MAX_COLUMNS &&
			    word_set_add(&keys, text_in(tree, key)) == NO_WORD)
				table.text.failed = true;
	}
	for (word_id id = 0; id < keys.count; id++)
		table_add_cell(&table, word_set_text(&keys, id));
	table_end_row(&table, list->line);

	FOR_EACH_CHILD (record, list) {
		const struct node *values[TABLE_MAX_COLUMNS] = {record};
		if (record->kind == NODE_MAPPING) {
			FOR_EACH_KEY (key, record) {
				const word_id id = word_set_find(&keys, text_in(tree, key));
				if (id != NO_WORD)
					values[id] = key + 1;
			}
		}
		for (size_t id = 0; id < keys.count; id++)
			table_add_cell(&table,
			               values[id] ? text_in(tree, values[id]) : text_of(""));
		table_end_row(&table, record->line);
	}
	word_set_free(&keys);
	return table_take(&table, tree->sink, column);
}

/* [["hot", 9], ...] */
static bool take_tuples(const struct tree *tree, const struct node *list, const char *column)
{
	struct table table = {.header = header_rule_of(tree->sink->source)};
	FOR_EACH_CHILD (tuple, list) {
		if (tuple->kind != NODE_LIST)
			table_add_cell(&table, text_in(tree, tuple));
		FOR_EACH_CHILD (cell, tuple)
			table_add_cell(&table, text_in(tree, cell));
		table_end_row(&table, tuple->line);
	}
	return table_take(&table, tree->sink, column);
}

/* {"hot": 9, ...}, {"hot": "very warm", ...} or {"1": "hot", ...} */
static bool take_pairs(const struct tree *tree, const struct node *mapping, const char *column)
{
	struct table table = {.header = HEADER_ABSENT, .word_leads = true};
	FOR_EACH_KEY (key, mapping) {
		const struct node *value = key + 1;
		if (value->kind == NODE_MAPPING) {
			FOR_EACH_KEY (field, key + 1)
				if (column_role(text_in(tree, field)) == ROLE_COUNT ||
				    column_role(text_in(tree, field)) == ROLE_WORD)
					value = field + 1;
		}
		table_add_cell(&table, text_in(tree, key));
		table_add_cell(&table, text_in(tree, value));
		table_end_row(&table, key->line);
	}
	return table_take(&table, tree->sink, column);
}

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
		return take_records(tree, list, column);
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

/* These hold keys. */
struct members {
	size_t count;
	size_t containers;
	size_t groups; /* lists under a length or an initial */
	size_t word_lists;
	const struct node *first_list, *rival; /* the rival has another name */
	const struct node *last_mapping;
	const struct node *named; /* such as "words" */
	unsigned named_merit;
	const struct node *asked; /* by `column` */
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

static struct members study_members(const struct tree *tree, const struct node *mapping,
                                    const char *column)
{
	struct members members = {.named_merit = 1};
	const bool mappings_are_lists = holds_word_mappings(tree, mapping);
	FOR_EACH_KEY (key, mapping) {
		const struct text name = text_in(tree, key);
		const struct node *value = key + 1;
		members.count++;
		if (!node_is_container(value) || (mapping == tree->variables && value->extent == 1))
			continue;
		members.containers++;
		members.last_mapping = value->kind == NODE_MAPPING ? key : members.last_mapping;
		members.asked = column && text_is_caseless(name, column) ? key : members.asked;
		const unsigned merit = merit_of(tree, key);
		if (merit >= members.named_merit) {
			members.named = key;
			members.named_merit = merit;
		}
		if (value->kind == NODE_MAPPING ? !mappings_are_lists : !is_word_list(tree, value))
			continue;
		members.groups += piece_in(tree, key) == PIECE_NUMBER ||
		                  (piece_in(tree, key) == PIECE_WORD && letters_count(name) == 1);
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

/* Takes all that is under a name, which may come twice, and accounts for the rest. */
static bool take_member(const struct tree *tree, const struct node *mapping,
                        const struct node *chosen, const char *column, bool was_asked)
{
	struct word_sink *sink = tree->sink;
	const struct excerpt name = excerpt_of(text_in(tree, chosen));
	struct error others = {0};
	size_t lists = 0;
	size_t skipped = 0;
	word_sink_note(sink, "key \"%s\"", name.string);
	sink->used_column |= was_asked;
	sink->report->was_chosen |= !was_asked;
	FOR_EACH_KEY (key, mapping) {
		if (!node_is_container(key + 1) || key[1].extent == 1)
			continue;
		const bool is_chosen = text_equal(text_in(tree, key), text_in(tree, chosen));
		if (is_chosen && !take_node(tree, key + 1, was_asked ? NULL : column))
			return false;
		skipped += !is_chosen;
		if (!is_chosen && !was_asked && holds_words(tree, key + 1) && lists++ < 8)
			error_append(&others, "%s\"%s\"", lists > 1 ? ", " : "",
			             excerpt_of(text_in(tree, key)).string);
	}
	if (skipped > 0)
		word_sink_note(sink, "%zu other array%s or object%s skipped", skipped,
		               skipped == 1 ? "" : "s", skipped == 1 ? "" : "s");
	if (lists > 0)
		word_sink_warn(sink,
		               "took \"%s\", but there are words under %s%s too; set column to the "
		               "key that you want, and name the file again for each further key",
		               name.string, others.text, lists > 8 ? " and more" : "");
	return true;
}

static bool take_mapping(const struct tree *tree, const struct node *mapping, const char *column)
{
	const struct members members = study_members(tree, mapping, column);
	const bool has_variables = mapping == tree->variables;
	if (members.asked)
		return take_member(tree, mapping, members.asked, column, true);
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
	if (members.named && (members.named_merit > 1 || members.word_lists == 0))
		return take_member(tree, mapping, members.named, column, false);
	if (members.rival)
		return error_at(tree->sink->error, members.rival->line,
		                "\"%s\" and \"%s\" both hold words; set column to one of the "
		                "keys%s, and name the file again for each further key",
		                excerpt_of(text_in(tree, members.first_list)).string,
		                excerpt_of(text_in(tree, members.rival)).string,
		                has_variables ? "" : ", or to 1 to take the keys themselves");
	if (members.first_list || (members.containers == 1 && members.last_mapping))
		return take_member(tree, mapping,
		                   members.first_list ? members.first_list : members.last_mapping,
		                   column, false);
	if (!has_variables)
		return take_pairs(tree, mapping, column);
	(void)error_at(tree->sink->error, 0, "this is source code with no array of words in it");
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
