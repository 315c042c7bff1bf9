/* The shapes of JSON and YAML that are tables. */
#include "documents.h"

#include "wordlist/table/table.h"

bool take_records(const struct tree *tree, const struct node *records, const char *key_header,
                  const char *column)
{
	struct table table = {.header = HEADER_PRESENT, .word_leads = key_header != NULL};
	const size_t own = key_header != NULL;
	struct word_set fields = {0};
	FOR_EACH_CHILD (record, records) {
		if (record->kind != NODE_MAPPING)
			continue;
		FOR_EACH_KEY (key, record)
			if (own + fields.count < TABLE_MAX_COLUMNS &&
			    word_set_add(&fields, text_in(tree, key)) == NO_WORD)
				table.text.failed = true;
	}
	if (key_header)
		table_add_cell(&table, text_of(key_header));
	for (word_id id = 0; id < fields.count; id++)
		table_add_cell(&table, word_set_text(&fields, id));
	table_end_row(&table, records->line);

	for (const struct node *row = records + 1; row < node_next(records);
	     row = node_next(row + own)) {
		const struct node *record = row + own;
		const struct node *values[TABLE_MAX_COLUMNS] = {row};
		values[own] = record;
		if (record->kind == NODE_MAPPING) {
			FOR_EACH_KEY (key, record) {
				const word_id id = word_set_find(&fields, text_in(tree, key));
				if (id != NO_WORD)
					values[own + id] = key + 1;
			}
		}
		if (row->kind == NODE_MERGE)
			continue;
		for (size_t i = 0; i < own + fields.count; i++)
			table_add_cell(&table, values[i] ? text_in(tree, values[i]) : text_of(""));
		table_end_row(&table, row->line);
	}
	word_set_free(&fields);
	return table_take(&table, tree->sink, column);
}

bool take_tuples(const struct tree *tree, const struct node *list, const char *column)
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

bool take_pairs(const struct tree *tree, const struct node *mapping, const char *column)
{
	size_t count = 0;
	size_t records = 0;
	size_t words = 0;
	FOR_EACH_KEY (key, mapping) {
		count++;
		records += key[1].kind == NODE_MAPPING;
		words += piece_in(tree, key) == PIECE_WORD;
	}
	if (is_most(records, count))
		return take_records(tree, mapping, is_most(words, count) ? "word" : "id", column);
	struct table table = {.header = HEADER_ABSENT, .word_leads = true};
	FOR_EACH_KEY (key, mapping) {
		table_add_cell(&table, text_in(tree, key));
		table_add_cell(&table, text_in(tree, key + 1));
		table_end_row(&table, key->line);
	}
	return table_take(&table, tree->sink, column);
}
