#include "modes.h"

#include "ctl/render/render.h"

#include <inttypes.h>
#include <unistd.h>

struct game {
	struct connection *connection;
	struct question ends; /* canonical */
	struct row_ends words;
	struct buffer best, uncommon; /* the best solution, and its uncommon words */
	size_t par;
	struct buffer ladder; /* so far, with spaces between */
	size_t hints;
	enum status failure; /* of the connection or the daemon */
};

/* False if the game cannot go on. An entry that is no word is the player's, and leaves an error
 * reply. */
static bool ask(struct game *game, struct answer *answer, const struct question *question)
{
	*answer = (struct answer){game->connection, .question = question};
	game->failure = answer_fetch(answer);
	if (game->failure == STATUS_ANSWERED && answer->reply.error &&
	    strcmp(answer->reply.error, "bad-word") != 0) {
		explain_error(answer);
		game->failure = STATUS_REFUSED;
	}
	return game->failure == STATUS_ANSWERED;
}

static struct question asking_for_best(struct question question)
{
	question_set(&question, "order", "best");
	question_set(&question, "limit", "1");
	return question;
}

static size_t steps_taken(const struct game *game)
{
	return text_count(buffer_text(&game->ladder), ' ');
}

static const char *plural(size_t count)
{
	return count == 1 ? "" : "s";
}

static void give_hint(struct game *game, const char *last)
{
	const struct question question =
		asking_for_best(question_beside(&game->ends, "HINT", last, game->ends.words[1]));
	struct answer answer;
	struct text row;
	if (!ask(game, &answer, &question))
		return;
	if (answer_row(&answer, &row)) {
		const uint64_t left = reply_number_or(&answer.reply, "steps", 0);
		printf("Try %.*s. From %s it takes %" PRIu64 " step%s.\n", (int)row.size, row.data,
		       last, left, plural(left));
		game->hints++;
	} else {
		puts("There is no hint from here. Take a move back with -.");
	}
}

static void take_back(struct game *game, const char *last)
{
	if (steps_taken(game) == 0)
		puts("There is no move to take back.");
	else
		game->ladder.size -= strlen(last) + 1;
}

static void explain_no_move(const char *last, const char *word)
{
	struct letters old;
	struct letters new;
	letters_split(&old, text_of(last));
	letters_split(&new, text_of(word));
	size_t changes = 0;
	for (size_t i = 0; i < old.count && i < new.count; i++)
		changes += !text_equal(letters_at(&old, i), letters_at(&new, i));
	if (old.count != new.count)
		printf("%s is not one move from %s: it has %zu letter%s, not %zu.\n", word, last,
		       new.count, plural(new.count), old.count);
	else if (changes == 0)
		printf("You are at %s already.\n", word);
	else
		printf("%s is not one move from %s: it changes %zu letter%s.\n", word, last,
		       changes, plural(changes));
}

static bool could_be_word(struct text entry)
{
	int32_t point;
	for (size_t at = 0, size; at < entry.size; at += size)
		if ((size = utf8_decode(text_skip(entry, at), &point)) == 0 ||
		    utf8_is_control(point) || point == ' ' || point == '=')
			return false;
	return true;
}

static void try_move(struct game *game, const char *last, const char *entry)
{
	/* The ladder from a word to itself is that word as the dictionary spells it. */
	struct question question = question_beside(&game->ends, "LADDER", entry, entry);
	struct answer answer;
	struct text row;
	question_set(&question, "end", "any");
	const bool is_sendable = could_be_word(text_of(entry));
	if (is_sendable && !ask(game, &answer, &question))
		return;
	if (!is_sendable || !answer_row(&answer, &row) || row.size > WORD_MAX_BYTES) {
		printf("\"%s\" is not a word. Type one word, or ?, - or !.\n",
		       excerpt_of(text_of(entry)).string);
		return;
	}
	char move[2 * WORD_MAX_BYTES + 2];
	snprintf(move, sizeof move, "%s,%.*s", last, (int)row.size, row.data);
	const char *word = move + strlen(last) + 1;
	question = question_beside(&game->ends, "CHECK", move, NULL);
	if (!ask(game, &answer, &question))
		return;
	if (strcmp(answer_value(&answer, "valid"), "yes") == 0)
		buffer_printf(&game->ladder, " %s", word);
	else if (strcmp(answer_value(&answer, "reason"), "not-listed") == 0)
		printf("%s is not in the dictionary.\n", word);
	else
		explain_no_move(last, word);
}

/* Returns the line without blanks around it, or NULL at the end of input. Of a long one, the rest
 * is dropped. */
static const char *prompt(const struct game *game, char *line, size_t room)
{
	print_ladder(buffer_text(&game->ladder), text_of(""), 0);
	printf(" ... %s> ", game->ends.words[1]);
	fflush(stdout);
	size_t size = 0;
	int byte;
	while ((byte = getchar()) != EOF && byte != '\n')
		if (size + 1 < room && (size > 0 || !strchr(" \t", byte)))
			line[size++] = (char)byte;
	while (size > 0 && strchr(" \t\r", line[size - 1]))
		size--;
	line[size] = '\0';
	/* What a terminal would have echoed. */
	if (!isatty(STDIN_FILENO))
		puts(excerpt_of(text_of(line)).string);
	else if (byte == EOF)
		putchar('\n');
	return byte == EOF && size == 0 ? NULL : line;
}

/* True if it is solved. */
static bool take_turns(struct game *game)
{
	while (game->failure == STATUS_ANSWERED && !game->ladder.failed) {
		struct row_ends so_far;
		char line[WORD_MAX_BYTES + 2];
		const char *last =
			question_between(&game->ends, buffer_text(&game->ladder), &so_far).words[1];
		if (strcmp(last, game->ends.words[1]) == 0)
			return true;
		const char *entry = prompt(game, line, sizeof line);
		if (!entry || strcmp(entry, "!") == 0)
			break;
		if (strcmp(entry, "?") == 0)
			give_hint(game, last);
		else if (strcmp(entry, "-") == 0)
			take_back(game, last);
		else if (*entry != '\0')
			try_move(game, last, entry);
	}
	return false;
}

static void print_outcome(const struct game *game, bool is_solved)
{
	const size_t steps = steps_taken(game);
	if (is_solved) {
		print_ladder(buffer_text(&game->ladder), text_of(""), 0);
		printf("\nSolved in %zu step%s, ", steps, plural(steps));
		if (steps == game->par)
			fputs("which is par", stdout);
		else
			printf("%zu %s the par of %zu",
			       steps > game->par ? steps - game->par : game->par - steps,
			       steps > game->par ? "over" : "under", game->par);
		if (game->hints > 0)
			printf(", with %zu hint%s", game->hints, plural(game->hints));
		puts(".");
	} else {
		printf("Stopped after %zu step%s; par is %zu.\n", steps, plural(steps), game->par);
	}
	print_ladder(buffer_text(&game->best), buffer_text(&game->uncommon),
	             (size_t)printf("Best solution: "));
	puts(game->uncommon.size > 0 ? " (* uncommon)" : "");
}

static enum status set_up(struct game *game, const struct question *ends)
{
	const struct question question = asking_for_best(*ends);
	struct answer answer;
	struct text row;
	if (!ask(game, &answer, &question))
		return game->failure;
	if (!answer_row(&answer, &row)) {
		if (answer.was_cut)
			return connection_failure(game->connection);
		const enum status status = answer_status(&answer);
		(answer.reply.error ? explain_error : explain_no_ladder)(&answer);
		return status;
	}
	game->ends = question_between(ends, row, &game->words);
	game->par = text_count(row, ' ');
	buffer_add(&game->best, row);
	buffer_add_string(&game->uncommon, answer_value(&answer, "uncommon"));
	buffer_add_string(&game->ladder, game->ends.words[0]);
	printf("Turn %s into %s, one move at a time. Par is %zu.\n"
	       "Type a word, ? for a hint, - to take a move back, or ! to give up.\n",
	       game->ends.words[0], game->ends.words[1], game->par);
	return STATUS_ANSWERED;
}

enum status game_run(struct connection *connection, const struct question *ends)
{
	struct game game = {.connection = connection};
	enum status status = set_up(&game, ends);
	if (status == STATUS_ANSWERED && game.ends.words[1]) {
		const bool is_solved = take_turns(&game);
		status = game.failure;
		if (status == STATUS_ANSWERED) {
			print_outcome(&game, is_solved);
			status = is_solved ? STATUS_ANSWERED : STATUS_NOTHING;
		}
	}
	buffer_free(&game.best);
	buffer_free(&game.uncommon);
	buffer_free(&game.ladder);
	return status;
}
