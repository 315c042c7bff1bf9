#include "forms.h"

/* A stem with the suffixes that it has so far. */
struct form {
	struct text text;
	struct id_span stem_flags;
	const struct affix_rule *suffixes[2];
	size_t suffix_count;
	/* Where the first suffix is one that only this prefix allows. */
	const struct affix_rule *required_prefix;
};

static struct id_span passed_on(const struct expander *expander, const struct affix_rule *rule)
{
	return (struct id_span){expander->file->flags.ids + rule->flags.first, rule->flags.count};
}

static bool is_special(const struct expander *expander, const struct affix_rule *rule,
                       enum special_flag flag)
{
	return rule && flags_have(passed_on(expander, rule), expander->file->special[flag]);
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

/* A condition is characters, "." and sets such as [^aeiou], to be met at that end of the word. */
static bool meets(struct text word, struct text condition, bool from_front)
{
	while (condition.size > 0 && !text_is(condition, ".")) {
		if (word.size == 0)
			return false;
		const struct text letter = take_character(&word, from_front);
		const struct text wanted = take_character(&condition, from_front);
		if (!text_is(wanted, from_front ? "[" : "]")) {
			if (!text_is(wanted, ".") && !text_equal(wanted, letter))
				return false;
			continue;
		}
		bool is_in_set = false;
		bool is_negated = false;
		for (struct text member;
		     condition.size > 0 && !text_is(member = take_character(&condition, from_front),
		                           from_front ? "]" : "[");) {
			is_in_set |= text_equal(member, letter);
			is_negated |= text_is(member, "^");
		}
		if (is_in_set == is_negated)
			return false;
	}
	return true;
}

/* Returns the affixed word in `bytes`, or nothing where the rule does not apply. */
static struct text apply(struct expander *expander, const struct affix_rule *rule, struct text word,
                         char bytes[WORD_MAX_BYTES])
{
	const struct text nothing = {bytes, 0};
	const size_t kept = word.size - rule->strip.size;
	expander->bytes_left--;
	if (word.size < rule->strip.size + !expander->file->strips_whole_words ||
	    kept + rule->append.size > WORD_MAX_BYTES ||
	    !text_equal(rule->is_prefix ? text_head(word, rule->strip.size) : text_skip(word, kept),
	                rule->strip) ||
	    !meets(word, rule->condition, rule->is_prefix))
		return nothing;
	const struct text head = rule->is_prefix ? rule->append : text_head(word, kept);
	const struct text tail = rule->is_prefix ? text_skip(word, rule->strip.size) : rule->append;
	memcpy(mempcpy(bytes, head.data, head.size), tail.data, tail.size);
	return (struct text){bytes, head.size + tail.size};
}

static bool offer(struct expander *expander, const struct form *form,
                  const struct affix_rule *prefix, struct text text)
{
	const struct affix_rule *const *suffixes = form->suffixes;
	const struct affix_rule *const affixes[] = {prefix, suffixes[0], suffixes[1]};
	bool is_complete = false;
	for (size_t i = 0; i < COUNT_OF(affixes); i++) {
		if (is_special(expander, affixes[i], FLAG_ONLY_IN_COMPOUND) ||
		    is_special(expander, affixes[i], FLAG_FORBIDDEN))
			return true;
		is_complete |= affixes[i] && !is_special(expander, affixes[i], FLAG_NEED_AFFIX);
	}
	const bool is_closed = is_special(expander, suffixes[0], FLAG_CIRCUMFIX) ||
	                       is_special(expander, suffixes[1], FLAG_CIRCUMFIX);
	if (text.size == 0 || !is_complete ||
	    is_special(expander, prefix, FLAG_CIRCUMFIX) != is_closed)
		return true;
	expander->bytes_left -= (int64_t)text.size;
	if (!expander->take)
		return true;
	return expander->take(expander->context, text);
}

static bool add_prefix(struct expander *expander, const struct form *form,
                       const struct affix_rule *rule)
{
	char bytes[WORD_MAX_BYTES];
	for (size_t i = 0; i < form->suffix_count; i++)
		if (!rule->crosses || !form->suffixes[i]->crosses)
			return true;
	const struct text text = apply(expander, rule, form->text, bytes);
	if (text.size == 0)
		return true;
	return offer(expander, form, rule, text);
}

/* Calls `add` with each of the flags' rules of one kind. */
static bool
try_rules(struct expander *expander, const struct form *form, struct id_span flags, bool prefixes,
          bool (*add)(struct expander *, const struct form *, const struct affix_rule *))
{
	for (size_t i = 0; i < flags.count; i++) {
		const struct affix_rule *end;
		const struct affix_rule *rule =
			affix_file_rules(expander->file, flags.ids[i], &end);
		expander->bytes_left -= 1 + (rule < end ? end - rule : 0) / 16;
		for (; rule < end && expander->bytes_left >= 0; rule++)
			if (rule->is_prefix == prefixes && !add(expander, form, rule))
				return false;
	}
	return expander->bytes_left >= 0;
}

static bool add_prefixes(struct expander *expander, const struct form *form)
{
	if (form->required_prefix)
		return add_prefix(expander, form, form->required_prefix);
	if (!offer(expander, form, NULL, form->text))
		return false;
	bool ok = try_rules(expander, form, form->stem_flags, true, add_prefix);
	for (size_t i = 0; ok && i < form->suffix_count; i++)
		ok = try_rules(expander, form, passed_on(expander, form->suffixes[i]), true,
		               add_prefix);
	return ok;
}

static bool add_suffix(struct expander *expander, const struct form *form,
                       const struct affix_rule *rule)
{
	char bytes[WORD_MAX_BYTES];
	struct form longer = *form;
	longer.text = apply(expander, rule, form->text, bytes);
	longer.suffixes[longer.suffix_count++] = rule;
	if (longer.text.size == 0)
		return true;
	if (!add_prefixes(expander, &longer))
		return false;
	if (longer.suffix_count == COUNT_OF(longer.suffixes))
		return true;
	return try_rules(expander, &longer, passed_on(expander, rule), false, add_suffix);
}

static bool add_suffixes_of_prefix(struct expander *expander, const struct form *form,
                                   const struct affix_rule *rule)
{
	struct form prefixed = *form;
	prefixed.required_prefix = rule;
	return try_rules(expander, &prefixed, passed_on(expander, rule), false, add_suffix);
}

bool forms_expand(struct expander *expander, struct text stem, struct id_span flags)
{
	const struct form form = {stem, .stem_flags = flags};
	if (!add_prefixes(expander, &form))
		return false;
	if (!try_rules(expander, &form, flags, false, add_suffix))
		return false;
	return try_rules(expander, &form, flags, true, add_suffixes_of_prefix);
}
