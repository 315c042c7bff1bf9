/* A JSON or YAML tree becomes a table. A list's items and a dictionary's keys are rows, in a column
 * named by the key above them. A record's fields and a dictionary's values are further columns. */
#include "format.h"

/* A mapping with more keys than this is a dictionary of words, not a wrapper around one. */
enum { MAX_WRAPPER_KEYS = 16 };

struct tree {
	struct word_sink *sink;
	const struct document *document;
	const struct node *variables; /* or NULL */
	const char *asked;            /* by `column`, until a wrapper has those keys */
	struct table table;
};

static struct text text_in(const struct tree *tree, const struct node *node)
{
	return document_text(tree->document, node);
}

static bool is_word(const struct tree *tree, const struct node *node)
{
	return scan_is_word(tree->sink->target->spelling, scan_trim(text_in(tree, node)));
}

/* Of a container's first items or values. */
struct survey {
	size_t count, words, containers;
	size_t pairs, mixed;      /* lists of two, and lists with other things than words */
	size_t groups;            /* under a number or a letter */
	size_t mappings, records; /* the last share the first or second key of the first mapping */
};

static bool is_like(const struct tree *tree, const struct node *mapping, const struct node *model)
{
	const struct node *second =
		node_next(model + 2) < node_next(model) ? node_next(model + 2) : model + 1;
	size_t fields = 0;
	bool shares = false;
	for (const struct node *key = mapping + 1;
	     key < node_next(mapping) && fields++ <= TABLE_MAX_COLUMNS; key = node_next(key + 1))
		shares |= text_equal(text_in(tree, key), text_in(tree, model + 1)) ||
		          text_equal(text_in(tree, key), text_in(tree, second));
	return shares && fields <= TABLE_MAX_COLUMNS;
}

static struct survey survey_of(const struct tree *tree, const struct node *container)
{
	struct survey survey = {0};
	const struct node *model = NULL;
	for (const struct node *item = container + 1;
	     item < node_next(container) && survey.count < SAMPLE_LINES;
	     item = node_next(item), survey.count++) {
		const struct text key =
			container->kind == NODE_MAPPING ? text_in(tree, item++) : text_of("");
		survey.groups += text_to_u64(key, &(uint64_t){0}) ||
		                 (key.size > 0 && letter_size(key) == key.size &&
		                  (key.size < 3 || item->kind == NODE_LIST));
		survey.words += is_word(tree, item);
		survey.containers += node_is_container(item);
		survey.pairs += item->kind == NODE_LIST && item->extent == 3 &&
		                !node_is_container(item + 1);
		survey.mixed += item->kind == NODE_LIST && item->extent > 2 &&
		                item->extent <= TABLE_MAX_COLUMNS && !node_is_container(item + 1) &&
		                !(is_word(tree, item + 1) && is_word(tree, item + 2) &&
		                  is_word(tree, node_next(item) - 1));
		if (item->kind != NODE_MAPPING || item->extent == 1)
			continue;
		model = model ? model : item;
		survey.mappings++;
		survey.records += is_like(tree, item, model);
	}
	return survey;
}

/* Tells {"hot": {"count": 9}, "dot": {"count": 4}} from {"en": {"hot": 9}, "de": {"heiß": 4}}. */
static bool has_records(struct survey survey, const struct node *container)
{
	return survey.mappings > (container->kind == NODE_MAPPING) &&
	       4 * survey.records >= 3 * survey.mappings;
}

static bool is_word_list(const struct tree *tree, const struct node *node)
{
	if (node->kind != NODE_LIST)
		return false;
	const struct survey survey = survey_of(tree, node);
	return survey.count > 0 && 2 * (survey.words + survey.containers) >= survey.count;
}

/* Finds or makes it. Past the limit, it is one that takes no cells. */
static size_t column_for(struct table *table, struct text name, bool is_list)
{
	size_t i = 0;
	while (i < table->width &&
	       !(text_equal(table->columns[i].name, name) && table->columns[i].is_list == is_list))
		i++;
	if (i == table->width && i < TABLE_MAX_COLUMNS)
		table->columns[table->width++] = (struct column){name, .is_list = is_list};
	return i;
}

/* Adds a value to the last row or, of a container, the words in it. */
static void add_value(struct tree *tree, size_t column, const struct node *node, bool with_keys)
{
	table_add(&tree->table, column, text_in(tree, node));
	if (column >= TABLE_MAX_COLUMNS ||
	    (node->kind != NODE_MAPPING && !is_word_list(tree, node)))
		return;
	for (const struct node *item = node + 1; item < node_next(node); item = node_next(item)) {
		const struct node *key = node->kind == NODE_MAPPING ? item++ : NULL;
		const struct node *word = key && with_keys && !node_is_container(item) ? key : item;
		if ((key && name_role(text_in(tree, key)) == ROLE_OTHER) ||
		    !(node_is_container(word) || is_word(tree, word)))
			continue;
		tree->table.columns[column].is_nested |= !node_is_container(word);
		add_value(tree, column, word, false);
	}
}

static void add_record(struct tree *tree, const struct node *record)
{
	FOR_EACH_KEY (key, record)
		add_value(tree, column_for(&tree->table, text_in(tree, key), false), key + 1,
		          false);
}

static bool add_node(struct tree *tree, const struct node *node, struct text name);

/* The items of a list, or the values of a mapping whose keys only number or group them. */
static bool add_items(struct tree *tree, const struct node *container, struct survey survey,
                      struct text name)
{
	/* Lists of words vary in size or are long; rows are pairs, or mix in other things. */
	const bool has_rows = container->kind == NODE_LIST && survey.containers > survey.mappings &&
	                      (tree->asked || is_most(survey.mixed, survey.count) ||
	                       (survey.count > 1 && survey.pairs == survey.count));
	tree->table.is_named &= !has_rows;
	for (const struct node *item = container + 1; item < node_next(container);
	     item = node_next(item)) {
		item += container->kind == NODE_MAPPING;
		size_t column = 0;
		if (item->kind == NODE_MAPPING && has_records(survey, container)) {
			table_begin_row(&tree->table, item->line);
			add_record(tree, item);
		} else if (item->kind == NODE_LIST && has_rows) {
			table_begin_row(&tree->table, item->line);
			FOR_EACH_CHILD (cell, item)
				add_value(tree, column++, cell, false);
		} else if (!add_node(tree, item, name)) {
			return false;
		}
	}
	return true;
}

/* The keys are the words, unless the chooser finds lists of words in the values too. */
static void add_dictionary(struct tree *tree, const struct node *mapping, struct survey survey,
                           struct text name)
{
	const size_t keys = column_for(&tree->table, name, true);
	tree->table.word_leads = true;
	FOR_EACH_KEY (key, mapping) {
		table_begin_row(&tree->table, key->line);
		table_add(&tree->table, keys, text_in(tree, key));
		if (key[1].kind == NODE_MAPPING && has_records(survey, mapping))
			add_record(tree, key + 1);
		else
			add_value(tree, column_for(&tree->table, text_of(""), false), key + 1,
			          true);
	}
}

/* A reading must explain the file, so most of its words may not lie in one string. */
static bool check_strings(const struct tree *tree, const struct node *mapping, size_t keys)
{
	FOR_EACH_KEY (key, mapping) {
		const size_t words = scan_count_listed(text_in(tree, key + 1));
		if (words > MAX(keys, 2) && 2 * words + keys > mapping->extent)
			return error_at(tree->sink->error, key->line,
			                "the words of \"%s\" are one string and not a list (if it "
			                "is itself a word, set column to 1); " SAVE_A_PLAIN_LIST,
			                excerpt_of(text_in(tree, key)).string);
	}
	return true;
}

/* Of the members of a wrapper, only those of the highest merit are read. */
enum merit { NO_MERIT, SMALL_MAPPING, LIST, NAMED_RECORDS, ASKED };

static enum merit merit_of(const struct tree *tree, const struct node *key, bool are_records)
{
	const struct node *value = key + 1;
	if (!node_is_container(value))
		return NO_MERIT;
	const bool is_named = name_role(text_in(tree, key)) == ROLE_WORD;
	if (tree->asked && names_include(tree->asked, text_in(tree, key)))
		return ASKED;
	if (value->kind == NODE_LIST && is_named && value->extent > 1 &&
	    value[1].kind == NODE_MAPPING)
		return NAMED_RECORDS;
	if (is_named || is_word_list(tree, value))
		return LIST;
	if (value->kind == NODE_LIST || value->extent == 1 || are_records)
		return NO_MERIT;
	return value->extent > 2 * MAX_WRAPPER_KEYS ? LIST : SMALL_MAPPING;
}

static bool add_mapping(struct tree *tree, const struct node *mapping, struct text name)
{
	const struct survey survey = survey_of(tree, mapping);
	const bool is_code = mapping == tree->variables;
	const bool are_records = !is_code && has_records(survey, mapping);
	const bool wants_keys = tree->asked && numeral_is(text_of(tree->asked));
	enum merit best = NO_MERIT;
	bool is_sure = is_code; /* to be a wrapper */
	bool is_explained = false;
	FOR_EACH_KEY (key, mapping) {
		const size_t size = key[1].extent - 1;
		const bool is_small = survey.count <= MAX_WRAPPER_KEYS;
		const enum merit merit = merit_of(tree, key, are_records);
		const bool is_named =
			merit > NO_MERIT && name_role(text_in(tree, key)) == ROLE_WORD;
		best = MAX(best, merit);
		is_sure |= merit == ASKED || (is_named && (is_small || size > survey.count));
		is_explained |= merit > NO_MERIT && is_small && 2 * size >= survey.count;
	}
	if (!wants_keys && !is_sure && is_most(survey.groups, survey.count))
		return add_items(tree, mapping, survey, name);
	if (!is_sure && !tree->asked && survey.count <= MAX_WRAPPER_KEYS &&
	    !check_strings(tree, mapping, survey.count))
		return false;
	if (!is_sure && (wants_keys || !is_explained)) {
		add_dictionary(tree, mapping, survey, name);
		return true;
	}
	const char *asked = tree->asked;
	size_t taken = 0;
	FOR_EACH_KEY (key, mapping) {
		tree->asked = asked;
		if (best == NO_MERIT || merit_of(tree, key, are_records) != best)
			continue;
		/* Lists that were asked for are one. */
		tree->asked = best == ASKED ? NULL : asked;
		taken += 1 + text_count(text_in(tree, key), ',');
		if (!add_node(tree, key + 1, best == ASKED ? name : text_in(tree, key)))
			return false;
	}
	tree->asked = best == ASKED ? NULL : asked;
	tree->sink->used_column |= best == ASKED;
	if (asked && best == ASKED && taken <= text_count(text_of(asked), ','))
		return error_at(tree->sink->error, mapping->line,
		                "not every key of \"%s\" has a list here",
		                excerpt_of(text_of(asked)).string);
	return true;
}

static bool add_node(struct tree *tree, const struct node *node, struct text name)
{
	if (node->kind == NODE_MAPPING)
		return add_mapping(tree, node, name);
	if (node->kind == NODE_LIST)
		return add_items(tree, node, survey_of(tree, node), name);
	table_begin_row(&tree->table, node->line);
	table_add(&tree->table, column_for(&tree->table, name, true), text_in(tree, node));
	return true;
}

bool tree_take(struct word_sink *sink, const struct document *document, const struct node *root,
               bool has_variables)
{
	struct tree tree = {sink, document, has_variables ? root : NULL, sink->source->column,
	                    .table.is_named = true};
	bool ok = add_node(&tree, root, text_of(""));
	/* A plain array has no column to ask for. */
	const bool is_plain = tree.table.width == 1 && tree.table.columns[0].is_list;
	if (ok)
		ok = table_take(&tree.table, sink, is_plain ? NULL : tree.asked);
	table_free(&tree.table);
	return ok;
}
