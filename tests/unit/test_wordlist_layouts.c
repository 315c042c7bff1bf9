/* Known words are written in random layouts. They come back exactly or are refused, and with
 * `column` and `header` they always come back. */
#include "lists.h"

#include "wordlist/table/names.h"

enum { FILES = 600, MOST_WORDS = 120, MOST_OTHERS = 3 };

static const char *const like_headers[] = {"word", "name",  "total", "count", "rank",  "level",
                                           "date", "text",  "list",  "note",  "value", "term",
                                           "none", "index", "data",  "score", "answer"};

struct writer {
	uint64_t random;
	struct word_set everyday;
	const char *words[MOST_WORDS];
	size_t count;
	struct buffer text;
	const char *name, *keys;
};

static bool one_in(struct writer *writer, size_t chances)
{
	return random_below(&writer->random, chances) == 0;
}

#define PICK(writer, ...)                                                                          \
	((const char *[]){__VA_ARGS__})[random_below(&(writer)->random,                            \
	                                             COUNT_OF(((const char *[]){__VA_ARGS__})))]

static const char *any_word(struct writer *writer)
{
	const struct text word = word_set_text(
		&writer->everyday, (word_id)random_below(&writer->random, writer->everyday.count));
	return format("%.*s", (int)word.size, word.data);
}

static const char *meaning(struct writer *writer)
{
	const char *start = PICK(writer, "a ", "to ", "very ", "");
	const char *first = any_word(writer);
	return format("%s%s %s", start, first, any_word(writer));
}

/* The first word is never like a header, since that would be in doubt. */
static void choose_words(struct writer *writer)
{
	static const size_t sizes[] = {6, 12, 30, MOST_WORDS};
	const size_t wanted = sizes[random_below(&writer->random, COUNT_OF(sizes))];
	struct word_set taken = {0};
	for (writer->count = 0; writer->count < wanted;) {
		const char *word = writer->count > 0 && one_in(writer, 6)
		                           ? like_headers[random_below(&writer->random,
		                                                       COUNT_OF(like_headers))]
		                           : any_word(writer);
		if (writer->count == 0 && name_role(text_of(word)) != ROLE_UNKNOWN)
			continue;
		if (word_set_add(&taken, text_of(word)) == writer->count)
			writer->words[writer->count++] = word;
	}
	word_set_free(&taken);
}

enum field { LEVEL, UNIT, WEEK, MEANING, NOTE, COUNT, NUMBER, ID, COLOUR, CLASS, LINK, FIELDS };

static const char *const field_names[FIELDS] = {
	"level", "unit", "week", "meaning", "notes", "count", "#", "id", "colour", "pos", "link"};

static const char *field_of(struct writer *writer, enum field field, size_t row)
{
	switch (field) {
	case LEVEL:
		return PICK(writer, "A1", "A2", "B1");
	case UNIT:
		return format("unit%zu", row / 5 + 1);
	case WEEK:
		return format("Week %zu", row / 10 + 1);
	case NOTE: {
		const char *first = meaning(writer);
		return one_in(writer, 2) ? first : format("%s\n%s, too", first, any_word(writer));
	}
	case COUNT:
		return format("%zu", 90000 / (row + 1));
	case NUMBER:
		return format("%zu", row + 1);
	case ID:
		return format("%08x", (unsigned)random_next(&writer->random));
	case COLOUR:
		return format("#%06x", (unsigned)random_below(&writer->random, 1 << 24));
	case CLASS:
		return PICK(writer, "noun", "verb", "adj.");
	case LINK:
		return format("https://example.org/%s", writer->words[row]);
	default:
		return meaning(writer);
	}
}

struct layout {
	enum field others[MOST_OTHERS];
	size_t width; /* This counts the column of words too. */
	size_t words; /* This is the column of words. */
	char delimiter;
};

static struct layout choose_layout(struct writer *writer)
{
	struct layout layout = {.width = 2 + random_below(&writer->random, MOST_OTHERS)};
	const size_t first = random_below(&writer->random, FIELDS);
	const size_t step = 1 + random_below(&writer->random, FIELDS - 1);
	for (size_t i = 0; i < MOST_OTHERS; i++)
		layout.others[i] = (enum field)((first + i * step) % FIELDS);
	layout.words = one_in(writer, 2) ? 0 : random_below(&writer->random, layout.width);
	layout.delimiter = *PICK(writer, ",", ",", ";", "\t");
	return layout;
}

static void write_cell(struct writer *writer, const struct layout *layout, size_t column,
                       const char *cell)
{
	const bool needs_quotes = strchr(cell, layout->delimiter) || strchr(cell, '\n');
	buffer_printf(&writer->text, needs_quotes ? "\"%s\"" : "%s", cell);
	buffer_add_byte(&writer->text,
	                (char)(column + 1 < layout->width ? layout->delimiter : '\n'));
}

static void write_rows(struct writer *writer, const struct layout *layout)
{
	const bool has_gaps = one_in(writer, 5);
	for (size_t row = 0; row < writer->count; row++) {
		for (size_t i = 0; i < layout->width; i++)
			write_cell(writer, layout, i,
			           i == layout->words
			                   ? writer->words[row]
			                   : field_of(writer,
			                              layout->others[i - (i > layout->words)],
			                              row));
		if (has_gaps && row % 4 == 2)
			buffer_add_byte(&writer->text, '\n');
	}
}

static void write_spreadsheet(struct writer *writer)
{
	const struct layout layout = choose_layout(writer);
	const bool has_header = one_in(writer, 2);
	const bool has_title = has_header && one_in(writer, 3);
	for (size_t i = 0; has_title && i < layout.width; i++)
		write_cell(writer, &layout, i, i == 0 ? "Spelling list, autumn" : "");
	for (size_t i = 0; has_header && i < layout.width; i++)
		write_cell(writer, &layout, i,
		           i == layout.words ? PICK(writer, "word", "Word", "term", "English")
		                             : field_names[layout.others[i - (i > layout.words)]]);
	write_rows(writer, &layout);
	writer->name = one_in(writer, 3) ? "a.txt" : layout.delimiter == '\t' ? "a.tsv" : "a.csv";
	writer->keys =
		format("column: %zu, header: %s", layout.words + 1, has_header ? "true" : "false");
}

static void write_flash_cards(struct writer *writer)
{
	struct layout layout = choose_layout(writer);
	layout.delimiter = '\t';
	buffer_add_string(&writer->text, "#separator:tab\n#html:false\n");
	write_rows(writer, &layout);
	writer->name = "Deck.txt";
	writer->keys = format("column: %zu, header: false", layout.words + 1);
}

static void write_glossary(struct writer *writer)
{
	const char *divider = PICK(writer, " - ", ": ", "\t", " = ", "   ", " (n.) ", " [x] ");
	const bool has_gaps = one_in(writer, 3);
	const bool begins_with_name = one_in(writer, 3);
	for (size_t row = 0; row < writer->count; row++) {
		const char *word = writer->words[row];
		buffer_printf(&writer->text, "%c%s%s%s\n%s",
		              row == 0 && begins_with_name ? *word - 'a' + 'A' : *word, word + 1,
		              divider, meaning(writer), has_gaps && row % 4 == 2 ? "\n" : "");
	}
	writer->name = "a.txt";
	writer->keys = "column: 1, header: false";
}

static void write_records(struct writer *writer)
{
	const enum field other = (enum field)random_below(&writer->random, FIELDS);
	const char *key = PICK(writer, "word", "term", "en");
	const bool is_code = one_in(writer, 3);
	buffer_add_string(&writer->text,
	                  is_code ? "export const cards = [" : "{\"version\": 2, \"cards\": [");
	for (size_t row = 0; row < writer->count; row++)
		buffer_printf(&writer->text, "%s{\"%s\": \"%s\", \"%s\": \"%s\"}",
		              row > 0 ? ",\n" : "", field_names[other],
		              field_of(writer, other == NOTE ? MEANING : other, row), key,
		              writer->words[row]);
	buffer_add_string(&writer->text, is_code ? "];\n" : "]}\n");
	writer->name = is_code ? "a.js" : "a.json";
	writer->keys = format("column: %s", key);
}

static void read_everyday_words(struct word_set *words)
{
	struct text rest = text_of(
		shell("LC_ALL=C grep -x '[a-z]\\{3,\\}' /usr/share/dict/scowl/english-words.10")
			.out);
	for (struct text word; text_cut(&rest, '\n', &word);)
		assert_int_not_equal(word_set_add(words, word), NO_WORD);
}

/* Reads the file without keys and with them. Returns whether it was refused without. */
static bool check(struct writer *writer, size_t seed)
{
	struct buffer plain = {0};
	for (size_t i = 0; i < writer->count; i++)
		buffer_printf(&plain, "%s\n", writer->words[i]);
	const char *expected = load_with("plain", keep_string(&plain), "format: lines");
	const char *text = keep_string(&writer->text);
	const char *guessed = load_with(writer->name, text, "");
	const bool is_refused = text_starts(text_of(guessed), "error: ");
	if (!is_refused && strcmp(guessed, expected) != 0)
		fail_msg("seed %zu, %s:\n%.400s\ngives %.300s", seed, writer->name, text, guessed);
	const char *told = load_with(writer->name, text, writer->keys);
	if (strcmp(told, expected) != 0)
		fail_msg("seed %zu, %s with %s:\n%.400s\ngives %.300s", seed, writer->name,
		         writer->keys, text, told);
	return is_refused;
}

TEST(words_come_back_exactly_or_are_refused)
{
	static void (*const layouts[])(struct writer *) = {write_spreadsheet, write_spreadsheet,
	                                                   write_flash_cards, write_glossary,
	                                                   write_records};
	struct writer writer = {0};
	size_t refused = 0;
	read_everyday_words(&writer.everyday);
	for (size_t seed = 0; seed < FILES; seed++) {
		writer.random = seed;
		choose_words(&writer);
		layouts[seed % COUNT_OF(layouts)](&writer);
		refused += check(&writer, seed);
	}
	word_set_free(&writer.everyday);
	/* Without this bound, a reader that refused everything would pass. */
	assert_in_range(refused, 0, FILES / 20);
}

int main(void)
{
	const struct CMUnitTest tests[] = {CASE(words_come_back_exactly_or_are_refused)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
