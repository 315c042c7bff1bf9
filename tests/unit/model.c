/* This makes random dictionaries, and solves them by the plainest means. */
#include "model.h"

#include "ladder/base/word_set.h"

#include <stdlib.h>

/* In some of these alphabets, byte order differs from letter order. The Greek has a final sigma,
 * and the last spells words that no puzzle has. */
static const char *const alphabets[][4] = {
	{"a", "b", "s", "z"},       {"a", "ä", "ß", "語"},  {"α", "σ", "τ", "ρ"},
	{"q", "q\u0301", "ж", "r"}, {"क", "कि", "की", "ल"}, {"מ", "נ", "א", "ת"},
	{"ǉ", "l", "a", "か"},      {"h", "o", "e", "m"},
};

/* These are other ways to write some of the alphabets' letters. The last two need `replace`. */
static const char *const other_ways[][2] = {
	{"a", "Ａ"}, {"ת", "\ufb28"}, {"ä", "a\u0640\u0308"}, {"ǉ", "Lj"}, {"か", "ｶ"}};

enum { LARGE_ALPHABET = 90 }; /* This many letters make groups that stay cliques. */

static bool chance(struct model *model, size_t percent)
{
	return random_below(&model->random, 100) < percent;
}

static const char *spell(const struct model *model, const struct model_word *word,
                         const char *const *alphabet)
{
	struct buffer text = {0};
	for (size_t i = 0; i < word->length; i++) {
		const uint8_t letter = word->letters[i];
		if (!alphabet)
			buffer_printf(&text, "\xe4%c%c", 0xb9 + letter / 64, 0x80 + letter % 64);
		else if (i + 1 == word->length && strcmp(alphabet[letter], "σ") == 0)
			buffer_add_string(&text, "ς");
		else if (i + 1 == word->length && letter < 2 && strcmp(alphabet[0], "מ") == 0 &&
		         (model->add_remove || model->anagram))
			buffer_add_string(&text, letter == 0 ? "ם" : "ן");
		else
			buffer_add_string(&text, alphabet[letter]);
	}
	return keep_string(&text);
}

const char *model_respell(const char *word)
{
	struct buffer text = {0};
	while (*word != '\0') {
		size_t i = 0;
		while (i < COUNT_OF(other_ways) && !text_starts(text_of(word), other_ways[i][0]))
			i++;
		buffer_add(&text, i < COUNT_OF(other_ways) ? text_of(other_ways[i][1])
		                                           : (struct text){word, 1});
		word += i < COUNT_OF(other_ways) ? strlen(other_ways[i][0]) : 1;
	}
	return keep_string(&text);
}

static bool is_removal(const struct model_word *longer, const struct model_word *shorter)
{
	size_t matched = 0;
	for (size_t i = 0; i < longer->length && matched < shorter->length; i++)
		if (longer->letters[i] == shorter->letters[matched])
			matched++;
	return longer->length == shorter->length + 1 && matched == shorter->length;
}

static bool is_move(const struct model *model, const struct model_word *a,
                    const struct model_word *b)
{
	if (a->length != b->length)
		return model->add_remove && (is_removal(a, b) || is_removal(b, a));
	size_t differences = 0;
	bool same_letters = true;
	for (size_t i = 0; i < a->length; i++) {
		int balance = 0;
		for (size_t j = 0; j < a->length; j++) {
			if (a->letters[j] == a->letters[i])
				balance++;
			if (b->letters[j] == a->letters[i])
				balance--;
		}
		if (balance != 0)
			same_letters = false;
		if (a->letters[i] != b->letters[i])
			differences++;
	}
	return (model->change && differences == 1) ||
	       (model->anagram && same_letters && differences > 0);
}

static bool is_banned(const char *word)
{
	static struct word_set banned;
	if (banned.count == 0) {
		const char *lists =
			shell("cat etc/not-in-puzzles.txt etc/offensive.txt etc/obscenities-*.txt")
				.out;
		for (struct text rest = text_of(lists), line; text_token(&rest, "\n", &line);)
			word_set_add(&banned, line);
	}
	return word_set_find(&banned, text_of(word)) != NO_WORD;
}

static void add_if_new(struct model *model, struct model_word word, const char *const *alphabet)
{
	word.text = spell(model, &word, alphabet);
	word.banned = is_banned(word.text);
	for (size_t i = 0; i < model->count; i++)
		if (strcmp(model->words[i].text, word.text) == 0)
			return;
	model->words[model->count++] = word;
}

static struct model_word random_word(struct model *model, size_t letters, size_t longest)
{
	struct model_word word = {
		.length = chance(model, 70) ? longest : 1 + random_below(&model->random, longest)};
	for (size_t i = 0; i < word.length; i++)
		word.letters[i] = (uint8_t)random_below(
			&model->random, i == 0 || letters < LARGE_ALPHABET ? letters : 4);
	return word;
}

static void make_words(struct model *model)
{
	const bool has_cliques = chance(model, 3);
	const char *const *alphabet =
		has_cliques ? NULL : alphabets[random_below(&model->random, COUNT_OF(alphabets))];
	const size_t letters = has_cliques ? LARGE_ALPHABET : 2 + random_below(&model->random, 3);
	const size_t longest =
		has_cliques ? 3 : 2 + random_below(&model->random, MODEL_MAX_LETTERS - 1);
	for (uint8_t letter = 0; has_cliques && letter < 70; letter++) {
		add_if_new(model, (struct model_word){.length = 3, .letters = {letter, 0, 0}},
		           NULL);
		add_if_new(model, (struct model_word){.length = 3, .letters = {69, 1, letter}},
		           NULL);
	}
	for (size_t tries = 1 + random_below(&model->random, has_cliques ? 30 : 60); tries > 0;
	     tries--)
		add_if_new(model, random_word(model, letters, longest), alphabet);
	model->listed_count = model->count;
	for (size_t tries = 0; tries < 10; tries++)
		add_if_new(model, random_word(model, letters, longest), alphabet);
}

static const char *write_list(const char *name, struct buffer *words)
{
	return format("{path: %s, format: lines}", scratch_file(name, keep_string(words)));
}

/* Writes a list of counts, and returns its key or "". Some words have no count, and some counts are
 * of unlisted words. */
static const char *make_frequency(struct model *model)
{
	if (chance(model, 30))
		return "";
	size_t counts[MODEL_MAX_WORDS] = {0};
	size_t greatest = 0;
	struct buffer table = {0};
	buffer_add_string(&table, "word,count\n");
	for (size_t i = 0; i < model->count; i++) {
		counts[i] =
			chance(model, 20)
				? 0
				: 1 + random_below(&model->random,
		                                   (size_t)1 << random_below(&model->random, 6));
		greatest = MAX(greatest, counts[i]);
		buffer_printf(&table, "%s,%zu\n", model->words[i].text, counts[i]);
	}
	/* Some lists get enough unlisted words to set the line between everyday words and
	 * others. */
	const size_t drawn = 1 + random_below(&model->random, 8);
	const size_t filler = chance(model, 15) ? MIN(greatest, drawn) : 0;
	for (size_t i = 0; filler > 0 && i < 2000; i++)
		buffer_printf(&table, "xx%c%c%c,%zu\n", 'a' + (int)(i % 20),
		              'a' + (int)(i / 20 % 10), 'a' + (int)(i / 200), filler);
	size_t least = filler > 0 ? filler : greatest;
	for (size_t i = 0; filler == 0 && i < model->count; i++)
		if (counts[i] > 0)
			least = MIN(least, counts[i]);
	while (least > 0 && least << (model->everyday + 1) <= greatest)
		model->everyday++;
	size_t uncounted = 0;
	for (size_t i = 0; i < model->listed_count; i++) {
		size_t *rarity = &model->words[i].rarity;
		while (counts[i] > 0 && counts[i] << (*rarity + 1) <= greatest)
			++*rarity;
		if (counts[i] > 0)
			uncounted = MAX(uncounted, *rarity + 1);
	}
	for (size_t i = 0; i < model->listed_count; i++)
		if (counts[i] == 0) {
			model->words[i].rarity = uncounted;
			if (uncounted > 0)
				model->everyday = MIN(model->everyday, uncounted - 1);
		}
	return format(", frequency: {path: %s, scale: counts}",
	              scratch_file("frequency.csv", keep_string(&table)));
}

size_t model_find(const struct model *model, struct text text)
{
	size_t word = 0;
	while (word < model->count && !text_is(text, model->words[word].text))
		word++;
	REQUIRE(word < model->count);
	return word;
}

static void find_moves(struct model *model)
{
	for (size_t a = 0; a < model->count; a++)
		for (size_t b = 0; b < model->count; b++)
			model->adjacent[a][b] = is_move(model, &model->words[a], &model->words[b]);
}

void model_use_default_keys(struct model *model)
{
	model->change = true;
	model->add_remove = model->anagram = false;
	find_moves(model);
	for (struct model_word *word = model->words; word < model->words + model->listed_count;
	     word++) {
		word->common = true;
		word->hidden = false;
		word->rarity = 0;
	}
}

const char *model_make(struct model *model, uint64_t seed)
{
	model->random = seed;
	model->count = model->everyday = 0;
	const size_t moves = chance(model, 40) ? 1 : 1 + random_below(&model->random, 7);
	model->change = moves & 1;
	model->add_remove = moves & 2;
	model->anagram = moves & 4;
	make_words(model);
	find_moves(model);

	const size_t common_share = chance(model, 50) ? 100 : 75;
	const size_t hidden_share = chance(model, 50) ? 0 : 12;
	struct buffer lists[3] = {0};
	model->is_respelled = chance(model, 30);
	for (struct model_word *word = model->words; word < model->words + model->listed_count;
	     word++) {
		word->listed = true;
		word->common = chance(model, common_share);
		word->hidden = chance(model, hidden_share);
		buffer_printf(&lists[0], "%s\n",
		              model->is_respelled ? model_respell(word->text) : word->text);
		if (model->is_respelled && word->length == MODEL_MAX_LETTERS)
			buffer_printf(&lists[0], "z%s\n", word->text);
		buffer_printf(&lists[1], "%s\n", word->common ? word->text : "");
		buffer_printf(&lists[2], "%s\n", word->hidden ? word->text : "");
	}
	return format("{words: %s, common: %s, hidden: %s, moves: [%s%s%s]%s%s}",
	              write_list("words", &lists[0]), write_list("common", &lists[1]),
	              write_list("hidden", &lists[2]), model->change ? "change," : "",
	              model->add_remove ? "add-remove," : "", model->anagram ? "anagram" : "",
	              make_frequency(model),
	              model->is_respelled ? ", longest: 5, replace: {lj: ǉ, カ: か}" : "");
}

bool model_passes(const struct model *model, const struct filter *filter, size_t word)
{
	const struct model_word *facts = &model->words[word];
	return facts->listed && !filter->avoided[word] &&
	       (filter->allow_hidden || !facts->hidden) && (!filter->only_common || facts->common);
}

void model_distances(const struct model *model, const struct filter *filter, size_t origin,
                     size_t *distances)
{
	size_t queue[MODEL_MAX_WORDS] = {origin};
	for (size_t word = 0; word < MODEL_MAX_WORDS; word++)
		distances[word] = word == origin ? 0 : FAR;
	for (size_t head = 0, tail = 1; head < tail; head++) {
		for (size_t next = 0; next < model->count; next++) {
			if (!model->adjacent[queue[head]][next] || distances[next] != FAR)
				continue;
			distances[next] = distances[queue[head]] + 1;
			if (model_passes(model, filter, next))
				queue[tail++] = next;
		}
	}
}

void strings_add(struct strings *strings, const char *string)
{
	REQUIRE(ARRAY_RESERVE(strings->items, strings->capacity, strings->count + 1));
	strings->items[strings->count++] = string;
}

static int compare_strings(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(struct strings *strings)
{
	size_t kept = 0;
	if (strings->count > 0)
		qsort(strings->items, strings->count, sizeof *strings->items, compare_strings);
	for (size_t i = 0; i < strings->count; i++)
		if (kept == 0 || strcmp(strings->items[kept - 1], strings->items[i]) != 0)
			strings->items[kept++] = strings->items[i];
	strings->count = kept;
}

static void record(const struct model *model, const size_t *path, struct solution *solution,
                   size_t *best_costs)
{
	struct buffer ladder = {0};
	size_t cost = 0;
	for (size_t i = 0; i <= solution->steps; i++) {
		const struct model_word *word = &model->words[path[i]];
		buffer_printf(&ladder, "%s%s", i > 0 ? " " : "", word->text);
		if (i > 0)
			strings_add(&solution->moves,
			            format("%03zu|%s %s", i, model->words[path[i - 1]].text,
			                   word->text));
		if (word->listed && !word->common) {
			strings_add(&solution->uncommon, word->text);
			cost++;
		}
	}
	strings_add(&solution->ladders, keep_string(&ladder));
	if (solution->steps > 0 && cost < best_costs[path[1]])
		best_costs[path[1]] = cost;
}

void model_solve(const struct model *model, const struct filter *filter, size_t begin, size_t end,
                 struct solution *solution)
{
	size_t to_end[MODEL_MAX_WORDS];
	size_t best_costs[MODEL_MAX_WORDS] = {0};
	model_distances(model, filter, end, to_end);
	*solution = (struct solution){.steps = to_end[begin]};
	if (solution->steps == FAR)
		return;
	for (size_t word = 0; word < model->count; word++)
		best_costs[word] = FAR;

	/* The search is depth first: the last entry of the path is the next word to try there. */
	size_t path[MODEL_MAX_WORDS + 1] = {begin, 0};
	if (solution->steps == 0)
		record(model, path, solution, best_costs);
	for (size_t depth = solution->steps > 0; depth > 0;) {
		const size_t word = path[depth];
		if (word == model->count) {
			path[--depth]++;
		} else if (!model->adjacent[path[depth - 1]][word] ||
		           to_end[word] != solution->steps - depth ||
		           (word != end && !model_passes(model, filter, word))) {
			path[depth]++;
		} else if (word == end) {
			record(model, path, solution, best_costs);
			path[depth]++;
		} else {
			path[++depth] = 0;
		}
	}
	for (size_t word = 0; word < model->count; word++)
		if (best_costs[word] != FAR)
			strings_add(&solution->hints,
			            format("%03zu|%s", best_costs[word], model->words[word].text));
	strings_sort(&solution->ladders);
	strings_sort(&solution->moves);
	strings_sort(&solution->hints);
	strings_sort(&solution->uncommon);
}

void solution_free(struct solution *solution)
{
	free(solution->ladders.items);
	free(solution->moves.items);
	free(solution->hints.items);
	free(solution->uncommon.items);
}
