/* This file writes ladders as a Graphviz graph. Every path between the ends is equally long, so
 * Graphviz ranks the words by step unaided. */
#include "ctl/answer.h"
#include "ctl/ask.h"
#include "ctl/question.h"
#include "render.h"

static void print_name(struct text word)
{
	putchar('"');
	for (size_t i = 0; i < word.size; i++) {
		if (word.data[i] == '"' || word.data[i] == '\\')
			putchar('\\');
		putchar(word.data[i]);
	}
	putchar('"');
}

static void print_node(struct text word, const char *attributes)
{
	putchar('\t');
	print_name(word);
	printf(" [%s];\n", attributes);
}

void render_dot(struct answer *answer)
{
	static const char end_style[] = "fillcolor=\"#ffd866\", fontcolor=black, penwidth=2";
	static const char uncommon_style[] =
		"style=\"rounded,dashed,filled\", fillcolor=white, fontcolor=\"#666666\"";
	const bool is_whole = !question_get(answer->question, "limit") &&
	                      !question_get(answer->question, "offset");
	puts("digraph ladders {\n"
	     "\trankdir=LR;\n"
	     "\tnode [shape=box, style=\"rounded,filled\", fillcolor=\"#dbe9f6\", "
	     "fontname=Helvetica];\n"
	     "\tedge [color=\"#777777\", arrowsize=0.7];");

	struct word_set uncommon = {0};
	for (struct text rest = text_of(answer_value(answer, "uncommon")), word;
	     text_cut(&rest, ',', &word);) {
		if (is_whole && answer->reply.rows > 0)
			print_node(word, uncommon_style);
		else if (word_set_add(&uncommon, word) == NO_WORD)
			break;
	}
	struct row_ends spelled;
	if (is_whole && answer->reply.rows == 0 &&
	    ask_spelling(answer, answer->question->words[0], &spelled))
		print_node(text_of(spelled.words[0]), end_style);

	struct text to;
	struct text from;
	for (uint64_t row = 0; answer_row(answer, &to) && text_cut(&to, ' ', &from); row++) {
		if (is_whole && row == 0)
			print_node(from, end_style);
		if (is_whole && row + 1 == answer->reply.rows)
			print_node(to, end_style);
		/* A page may lack some of the words that the header names. */
		if (word_set_find(&uncommon, from) != NO_WORD)
			print_node(from, uncommon_style);
		if (word_set_find(&uncommon, to) != NO_WORD)
			print_node(to, uncommon_style);
		putchar('\t');
		print_name(from);
		fputs(" -> ", stdout);
		print_name(to);
		puts(";");
	}
	word_set_free(&uncommon);
	if (!answer->was_cut)
		puts("}");
}
