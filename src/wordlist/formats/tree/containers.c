/* Judges the lists and mappings of a tree by what they hold. */
#include "containers.h"

/* A mapping with more keys than this is a dictionary of words, not a wrapper around one. */
enum { MAX_WRAPPER_KEYS = 16 };

/* Records may lack a field, so the model's first key will do, or its second. */
static bool is_record_like(const struct tree *tree, const struct node *mapping,
                           const struct node *model)
{
	const struct node *second =
		node_next(model + 2) < node_next(model) ? node_next(model + 2) : model + 1;
	size_t fields = 0;
	bool shares = false;
	for (const struct node *key = mapping + 1;
	     key < node_next(mapping) && fields++ <= TABLE_MAX_COLUMNS; key = node_next(key + 1))
		if (text_equal(tree_text(tree, key), tree_text(tree, model + 1)) ||
		    text_equal(tree_text(tree, key), tree_text(tree, second)))
			shares = true;
	return shares && fields <= TABLE_MAX_COLUMNS;
}

/* Matches a key that is a length or an initial. One Chinese character may be a word, unless it has
 * a list. */
static bool is_key_of_group(struct text key, const struct node *value)
{
	return text_to_u64(key, &(uint64_t){0}) || (key.size > 0 && letter_size(key) == key.size &&
	                                            (key.size < 3 || value->kind == NODE_LIST));
}

static bool is_pair(const struct node *node)
{
	return node->kind == NODE_LIST && node->extent == 3 && !node_is_container(node + 1);
}

/* Matches a short list with a number in it, or with something else than a word at its start or
 * end. */
static bool is_mixed(const struct tree *tree, const struct node *node)
{
	if (node->kind != NODE_LIST || node->extent < 3 || node->extent > TABLE_MAX_COLUMNS ||
	    node_is_container(node + 1))
		return false;
	if (!tree_has_word(tree, node + 1) || !tree_has_word(tree, node + 2) ||
	    !tree_has_word(tree, node_next(node) - 1))
		return true;
	FOR_EACH_CHILD (cell, node)
		if (cell_sort_of(tree->spelling, tree_text(tree, cell)) == CELL_NUMBER)
			return true;
	return false;
}

struct survey survey_take(const struct tree *tree, const struct node *container)
{
	enum { ENOUGH = 512 };
	struct survey survey = {0};
	const struct node *model = NULL;
	for (const struct node *item = container + 1;
	     item < node_next(container) && survey.count < ENOUGH;
	     item = node_next(item), survey.count++) {
		if (container->kind == NODE_MAPPING) {
			if (is_key_of_group(tree_text(tree, item), item + 1))
				survey.groups++;
			item++;
		}
		if (tree_has_word(tree, item))
			survey.words++;
		if (node_is_container(item))
			survey.containers++;
		if (is_pair(item))
			survey.pairs++;
		if (is_mixed(tree, item))
			survey.mixed++;
		if (item->kind != NODE_MAPPING || item->extent == 1)
			continue;
		if (!model)
			model = item;
		survey.mappings++;
		if (is_record_like(tree, item, model))
			survey.records++;
	}
	return survey;
}

bool survey_has_records(struct survey survey, const struct node *container)
{
	/* One mapping under one key is like nothing but itself. */
	const size_t fewest = container->kind == NODE_MAPPING ? 2 : 1;
	return survey.mappings >= fewest &&
	       !is_many(survey.mappings - survey.records, survey.mappings);
}

bool survey_has_rows(struct survey survey)
{
	return is_most(survey.mixed, survey.count) ||
	       (survey.count > 1 && survey.pairs == survey.count);
}

bool is_list_of_words(const struct tree *tree, const struct node *node)
{
	if (node->kind != NODE_LIST)
		return false;
	const struct survey survey = survey_take(tree, node);
	return survey.count > 0 && 2 * (survey.words + survey.containers) >= survey.count;
}

static bool names_words(const struct tree *tree, const struct node *key)
{
	return name_role(tree_text(tree, key)) == ROLE_WORD;
}

enum merit merit_of_member(const struct tree *tree, const struct node *key, bool has_records)
{
	const struct node *value = key + 1;
	if (!node_is_container(value))
		return NO_MERIT;
	if (tree->asked && names_include(tree->asked, tree_text(tree, key)))
		return ASKED;
	if (names_words(tree, key))
		return value->kind == NODE_LIST && value->extent > 1 &&
		                       value[1].kind == NODE_MAPPING
		               ? NAMED_RECORDS
		               : LIST;
	if (is_list_of_words(tree, value))
		return LIST;
	if (value->kind == NODE_LIST || value->extent == 1 || has_records)
		return NO_MERIT;
	return value->extent > 2 * MAX_WRAPPER_KEYS ? LIST : SMALL_MAPPING;
}

/* Returns whether "words" holds little, and is like the many members around it. */
static bool may_be_an_entry(const struct node *key, struct survey survey)
{
	enum { FEW = 3 };
	const size_t size = key[1].extent - 1;
	return survey.count > FEW && is_nearly_all(survey.containers, survey.count) &&
	       2 * size < survey.count;
}

struct purpose purpose_of(const struct tree *tree, const struct node *mapping, struct survey survey)
{
	const bool is_code = mapping == tree->variables;
	const bool wants_keys = tree->asked && numeral_is(text_of(tree->asked));
	struct purpose purpose = {MAPPING_WRAPPER, is_code, survey.count <= MAX_WRAPPER_KEYS,
	                          .has_records = !is_code && survey_has_records(survey, mapping)};
	bool has_large_member = false;
	bool is_in_doubt = false;
	FOR_EACH_KEY (key, mapping) {
		const enum merit merit = merit_of_member(tree, key, purpose.has_records);
		const size_t size = key[1].extent - 1;
		/* Among many records, that of "words" is one like the others. */
		if (merit == NO_MERIT || (merit != ASKED && purpose.has_records &&
		                          survey.records > 3 && key[1].kind == NODE_MAPPING))
			continue;
		purpose.best = MAX(purpose.best, merit);
		/* In a large dictionary, "words" is an entry like any other. */
		if (merit == ASKED ||
		    (names_words(tree, key) && (purpose.is_small || size > survey.count)))
			purpose.is_sure = true;
		if (names_words(tree, key) && may_be_an_entry(key, survey))
			is_in_doubt = true;
		if (2 * size >= survey.count)
			has_large_member = true;
	}
	if (purpose.is_sure && is_in_doubt && !is_code && purpose.best < NAMED_RECORDS)
		purpose.kind = wants_keys ? MAPPING_OF_WORDS : MAPPING_IN_DOUBT;
	if (purpose.is_sure)
		return purpose;
	if (!wants_keys && is_most(survey.groups, survey.count))
		purpose.kind = MAPPING_OF_GROUPS;
	else if (wants_keys || !purpose.is_small || !has_large_member)
		purpose.kind = MAPPING_OF_WORDS;
	return purpose;
}
