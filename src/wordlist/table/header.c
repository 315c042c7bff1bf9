/* "word" and "count" are words too, so a row is a header only where something else says so. The
 * search ends at the first row that is like the rest, so that no guess costs a row of data. */
#include "choose.h"

enum { MAX_HEADING_ROWS = 24 };

/* Why a row is the header, from the weakest reason up. Each example stands above "hot,900" or
 * "hot,very warm". */
enum evidence {
	NO_EVIDENCE,
	IN_DOUBT,        /* vocable,sense or term,fixed period */
	BY_LOOKS,        /* Vocable,Sense or word,example sentence */
	BY_ONE_NAME,     /* word,sense */
	BY_LABELS,       /* vocable,tally */
	BY_NAMES,        /* word,definition */
	BY_NAMED_LABELS, /* word,count */
	BY_KEY,          /* it has the name that `column` gives */
	BY_RULE,         /* it has ---- under it */
};

/* These would mark a header wherever it stood. */
static enum evidence find_strong_evidence(const struct table *table, const struct row_facts *row)
{
	if (row->numbers > 0)
		return NO_EVIDENCE;
	if (row->has_known_label || (row->labels > 0 && row->names_words))
		return BY_NAMED_LABELS;
	/* "word: a term of speech" has two well-known names by chance. */
	const bool is_chance =
		row->codes_alike > 0 || (table->word_leads && row->known < row->cells);
	return row->known >= 2 && !is_chance ? BY_NAMES : NO_EVIDENCE;
}

/* Of a spreadsheet's row that has "word" or "term", and little else to go by. */
static enum evidence weigh_name_of_words(const struct row_facts *row)
{
	const bool is_plain = row->names == row->cells && row->names_words && !row->may_have_value;
	if (is_plain || row->has_lone_capital)
		return BY_ONE_NAME;
	const bool may_be_defined =
		row->has_long_phrase || (row->has_unknown_phrase && !row->names_words);
	return may_be_defined && !row->is_odd ? IN_DOUBT : BY_LOOKS;
}

/* These mark only a row that has nothing but titles above it. */
static enum evidence find_weak_evidence(const struct table *table, const struct row_facts *row)
{
	if (row->is_short && row->words == 0)
		return NO_EVIDENCE;
	if (row->cells > 0 && row->codes_over_words == row->cells)
		return BY_LABELS;
	if (row->numbers > 0)
		return NO_EVIDENCE;
	if (row->heads_numbering ||
	    (row->labels > 0 && (!table->word_leads || row->words == row->cells || row->known > 0)))
		return BY_LABELS;
	if (row->codes_alike > 0 || row->values > 0 || row->definitions > 0)
		return NO_EVIDENCE;
	const bool are_names = row->names == row->cells;
	const bool is_titled = row->has_lone_capital &&
	                       (table->word_leads ? are_names : row->titled == row->cells);
	if (is_titled)
		return row->known > 0 ? BY_ONE_NAME : BY_LOOKS;
	if (table->word_leads)
		return NO_EVIDENCE;
	if (row->known > 0 && row->has_lone_name && are_names)
		return BY_ONE_NAME;
	if (row->may_name_words && table->is_spreadsheet)
		return weigh_name_of_words(row);
	const bool stands_out =
		row->has_lone_capital || row->has_lone_name || (row->names_words && row->cells > 1);
	return are_names && stands_out ? IN_DOUBT : NO_EVIDENCE;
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

/* "Spelling list, autumn" in a row of its own. */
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

/* With `header: true` it is the first row that is no title. In a table of one column, "My words"
 * may be either. */
static enum evidence take_on_trust(const struct row_facts *row, bool follows_title)
{
	if (is_title(row))
		return BY_LOOKS;
	return !follows_title || row->cells > 1 || row->names_words || row->heads_numbering
	               ? BY_NAMES
	               : NO_EVIDENCE;
}

/* `is_first` says that only titles are above it. */
static enum evidence find_evidence(const struct table *table, const struct row_facts *row,
                                   bool is_first)
{
	const enum evidence strong = find_strong_evidence(table, row);
	if (!is_first)
		return strong == BY_NAMES && !row->may_name_words ? NO_EVIDENCE : strong;
	return strong != NO_EVIDENCE ? strong : find_weak_evidence(table, row);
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
		is_first &= is_title(facts);
		has_passed_data |= !facts->is_odd;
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

/* A spreadsheet is as likely to have one as not. Other files seldom do, so their row is kept. */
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
	sink->report->was_chosen |= !source->knows_header && heading.evidence != BY_KEY;
	word_sink_note(sink, "header on line %u", table->lines.ids[heading.header]);
	return true;
}
