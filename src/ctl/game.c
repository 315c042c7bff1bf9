#include "game.h"

#include "answer.h"
#include "ask.h"
#include "connection.h"
#include "ctl/render/advice.h"
#include "ctl/render/render.h"
#include "ctl/render/style.h"
#include "flags.h"
#include "prompt.h"
#include "question.h"
#include "status.h"

#include <unistd.h>

#define KEYS "Type a word, ? for a hint, - to take a move back, or ! to give up."

struct game {
	struct connection *connection;
	/* This question's words are the two ends in canonical form, which `words` stores. */
	struct question ends;
	struct row_ends words;
	/* These are the best solution and the uncommon words in it. */
	struct buffer best, uncommon;
	size_t par;
	/* This is the player's ladder so far, with spaces between its words. */
	struct buffer ladder;
	/* A hint was given at each of these words. */
	struct word_set hinted;
	enum { SETTING_UP, PLAYING, SOLVED, GIVEN_UP, LEFT } state;
	/* This is STATUS_ANSWERED until the connection or the daemon fails. */
	enum status failure;
};

/* Asks a question, and returns false if the game cannot go on. A bad-word error is the player's
 * slip, so it stays in the answer and the game goes on. */
static bool ask(struct game *game, struct answer *answer, const struct question *question)
{
	*answer = (struct answer){game->connection, .question = question};
	game->failure = answer_fetch(answer);
	if (game->failure == STATUS_ANSWERED && answer->reply.error &&
	    strcmp(answer->reply.error, "bad-word") != 0) {
		explain_error(answer);
		game->failure = answer_status(answer);
	}
	return game->failure == STATUS_ANSWERED;
}

/* Prints a line for the player, wrapped between words. */
PRINTF_LIKE(1) static void say(const char *format, ...)
{
	char line[UTF8_MESSAGE_BYTES];
	va_list arguments;
	va_start(arguments, format);
	utf8_format_escaped(line, format, arguments);
	va_end(arguments);
	print_prose(text_of(line));
}

static size_t steps_taken(const struct game *game)
{
	return text_count(buffer_text(&game->ladder), ' ');
}

static const char *plural(size_t count)
{
	return count == 1 ? "" : "s";
}

/* Returns what follows `word` in a ladder, or no text at all if it is not there. */
static struct text rest_after(struct text ladder, const char *word)
{
	for (struct text next; text_cut(&ladder, ' ', &next);)
		if (text_is(next, word))
			return ladder;
	return (struct text){0};
}

struct hint {
	char word[WORD_MAX_BYTES + 1];
	/* The goal is this many steps from the player's word. It is 0 if there is no hint. */
	size_t steps;
};

static struct hint hint_of(struct text word, size_t steps)
{
	struct hint hint = {.steps = steps};
	snprintf(hint.word, sizeof hint.word, "%.*s", (int)word.size, word.data);
	return hint;
}

/* Asks for the next word after `last`. `only` is the value of the protocol's option of that name,
 * or NULL. */
static struct hint ask_for_hint(struct game *game, const char *last, const char *only)
{
	struct question question = question_beside(&game->ends, "HINT", last, game->ends.words[1]);
	struct answer answer;
	struct text row;
	question_set(&question, "only", only);
	if (!ask(game, &answer, &question))
		return (struct hint){0};
	if (!answer_row(&answer, &row))
		return (struct hint){0};
	return hint_of(row, (size_t)reply_number_or(&answer.reply, "steps", 0));
}

/* Chooses a hint. It follows the solution that the game will show if it can, and otherwise a way
 * that still makes par. Once par is lost, a longer way through common words is more help than a
 * short one through rare ones. */
static struct hint find_hint(struct game *game, const char *last)
{
	const struct text solution = rest_after(buffer_text(&game->best), last);
	if (solution.size > 0)
		return hint_of(text_head(solution, text_find(solution, ' ')),
		               text_count(solution, ' ') + 1);
	const struct hint shortest = ask_for_hint(game, last, NULL);
	if (shortest.steps == 0 || steps_taken(game) + shortest.steps <= game->par)
		return shortest;
	const struct hint common = ask_for_hint(game, last, "common");
	return common.steps > 0 ? common : shortest;
}

static void give_hint(struct game *game, const char *last)
{
	const struct hint hint = find_hint(game, last);
	if (game->failure != STATUS_ANSWERED)
		return;
	if (hint.steps == 0) {
		say("There is no hint from here. Take a move back with -.");
		return;
	}
	say("Try %s. From %s it takes %zu step%s.", hint.word, last, hint.steps,
	    plural(hint.steps));
	word_set_add(&game->hinted, text_of(last));
}

static void take_back(struct game *game, const char *last)
{
	if (steps_taken(game) == 0)
		say("There is no move to take back.");
	else
		game->ladder.size -= strlen(last) + 1;
}

static void explain_no_move(const char *last, const char *word)
{
	struct letters old;
	struct letters new;
	letters_split(&old, text_of(last), FINALS_SIGMA);
	letters_split(&new, text_of(word), FINALS_SIGMA);
	size_t changes = 0;
	for (size_t i = 0; i < old.count && i < new.count; i++)
		if (!text_equal(letters_at(&old, i), letters_at(&new, i)))
			changes++;
	if (old.count != new.count)
		say("%s is not one move from %s: it has %zu letter%s, not %zu.", word, last,
		    new.count, plural(new.count), old.count);
	else if (changes == 0)
		say("You are at %s already.", word);
	else
		say("%s is not one move from %s: it changes %zu letter%s.", word, last, changes,
		    plural(changes));
}

static void try_move(struct game *game, const char *last, const char *entry)
{
	struct answer answer = {game->connection, .question = &game->ends};
	struct row_ends spelled;
	char move[2 * WORD_MAX_BYTES + 2];
	const bool is_spelled = ask_spelling(&answer, entry, &spelled);
	const char *word = is_spelled ? spelled.words[0] : last;

	/* The move is checked even if the entry seems to be no word, because a lost connection
	 * looks the same to ask_spelling. */
	snprintf(move, sizeof move, "%s,%s", last, word);
	const struct question question = question_beside(&game->ends, "CHECK", move, NULL);
	if (!ask(game, &answer, &question))
		return;
	const bool is_move = strcmp(answer_value(&answer, "valid"), "yes") == 0;
	const bool goes_back =
		strcmp(word, last) != 0 && rest_after(buffer_text(&game->ladder), word).data;
	if (is_move)
		buffer_printf(&game->ladder, " %s", word);
	else if (text_is_among(text_of(entry), "quit|q|exit|stop|help|hint|undo|back"))
		say(KEYS);
	else if (!is_spelled)
		say("\"%s\" is not a word. Type one word, or ?, - or !.",
		    excerpt_of(text_of(entry)).string);
	else if (strcmp(answer_value(&answer, "reason"), "not-listed") == 0)
		say("%s is not in the dictionary.", word);
	else
		explain_no_move(last, word);
	if (goes_back)
		say("%s was in your ladder already. To take moves back, type - for each.", word);
}

static void play_turn(struct game *game)
{
	struct row_ends so_far;
	struct typed entry;
	const char *goal = game->ends.words[1];
	const char *last =
		question_between(&game->ends, buffer_text(&game->ladder), &so_far).words[1];
	if (strcmp(last, goal) == 0)
		game->state = SOLVED;
	else if (!prompt_read(buffer_text(&game->ladder), goal, &entry))
		game->state = isatty(STDIN_FILENO) ? LEFT : GIVEN_UP;
	else if (strcmp(entry.string, "!") == 0)
		game->state = GIVEN_UP;
	else if (strcmp(entry.string, "?") == 0)
		give_hint(game, last);
	else if (strcmp(entry.string, "-") == 0)
		take_back(game, last);
	else if (*entry.string != '\0')
		try_move(game, last, entry.string);
}

static void print_score(const struct game *game)
{
	const size_t steps = steps_taken(game);
	char against_par[64] = "which is par";
	char hints[64] = "";
	if (steps != game->par)
		snprintf(against_par, sizeof against_par, "%zu %s the par of %zu",
		         MAX(steps, game->par) - MIN(steps, game->par),
		         steps > game->par ? "over" : "under", game->par);
	if (game->hinted.count > 0)
		snprintf(hints, sizeof hints, ", with %zu hint%s", game->hinted.count,
		         plural(game->hinted.count));
	print_ladder(buffer_text(&game->ladder), text_of(""), 0);
	putchar('\n');
	say("Solved in %zu step%s, %s%s.", steps, plural(steps), against_par, hints);
}

/* Prints the day's result. The line names no word, so it spoils nothing for others. */
static void print_line_to_share(const struct game *game)
{
	const size_t steps = steps_taken(game);
	printf("Word ladder %s: ", game->connection->options->daily.date);
	if (game->state == SOLVED)
		printf("%zu step%s", steps, plural(steps));
	else
		fputs("not solved", stdout);
	printf(", par %zu", game->par);
	if (game->hinted.count > 0)
		printf(", %zu hint%s", game->hinted.count, plural(game->hinted.count));
	putchar('\n');
}

static void print_outcome(const struct game *game)
{
	const size_t steps = steps_taken(game);
	if (game->state == SOLVED)
		print_score(game);
	else
		say("Stopped after %zu step%s; par is %zu.", steps, plural(steps), game->par);
	if (game->state == LEFT)
		return;
	const size_t column = (size_t)printf("Best solution: ");
	print_ladder(buffer_text(&game->best), buffer_text(&game->uncommon), column);
	puts(game->uncommon.size > 0 ? " (* uncommon)" : "");
	if (game->connection->options->toggles & TOGGLE_DAILY)
		print_line_to_share(game);
}

/* Asks for the puzzle and presents it. The first row of the reply is the best solution. */
static enum status set_up(struct game *game, const struct question *question)
{
	const bool has_ends = question->words[0] != NULL;
	struct answer answer;
	struct text row;
	if (!ask(game, &answer, question))
		return game->failure;
	if (!answer_row(&answer, &row)) {
		if (answer.was_cut)
			return connection_failure(game->connection);
		const enum status status = answer_status(&answer);
		if (answer.reply.error)
			explain_error(&answer);
		else if (has_ends)
			explain_no_ladder(&answer);
		else
			explain_no_puzzle(&answer);
		return status;
	}
	game->ends = question_between(question, row, &game->words);
	game->par = text_count(row, ' ');
	buffer_add(&game->best, row);
	buffer_add_string(&game->uncommon, answer_value(&answer, "uncommon"));
	buffer_add_string(&game->ladder, game->ends.words[0]);
	if (!has_ends)
		note_limits_of_puzzles(&answer);
	if (ladder_value(&answer.reply, "unlisted"))
		advise_on_unlisted_begin(&answer, game->ends.words[0]);
	if (has_ends && isatty(STDOUT_FILENO))
		advise_on_hidden(&answer, game->ends.words[0], game->ends.words[1]);
	say("Turn %s into %s, one move at a time. Par is %zu.", game->ends.words[0],
	    game->ends.words[1], game->par);
	say(KEYS);
	game->state = PLAYING;
	return STATUS_ANSWERED;
}

enum status play(struct connection *connection, struct question *question)
{
	if (question->words[0] && question->setting_count > 0) {
		complain("--%s does not go with --play BEGIN END",
		         flag_for_key(question->settings[0].key)->name);
		return STATUS_REFUSED;
	}
	if (question->words[0]) {
		question->verb = "LADDER";
		question_set(question, "order", "best");
	}
	question_set(question, "limit", "1");
	struct game game = {.connection = connection};
	game.failure = set_up(&game, question);
	while (game.failure == STATUS_ANSWERED && game.state == PLAYING && !game.ladder.failed)
		play_turn(&game);
	if (game.failure == STATUS_ANSWERED && game.state != SETTING_UP)
		print_outcome(&game);
	buffer_free(&game.best);
	buffer_free(&game.uncommon);
	buffer_free(&game.ladder);
	word_set_free(&game.hinted);
	if (game.failure != STATUS_ANSWERED)
		return game.failure;
	return game.state == SOLVED ? STATUS_ANSWERED : STATUS_NOTHING;
}
