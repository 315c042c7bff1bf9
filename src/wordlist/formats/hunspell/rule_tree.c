/* Builds the trees that find the rules which fit a word. hunspell.h shows the idea. */
#include "hunspell.h"

#include <stdlib.h>

static int compare_rules(const void *left, const void *right)
{
	const struct affix_rule *a = left;
	const struct affix_rule *b = right;
	if (a->flag != b->flag || a->is_prefix != b->is_prefix)
		return ORDER(2 * a->flag + a->is_prefix, 2 * b->flag + b->is_prefix);
	return a->least_growth != b->least_growth ? ORDER(a->least_growth, b->least_growth)
	                                          : ORDER(a->number, b->number);
}

/* A suffix may allow one more, and a prefix two, so it takes two rounds. */
static bool work_out_growth(struct rule_trees *trees, struct affix_file *file)
{
	/* This holds the least growth, at most 0, of each flag's suffixes and of its prefixes. */
	int32_t *least = array_new_sparse(2 * (size_t)FLAG_LIMIT, sizeof *least);
	if (!least)
		return false;
	struct affix_rule *const end = file->rules + file->rule_count;
	for (int round = 0; round < 2; round++) {
		for (const struct affix_rule *rule = file->rules; rule < end; rule++) {
			int32_t *of_flag = &least[2 * rule->flag + rule->is_prefix];
			*of_flag = MIN(*of_flag, rule->least_growth);
		}
		for (struct affix_rule *rule = file->rules; rule < end; rule++) {
			const struct id_span flags = range_ids(&file->flags, rule->flags);
			for (size_t i = 0; i < flags.count && (round == 0 || rule->is_prefix);
			     i++) {
				const int32_t *of_flag = &least[2 * (size_t)flags.ids[i]];
				rule->least_growth =
					MIN(rule->least_growth, rule->growth + of_flag[0]);
				trees->least_prefix =
					MIN(trees->least_prefix, rule->is_prefix ? 0 : of_flag[1]);
			}
		}
	}
	free(least);
	return true;
}

static bool is_matched(struct candidate candidate)
{
	return candidate.strip_left == 0 && candidate.condition_left == 0;
}

/* Makes a node of the candidates from `first` on, which it sorts into its two ranges. */
static bool add_node(struct rule_trees *trees, size_t first)
{
	const size_t count = trees->candidate_count - first;
	if (!ARRAY_RESERVE(trees->nodes, trees->node_capacity, trees->node_count + 1))
		return false;
	if (!ARRAY_RESERVE(trees->candidates, trees->candidate_capacity, first + 2 * count + 1))
		return false;
	struct candidate *const candidates = trees->candidates + first;
	uint32_t matched = 0;
	uint32_t open = 0;
	bool passes_flags = false;
	for (size_t i = 0; i < count; i++) {
		if (trees->file->rules[candidates[i].rule].flags.count > 0)
			passes_flags = true;
		if (is_matched(candidates[i]))
			candidates[matched++] = candidates[i];
		else
			candidates[count + open++] = candidates[i];
	}
	memcpy(candidates + matched, candidates + count, open * sizeof *candidates);
	trees->nodes[trees->node_count++] = (struct rule_node){
		{(uint32_t)first, matched}, {(uint32_t)first + matched, open}, passes_flags};
	trees->work += sizeof *trees->nodes + count * sizeof *candidates;
	return true;
}

static bool add_candidate(struct rule_trees *trees, struct candidate candidate)
{
	if (!ARRAY_RESERVE(trees->candidates, trees->candidate_capacity,
	                   trees->candidate_count + 1))
		return false;
	trees->candidates[trees->candidate_count++] = candidate;
	return true;
}

bool rule_trees_plant(struct rule_trees *trees, struct affix_file *file)
{
	*trees = (struct rule_trees){
		file, .roots = array_new_sparse(2 * (size_t)FLAG_LIMIT, sizeof *trees->roots)};
	if (!trees->roots || !add_node(trees, 0))
		return false;
	if (file->rule_count == 0)
		return true;
	if (!work_out_growth(trees, file))
		return false;
	qsort(file->rules, file->rule_count, sizeof *file->rules, compare_rules);
	for (uint32_t i = 0, first = 0; i < file->rule_count; i++) {
		const struct affix_rule *rule = &file->rules[i];
		if (!add_candidate(trees,
		                   (struct candidate){i, rule->strip.count, rule->condition.count}))
			return false;
		if (i + 1 < file->rule_count && rule[1].flag == rule->flag &&
		    rule[1].is_prefix == rule->is_prefix)
			continue;
		trees->roots[2 * rule->flag + rule->is_prefix] = (uint32_t)trees->node_count;
		if (!add_node(trees, first))
			return false;
		first = i + 1;
	}
	return true;
}

void rule_trees_free(struct rule_trees *trees)
{
	free(trees->roots);
	free(trees->nodes);
	free(trees->candidates);
	word_set_free(&trees->branches);
	id_list_free(&trees->children);
}

int32_t rule_trees_least(const struct rule_trees *trees, uint32_t node)
{
	const struct range ranges[] = {trees->nodes[node].matched, trees->nodes[node].open};
	int32_t least = INT32_MAX;
	for (size_t i = 0; i < COUNT_OF(ranges); i++)
		if (ranges[i].count > 0)
			least = MIN(least,
			            trees->file->rules[trees->candidates[ranges[i].first].rule]
			                    .least_growth);
	return least;
}

/* Takes one character off the front or the back. */
static struct text take_character(struct text *text, bool from_front)
{
	size_t size = 1;
	while (size < text->size &&
	       utf8_is_continuation((uint8_t)text->data[from_front ? size : text->size - size]))
		size++;
	const struct text taken =
		from_front ? text_head(*text, size) : text_skip(*text, text->size - size);
	*text = from_front ? text_skip(*text, size) : text_head(*text, text->size - size);
	return taken;
}

/* Takes one part off a condition: a character, "." or a set such as [^aeiou]. */
static bool meets(struct text letter, struct text *condition, bool from_front)
{
	const struct text wanted = take_character(condition, from_front);
	if (!text_is(wanted, from_front ? "[" : "]"))
		return text_is(wanted, ".") || text_equal(wanted, letter);
	bool is_in_set = false;
	bool is_negated = false;
	while (condition->size > 0) {
		const struct text member = take_character(condition, from_front);
		if (text_is(member, from_front ? "]" : "["))
			break;
		if (text_equal(member, letter))
			is_in_set = true;
		if (text_is(member, "^"))
			is_negated = true;
	}
	return is_in_set != is_negated;
}

static struct text left_of(const struct affix_file *file, struct range whole, uint32_t left,
                           bool is_prefix)
{
	return range_text(&file->texts,
	                  (struct range){whole.first + (is_prefix ? whole.count - left : 0), left});
}

/* Adds the node for the parent's open rules that allow this letter. */
static bool add_child(struct rule_trees *trees, uint32_t parent, struct text letter, bool is_prefix)
{
	const struct affix_file *file = trees->file;
	const struct range open = trees->nodes[parent].open;
	const size_t first = trees->candidate_count;
	for (size_t i = open.first; i < open.first + open.count; i++) {
		const struct candidate candidate = trees->candidates[i];
		const struct affix_rule *rule = &file->rules[candidate.rule];
		struct text strip = left_of(file, rule->strip, candidate.strip_left, is_prefix);
		struct text condition =
			left_of(file, rule->condition, candidate.condition_left, is_prefix);
		trees->work += 1 + condition.size / 8;
		if (strip.size > 0 && !text_equal(take_character(&strip, is_prefix), letter))
			continue;
		if (condition.size > 0 && !meets(letter, &condition, is_prefix))
			continue;
		if (!add_candidate(trees, (struct candidate){candidate.rule, (uint32_t)strip.size,
		                                             (uint32_t)condition.size}))
			return false;
	}
	return add_node(trees, first);
}

bool rule_trees_descend(struct rule_trees *trees, uint32_t *node, struct text *word, bool is_prefix)
{
	const struct text letter = take_character(word, is_prefix);
	uint32_t branch[2] = {*node, 0};
	memcpy(&branch[1], letter.data, MIN(letter.size, sizeof *branch));
	const word_id id =
		word_set_add(&trees->branches, (struct text){(const char *)branch, sizeof branch});
	if (id == NO_WORD)
		return false;
	if (id == trees->children.count) {
		if (!id_list_add(&trees->children, (uint32_t)trees->node_count))
			return false;
		if (!add_child(trees, *node, letter, is_prefix))
			return false;
	}
	*node = trees->children.ids[id];
	return true;
}
