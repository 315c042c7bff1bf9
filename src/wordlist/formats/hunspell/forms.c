/* Makes the forms of a stem, by adding the affixes that its flags allow. */
#include "hunspell.h"

/* The trees of Debian's dictionaries take under a quarter of this. */
enum { MAX_TREE_WORK = 1 << 28 };

/* A form is a stem with the suffixes that it has so far. */
struct form {
	struct text text;
	int32_t room;        /* It may still gain this many letters. */
	int32_t prefix_room; /* A prefix may give back this many letters. */
	struct id_span stem_flags;
	const struct affix_rule *suffixes[2];
	size_t suffix_count;
	/* This is set where the first suffix is one that only this prefix allows. */
	const struct affix_rule *required_prefix;
};

static struct id_span passed_on(const struct expander *expander, const struct affix_rule *rule)
{
	return range_ids(&expander->trees->file->flags, rule->flags);
}

/* Returns the word in `bytes` with an affix that fits it, or nothing if that is no word. */
static struct text attach(const struct affix_file *file, const struct affix_rule *rule,
                          struct text word, char bytes[WORD_MAX_BYTES])
{
	const struct text affix = range_text(&file->texts, rule->append);
	const size_t kept = word.size - rule->strip.count;
	if ((kept == 0 && !file->strips_whole_words) || kept + affix.size > WORD_MAX_BYTES)
		return (struct text){bytes, 0};
	const struct text head = rule->is_prefix ? affix : text_head(word, kept);
	const struct text tail = rule->is_prefix ? text_skip(word, rule->strip.count) : affix;
	memcpy(mempcpy(bytes, head.data, head.size), tail.data, tail.size);
	return (struct text){bytes, head.size + tail.size};
}

static bool offer(struct expander *expander, const struct form *form,
                  const struct affix_rule *prefix, struct text text)
{
	const unsigned of_prefix = prefix ? prefix->specials : NEEDS_AFFIX;
	unsigned of_suffixes = 0;
	bool is_complete = !(of_prefix & NEEDS_AFFIX);
	for (size_t i = 0; i < form->suffix_count; i++) {
		of_suffixes |= form->suffixes[i]->specials;
		if (!(form->suffixes[i]->specials & NEEDS_AFFIX))
			is_complete = true;
	}
	if (text.size == 0 || !is_complete ||
	    ((of_prefix | of_suffixes) & (FORBIDDEN | ONLY_IN_COMPOUND)) ||
	    ((of_prefix ^ of_suffixes) & CIRCUMFIX) || (prefix ? prefix->growth : 0) > form->room)
		return true;
	expander->work_left -= (int64_t)text.size;
	if (!expander->take)
		return true;
	return expander->take(expander, text);
}

static bool add_prefix(struct expander *expander, const struct form *form,
                       const struct affix_rule *rule)
{
	char bytes[WORD_MAX_BYTES];
	if (form->required_prefix && rule != form->required_prefix)
		return true;
	for (size_t i = 0; i < form->suffix_count; i++)
		if (!rule->crosses || !form->suffixes[i]->crosses)
			return true;
	return offer(expander, form, rule, attach(expander->trees->file, rule, form->text, bytes));
}

typedef bool rule_user(struct expander *expander, const struct form *form,
                       const struct affix_rule *rule);

/* Calls `use` with those of the candidates that can end within `room`. It may add to the trees. */
static bool use_rules(struct expander *expander, const struct form *form, struct range candidates,
                      int32_t room, rule_user *use)
{
	const struct rule_trees *trees = expander->trees;
	for (uint32_t i = candidates.first; i < candidates.first + candidates.count; i++) {
		const struct affix_rule *rule = &trees->file->rules[trees->candidates[i].rule];
		if (rule->least_growth > room)
			break;
		expander->work_left--;
		if (expander->work_left < 0 || !use(expander, form, rule))
			return false;
	}
	return true;
}

/* Calls `use` with each of the flags' rules of one kind that fits the form. */
static bool use_fitting(struct expander *expander, const struct form *form, struct id_span flags,
                        bool is_prefix, rule_user *use)
{
	struct rule_trees *trees = expander->trees;
	const int32_t room = form->room + (is_prefix ? 0 : form->prefix_room);
	expander->work_left -= (int64_t)flags.count / 4;
	for (size_t i = 0; i < flags.count; i++) {
		struct text rest = form->text;
		for (uint32_t node = rule_trees_root(trees, flags.ids[i], is_prefix);
		     node != 0 && rule_trees_least(trees, node) <= room;) {
			if (!use_rules(expander, form, trees->nodes[node].matched, room, use))
				return false;
			if (trees->nodes[node].open.count == 0 || rest.size == 0)
				break;
			expander->work_left--;
			if (trees->work >= MAX_TREE_WORK)
				expander->work_left = -1;
			if (expander->work_left < 0 ||
			    !rule_trees_descend(trees, &node, &rest, is_prefix))
				return false;
		}
	}
	return expander->work_left >= 0;
}

static bool add_prefixes(struct expander *expander, const struct form *form)
{
	if (form->required_prefix)
		return use_fitting(expander, form,
		                   (struct id_span){&form->required_prefix->flag, 1}, true,
		                   add_prefix);
	if (!offer(expander, form, NULL, form->text))
		return false;
	bool ok = use_fitting(expander, form, form->stem_flags, true, add_prefix);
	for (size_t i = 0; ok && i < form->suffix_count; i++)
		ok = use_fitting(expander, form, passed_on(expander, form->suffixes[i]), true,
		                 add_prefix);
	return ok;
}

static bool add_suffix(struct expander *expander, const struct form *form,
                       const struct affix_rule *rule)
{
	char bytes[WORD_MAX_BYTES];
	struct form longer = *form;
	longer.text = attach(expander->trees->file, rule, form->text, bytes);
	longer.room -= rule->growth;
	longer.suffixes[longer.suffix_count++] = rule;
	if (longer.text.size == 0)
		return true;
	if (!add_prefixes(expander, &longer))
		return false;
	if (longer.suffix_count == COUNT_OF(longer.suffixes))
		return true;
	return use_fitting(expander, &longer, passed_on(expander, rule), false, add_suffix);
}

static bool add_suffixes_of_prefix(struct expander *expander, const struct form *form,
                                   const struct affix_rule *rule)
{
	struct form prefixed = *form;
	prefixed.required_prefix = rule;
	prefixed.prefix_room = -rule->growth;
	return use_fitting(expander, &prefixed, passed_on(expander, rule), false, add_suffix);
}

bool forms_expand(struct expander *expander, const struct stem *stem)
{
	const struct rule_trees *trees = expander->trees;
	const struct id_span flags = range_ids(&expander->stems->flags, stem->flags);
	struct form form = {range_text(&expander->stems->texts, stem->text),
	                    (int32_t)expander->longest - stem->letters, -trees->least_prefix,
	                    .stem_flags = flags};
	if (stem->specials & ONLY_IN_COMPOUND)
		return true;
	for (size_t i = 0; i < flags.count; i++)
		form.prefix_room =
			MAX(form.prefix_room,
		            -rule_trees_least(trees, rule_trees_root(trees, flags.ids[i], true)));
	if (!add_prefixes(expander, &form))
		return false;
	if (!use_fitting(expander, &form, flags, false, add_suffix))
		return false;
	/* Returns whether such a prefix fits shows only once the suffix is there. */
	for (size_t i = 0; i < flags.count; i++) {
		const struct rule_node root =
			trees->nodes[rule_trees_root(trees, flags.ids[i], true)];
		if (!root.passes_flags)
			continue;
		if (!use_rules(expander, &form, root.matched, form.room, add_suffixes_of_prefix))
			return false;
		if (!use_rules(expander, &form, root.open, form.room, add_suffixes_of_prefix))
			return false;
	}
	return true;
}
