/* A JSON or YAML tree becomes a table. A list's items and a dictionary's keys are rows, in a column
 * named by the key above them. A record's fields and a dictionary's values are further columns. */
#include "containers.h"

struct builder {
	struct tree tree;
	struct word_sink *sink;
	struct table table;
	size_t keys_found; /* This many of the keys that `column` names were found. */
	/* A number in `column` would mean the keys or values of a mapping above. */
	bool hides_numbers;
};

/* Once a key that `column` names is found, nothing outside such keys is read. */
static bool is_passed_over(const struct builder *builder)
{
	return builder->keys_found > 0 && builder->tree.asked;
}

static void number_column(struct builder *builder, size_t index)
{
	if (index < TABLE_MAX_COLUMNS)
		builder->table.columns[index].asked =
			builder->hides_numbers ? ASK_NEVER : ASK_BY_NUMBER;
}

/* Finds or makes the column of that name. Past the limit, it returns one that takes no cells. */
static size_t column_for(struct builder *builder, struct text name, bool is_list)
{
	struct table *table = &builder->table;
	size_t i = 0;
	while (i < table->width &&
	       !(text_equal(table->columns[i].name, name) && table->columns[i].is_list == is_list))
		i++;
	if (is_list && i == TABLE_MAX_COLUMNS)
		table->has_more_lists = true;
	if (i == table->width && i < TABLE_MAX_COLUMNS) {
		table->columns[table->width++] = (struct column){
			.asked = name.size > 0 ? ASK_BY_NAME : ASK_NEVER, .is_list = is_list};
		column_set_name(&table->columns[i], name);
	}
	return i;
}

/* Returns the field "word" of {"word": "replay", "prefix": "re"}, or NULL. */
static const struct node *word_field(const struct tree *tree, const struct node *mapping)
{
	FOR_EACH_KEY (key, mapping)
		if (key[1].kind == NODE_STRING && name_role(tree_text(tree, key)) == ROLE_WORD)
			return key;
	return NULL;
}

/* Adds a value to the last row or, of a container, the words in it. */
static void add_value(struct builder *builder, size_t index, const struct node *node,
                      bool with_keys)
{
	const struct tree *tree = &builder->tree;
	table_add(&builder->table, index, tree_text(tree, node));
	if (index >= TABLE_MAX_COLUMNS ||
	    (node->kind != NODE_MAPPING && !is_list_of_words(tree, node)))
		return;
	struct column *column = &builder->table.columns[index];
	const struct node *only =
		node->kind == NODE_MAPPING && !with_keys ? word_field(tree, node) : NULL;
	size_t fields = 0;
	for (const struct node *item = node + 1; item < node_next(node); item = node_next(item)) {
		const struct node *key = NULL;
		if (node->kind == NODE_MAPPING)
			key = item++;
		const struct node *word = key && with_keys && !node_is_container(item) ? key : item;
		if ((only && key != only) ||
		    (key && name_role(tree_text(tree, key)) == ROLE_OTHER) ||
		    !(node_is_container(word) || tree_has_word(tree, word)))
			continue;
		if (!node_is_container(word))
			column->is_nested = true;
		if (key && word == item && !node_is_container(item) &&
		    !numeral_is(tree_text(tree, key)))
			fields++;
		add_value(builder, index, word, false);
	}
	if (fields > 1)
		column->is_mixed = true;
}

static void add_record(struct builder *builder, const struct node *record)
{
	FOR_EACH_KEY (key, record)
		add_value(builder, column_for(builder, tree_text(&builder->tree, key), false),
		          key + 1, false);
}

/* Adds a list as a row. Fails where the row would join another list, such as the names in
 * {"columns": [], "data": []}. */
static bool add_row(struct builder *builder, const struct node *list, struct text name)
{
	const struct column *first = &builder->table.columns[0];
	if (first->is_list && !text_equal(first->name, name) && !builder->tree.asked)
		return error_at(builder->sink->error, list->line,
		                "words are in both \"%s\" and \"%s\"; set column to those that you "
		                "want, or " SAVE_A_PLAIN_LIST,
		                excerpt_of(first->name).string, excerpt_of(name).string);
	size_t index = 0;
	const struct source *source = builder->sink->source;
	builder->table.is_named = false;
	builder->table.has_no_header = source->knows_header && !source->has_header;
	table_begin_row(&builder->table, list->line);
	FOR_EACH_CHILD (cell, list) {
		number_column(builder, index);
		add_value(builder, index++, cell, false);
	}
	return true;
}

static bool add_node(struct builder *builder, const struct node *node, struct text name);

/* Adds the items of a list, or the values of a mapping whose keys only number or group them. */
static bool add_items(struct builder *builder, const struct node *container, struct survey survey,
                      struct text name)
{
	const bool has_rows = container->kind == NODE_LIST && survey.containers > survey.mappings &&
	                      (builder->tree.asked || survey_has_rows(survey));
	const bool has_records = survey_has_records(survey, container);
	for (const struct node *item = container + 1; item < node_next(container);
	     item = node_next(item)) {
		if (container->kind == NODE_MAPPING)
			item++;
		const bool is_read = !is_passed_over(builder);
		if (is_read && has_records && item->kind == NODE_MAPPING) {
			table_begin_row(&builder->table, item->line);
			add_record(builder, item);
		} else if (is_read && has_rows && item->kind == NODE_LIST) {
			if (!add_row(builder, item, name))
				return false;
		} else if (!add_node(builder, item, name)) {
			return false;
		}
	}
	return true;
}

/* The keys are the words, unless the chooser finds lists of words in the values too. */
static void add_dictionary(struct builder *builder, const struct node *mapping,
                           struct survey survey, struct text name)
{
	struct table *table = &builder->table;
	const size_t first_new = table->width;
	const size_t keys = column_for(builder, name, true);
	table->word_leads = true;
	FOR_EACH_KEY (key, mapping) {
		table_begin_row(table, key->line);
		table_add(table, keys, tree_text(&builder->tree, key));
		if (key[1].kind == NODE_MAPPING && survey_has_records(survey, mapping))
			add_record(builder, key + 1);
		else
			add_value(builder, column_for(builder, text_of(""), false), key + 1, true);
	}
	/* The dictionary's name would ask for its keys and its values at once. */
	for (size_t i = first_new; i < table->width; i++) {
		if (table->columns[i].name.size == 0)
			number_column(builder, i);
		if (table->columns[i].is_nested)
			number_column(builder, keys);
	}
}

/* A reading must explain the file, so most of its words may not lie in one string. */
static bool check_strings(const struct builder *builder, const struct node *mapping, size_t keys)
{
	FOR_EACH_KEY (key, mapping) {
		const size_t words = scan_count_listed(tree_text(&builder->tree, key + 1));
		if (words > MAX(keys, 2) && 2 * words + keys > mapping->extent)
			return error_at(builder->sink->error, key->line,
			                "the words of \"%s\" are one string and not a "
			                "list%s; " SAVE_A_PLAIN_LIST,
			                excerpt_of(tree_text(&builder->tree, key)).string,
			                builder->hides_numbers
			                        ? ""
			                        : " (if it is itself a word, set column to 1)");
	}
	return true;
}

/* Adds a member that `column` asks for. All such lists become one, which takes the `name` of what
 * holds them. */
static bool add_asked(struct builder *builder, const struct node *key, struct text name)
{
	const char *const asked = builder->tree.asked;
	if (builder->keys_found == 0) {
		table_free(&builder->table);
		builder->table = (struct table){.is_named = true};
	}
	builder->keys_found += 1 + text_count(tree_text(&builder->tree, key), ',');
	builder->tree.asked = NULL;
	const bool ok = add_node(builder, key + 1, name);
	builder->tree.asked = asked;
	return ok;
}

static bool add_members(struct builder *builder, const struct node *mapping, struct purpose purpose,
                        struct text name)
{
	const struct tree *tree = &builder->tree;
	FOR_EACH_KEY (key, mapping) {
		if (purpose.best == NO_MERIT ||
		    merit_of_member(tree, key, purpose.has_records) != purpose.best)
			continue;
		bool ok;
		if (purpose.best == ASKED)
			ok = add_asked(builder, key, name);
		else
			ok = add_node(builder, key + 1, tree_text(tree, key));
		if (!ok)
			return false;
	}
	return true;
}

static bool add_mapping(struct builder *builder, const struct node *mapping, struct text name)
{
	const struct survey survey = survey_take(&builder->tree, mapping);
	const struct purpose purpose = purpose_of(&builder->tree, mapping, survey);
	const bool hid_numbers = builder->hides_numbers;
	if (purpose.kind != MAPPING_OF_GROUPS && !purpose.is_sure && purpose.is_small &&
	    !builder->tree.asked && !check_strings(builder, mapping, survey.count))
		return false;
	if (purpose.kind == MAPPING_IN_DOUBT && !builder->tree.asked && builder->keys_found == 0)
		return error_at(builder->sink->error, mapping->line,
		                "the words may be the keys, like \"%s\", or be under one of them; "
		                "set column to that key%s, or " SAVE_A_PLAIN_LIST,
		                excerpt_of(tree_text(&builder->tree, mapping + 1)).string,
		                builder->hides_numbers ? "" : ", or to 1 for the keys");
	if (purpose.kind == MAPPING_OF_WORDS) {
		if (!is_passed_over(builder))
			add_dictionary(builder, mapping, survey, name);
		return true;
	}
	if (!hid_numbers && !purpose.is_sure && purpose.kind == MAPPING_WRAPPER)
		builder->table.has_keys = true;
	if (!purpose.is_sure || purpose.best == ASKED)
		builder->hides_numbers = true;
	bool ok;
	if (purpose.kind == MAPPING_OF_GROUPS)
		ok = add_items(builder, mapping, survey, name);
	else
		ok = add_members(builder, mapping, purpose, name);
	builder->hides_numbers = hid_numbers;
	return ok;
}

static bool add_node(struct builder *builder, const struct node *node, struct text name)
{
	if (node->kind == NODE_MAPPING)
		return add_mapping(builder, node, name);
	if (node->kind == NODE_LIST)
		return add_items(builder, node, survey_take(&builder->tree, node), name);
	if (is_passed_over(builder))
		return true;
	table_begin_row(&builder->table, node->line);
	table_add(&builder->table, column_for(builder, name, true),
	          tree_text(&builder->tree, node));
	return true;
}

static bool take_table(struct builder *builder)
{
	struct table *table = &builder->table;
	struct word_sink *sink = builder->sink;
	const char *const asked = builder->tree.asked;
	if (asked && builder->keys_found > 0) {
		sink->used_column = true;
		if (builder->keys_found <= text_count(text_of(asked), ','))
			return error_at(sink->error, 0, "not every key of \"%s\" has a list here",
			                excerpt_of(text_of(asked)).string);
		return table_take(table, sink, NULL);
	}
	/* A plain array has no column to ask for. */
	const bool is_plain = table->width == 1 && table->columns[0].is_list;
	return table_take(table, sink, is_plain ? NULL : asked);
}

bool tree_take(struct word_sink *sink, const struct document *document, const struct node *root,
               bool has_variables)
{
	struct builder builder = {{document, sink->target->spelling, has_variables ? root : NULL,
	                           sink->source->column},
	                          sink,
	                          .table.is_named = true};
	bool ok = add_node(&builder, root, text_of(""));
	if (ok)
		ok = take_table(&builder);
	table_free(&builder.table);
	return ok;
}
