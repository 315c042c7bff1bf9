/* Finds a table's header. "word" and "count" are words too, so a row is a header only where
 * something else says so. The search ends at the first row that is like the rest, so that no guess
 * costs a row of data. */
#include "choose.h"

enum { MAX_HEADING_ROWS = 24 };

/* This says why a row is the header, from the weakest reason up. Each example stands above
 * "hot,900" or "hot,very warm". */
enum evidence {
	NO_EVIDENCE,
	IN_DOUBT,        /* vocable,sense or term,fixed period */
	BY_LOOKS,        /* Vocable,Sense or word,example sentence */
	BY_ONE_NAME,     /* word,sense */
	BY_LABELS,       /* vocable,tally */
	BY_NAMES,        /* word,definition */
	BY_NAMED_LABELS, /* word,count */
	BY_KEY,          /* It has the name that `column` gives. */
	BY_RULE,         /* It has ---- under it. */
};

/* The rules below judge a row. Each example stands above rows like "hot,900" or "hot,very warm",
 * unless it says otherwise. */
struct candidate_row {
	const struct table *table;
	const struct row_facts *facts;
};

/* Holds for "word,90". */
static bool has_number(struct candidate_row row)
{
	return row.facts->numbers > 0;
}

/* Holds for "word,count" or "word,tally" above numbers. */
static bool has_named_labels(struct candidate_row row)
{
	return row.facts->has_known_label || (row.facts->labels > 0 && row.facts->names_words);
}

/* Holds for "word,definition", but not for "word - a term of speech", which has two well-known
 * names by chance. */
static bool has_two_known_names(struct candidate_row row)
{
	const struct row_facts *facts = row.facts;
	const bool is_chance =
		facts->codes_alike > 0 || (row.table->word_leads && facts->known < facts->cells);
	return facts->known >= 2 && !is_chance;
}

/* Holds for "Spelling list" in a row of its own. */
static bool is_short_and_wordless(struct candidate_row row)
{
	return row.facts->is_short && row.facts->words == 0;
}

/* Holds for "A1,B2" or "0,1" above "hot,cold". */
static bool has_only_codes_over_words(struct candidate_row row)
{
	return row.facts->cells > 0 && row.facts->codes_over_words == row.facts->cells;
}

/* Holds for ",vocable" above "0,hot" and "1,dot". */
static bool heads_numbered_rows(struct candidate_row row)
{
	return row.facts->heads_numbering;
}

/* Holds for "vocable,tally" above numbers. */
static bool has_labels_over_figures(struct candidate_row row)
{
	const struct row_facts *facts = row.facts;
	return facts->labels > 0 &&
	       (!row.table->word_leads || facts->words == facts->cells || facts->known > 0);
}

/* Holds for "word,a unit of speech", or for "word,A1" above "dot,B2". */
static bool has_cell_of_data(struct candidate_row row)
{
	return row.facts->codes_alike > 0 || row.facts->values > 0 || row.facts->definitions > 0;
}

static bool has_only_names(struct candidate_row row)
{
	return row.facts->names == row.facts->cells;
}

/* Holds for "Vocable,Sense". */
static bool is_capitalized(struct candidate_row row)
{
	if (!row.facts->has_lone_capital)
		return false;
	return row.table->word_leads ? has_only_names(row) : row.facts->titled == row.facts->cells;
}

/* Holds for "Word,Sense". */
static bool is_capitalized_with_known_name(struct candidate_row row)
{
	return is_capitalized(row) && row.facts->known > 0;
}

/* Holds for "word - speech" above "hot - very warm", where all that follows a word is about it. */
static bool is_in_glossary(struct candidate_row row)
{
	return row.table->word_leads;
}

/* Holds for "word,sense" above phrases. */
static bool has_known_and_lone_names(struct candidate_row row)
{
	return row.facts->known > 0 && row.facts->has_lone_name && has_only_names(row);
}

/* Holds for "word,sample sentence" in a spreadsheet. */
static bool may_name_words_of_sheet(struct candidate_row row)
{
	return row.facts->may_name_words && row.table->is_spreadsheet;
}

/* Holds for "word" alone, or for "Term,sample sentence", in a spreadsheet. */
static bool plainly_names_words_of_sheet(struct candidate_row row)
{
	const struct row_facts *facts = row.facts;
	const bool is_plain = has_only_names(row) && facts->names_words && !facts->may_have_value;
	return may_name_words_of_sheet(row) && (is_plain || facts->has_lone_capital);
}

/* Holds for "term,fixed period" in a spreadsheet, which may as well define the word "term". */
static bool may_define_name_of_words(struct candidate_row row)
{
	const struct row_facts *facts = row.facts;
	const bool may_be_defined =
		facts->has_long_phrase || (facts->has_unknown_phrase && !facts->names_words);
	return may_name_words_of_sheet(row) && may_be_defined && !facts->is_odd;
}

/* Holds for "vocable,sense" above phrases. */
static bool has_names_that_stand_out(struct candidate_row row)
{
	const struct row_facts *facts = row.facts;
	const bool stands_out = facts->has_lone_capital || facts->has_lone_name ||
	                        (facts->names_words && facts->cells > 1);
	return has_only_names(row) && stands_out;
}

struct header_rule {
	bool (*holds)(struct candidate_row row);
	enum evidence verdict;
};

/* These would show a header wherever it stood. */
static const struct header_rule strong_rules[] = {
	{has_number, NO_EVIDENCE},
	{has_named_labels, BY_NAMED_LABELS},
	{has_two_known_names, BY_NAMES},
};

/* These judge only a row that has nothing but titles above it. */
static const struct header_rule weak_rules[] = {
	{is_short_and_wordless, NO_EVIDENCE},
	{has_only_codes_over_words, BY_LABELS},
	{has_number, NO_EVIDENCE},
	{heads_numbered_rows, BY_LABELS},
	{has_labels_over_figures, BY_LABELS},
	{has_cell_of_data, NO_EVIDENCE},
	{is_capitalized_with_known_name, BY_ONE_NAME},
	{is_capitalized, BY_LOOKS},
	{is_in_glossary, NO_EVIDENCE},
	{has_known_and_lone_names, BY_ONE_NAME},
	{plainly_names_words_of_sheet, BY_ONE_NAME},
	{may_define_name_of_words, IN_DOUBT},
	{may_name_words_of_sheet, BY_LOOKS},
	{has_names_that_stand_out, IN_DOUBT},
};

/* Returns the verdict of the first rule that holds. */
static enum evidence apply_rules(const struct header_rule *rules, size_t count,
                                 const struct table *table, const struct row_facts *facts)
{
	for (size_t i = 0; i < count; i++)
		if (rules[i].holds((struct candidate_row){table, facts}))
			return rules[i].verdict;
	return NO_EVIDENCE;
}

static bool has_name(const struct table *table, size_t row, const char *names)
{
	for (size_t i = 0; names && i < table->width; i++) {
		const struct text cell = table_cell(table, row, i);
		if (cell.size > 0 && !numeral_is(cell) && names_include(names, cell))
			return true;
	}
	return false;
}

/* Matches "Spelling list, autumn" in a row of its own. */
static bool is_title(const struct row_facts *row)
{
	return (row->is_short || (row->cells == 1 && row->is_odd && !row->heads_numbering)) &&
	       !row->has_plain_word && row->numbers == 0;
}

struct heading {
	struct row_facts rows[MAX_HEADING_ROWS];
	size_t header;
	enum evidence evidence;
};

/* With `header: true`, the header is the first row that is no title. In a table of one column, "My
 * words" may be either. */
static enum evidence take_on_trust(const struct row_facts *row, bool follows_title)
{
	if (is_title(row))
		return BY_LOOKS;
	return !follows_title || row->cells > 1 || row->names_words || row->heads_numbering
	               ? BY_NAMES
	               : NO_EVIDENCE;
}

/* Returns the evidence that the row is the header. `is_first` says that only titles are above
 * it. */
static enum evidence find_evidence(const struct table *table, const struct row_facts *row,
                                   bool is_first)
{
	const enum evidence strong = apply_rules(strong_rules, COUNT_OF(strong_rules), table, row);
	if (!is_first)
		return strong == BY_NAMES && !row->may_name_words ? NO_EVIDENCE : strong;
	if (strong != NO_EVIDENCE)
		return strong;
	return apply_rules(weak_rules, COUNT_OF(weak_rules), table, row);
}

/* A title may have a rule under it, and a legend a well-known name, as in "b - count". Such a short
 * row gives way to a header of the table's own width. */
static bool is_better_header(const struct heading *heading, const struct row_facts *row,
                             enum evidence evidence)
{
	if (!heading->rows[heading->header].is_short || row->is_short ||
	    heading->evidence == BY_KEY)
		return evidence > heading->evidence;
	if (heading->evidence == BY_RULE)
		return evidence > NO_EVIDENCE;
	return evidence > MIN(heading->evidence, BY_LOOKS);
}

static void search(struct heading *heading, const struct table *table, const struct word_sink *sink,
                   const char *asked)
{
	bool is_first = true;
	bool has_passed_data = false;
	for (size_t row = 0; row < MIN(table->lines.count, MAX_HEADING_ROWS); row++) {
		const struct row_facts *facts = &heading->rows[row];
		heading->rows[row] = row_compare(table, sink->target->spelling, row);
		enum evidence evidence = has_name(table, row, asked)
		                                 ? BY_KEY
		                                 : find_evidence(table, facts, is_first);
		if (is_first && sink->source->has_header)
			evidence = MAX(evidence, take_on_trust(facts, row > 0));
		if (table->lines.ids[row] == table->header_line)
			evidence = BY_RULE;
		const bool may_head = !has_passed_data || (row == table->row_after_blank &&
		                                           evidence >= BY_NAMED_LABELS);
		if (may_head && is_better_header(heading, facts, evidence)) {
			heading->evidence = evidence;
			heading->header = row;
		}
		if (!is_title(facts))
			is_first = false;
		if (!facts->is_odd)
			has_passed_data = true;
		/* "Rows,3" may be among details that a title and a blank line enclose. */
		const bool is_enclosed = heading->rows[0].is_odd && row < table->row_after_blank &&
		                         heading->evidence <= BY_LOOKS;
		if (has_passed_data && !is_enclosed)
			return;
	}
}

/* "vocable,tally" above numbers may as well be "hot,unknown". Even above a rule, "hot,9"
 * may have been meant as an entry. */
static bool may_be_entry(const struct row_facts *header, enum evidence evidence)
{
	if (evidence == BY_RULE)
		return header->has_plain_word && !header->is_odd && header->known == 0 &&
		       (header->numbers > 0 || header->has_unknown_phrase);
	return evidence == BY_LOOKS || (evidence == BY_LABELS && header->has_plain_word &&
	                                header->labels == 1 && header->known == 0);
}

/* Where the evidence leaves room for doubt, the user hears what was left out. */
static void tell_doubts(const struct heading *heading, const struct table *table,
                        struct word_sink *sink)
{
	for (size_t row = 0; row <= heading->header; row++) {
		const struct row_facts *facts = &heading->rows[row];
		const bool is_header = row == heading->header;
		size_t first = 0;
		while (table_cell(table, row, first).size == 0 && first + 1 < table->width)
			first++;
		if (is_header ? may_be_entry(facts, heading->evidence)
		              : facts->has_plain_word && facts->labels == 0)
			word_sink_doubt_line(sink, table_cell(table, row, first),
			                     table->lines.ids[row],
			                     is_header ? "a header" : "a title");
	}
}

/* Refuses or warns of a row that may be a header. A spreadsheet is as likely to have a header as
 * not. Other files seldom have one, so their row is kept as words. */
static bool doubt_header(const struct table *table, struct word_sink *sink, size_t line)
{
	if (table->is_spreadsheet)
		return error_at(sink->error, line,
		                "this row may be a header or words; set header to true or false");
	word_sink_warn(sink, "took line %zu for words; if it is a header, set header to true",
	               line);
	return true;
}

bool header_find(struct table *table, struct word_sink *sink, const char *asked)
{
	const struct source *source = sink->source;
	struct heading heading = {.evidence = NO_EVIDENCE};
	if (table->has_no_header)
		return true;
	search(&heading, table, sink, asked);
	if (heading.evidence == NO_EVIDENCE)
		return true;
	if (heading.evidence == IN_DOUBT)
		return doubt_header(table, sink, table->lines.ids[heading.header]);
	if (!source->has_header)
		tell_doubts(&heading, table, sink);
	const bool has_names =
		heading.evidence != BY_RULE || !heading.rows[heading.header].is_short;
	for (size_t i = 0; has_names && i < table->width; i++)
		if (table->columns[i].role != ROLE_OTHER)
			column_set_name(&table->columns[i], table_cell(table, heading.header, i));
	table->first_row = heading.header + 1;
	sink->report->titles += heading.header;
	if (!source->knows_header && heading.evidence != BY_KEY)
		sink->report->was_chosen = true;
	word_sink_describe(sink, "header on line %u", table->lines.ids[heading.header]);
	return true;
}
