/* The memo holds runs of days, each under its sequence's options and its first day. A run from day
 * 0 serves every page within it, and grows as later days are asked for. A page that lies beyond the
 * longest such run is a run of its own. */
#include "puzzle_memo.h"

enum { MOST_WORDS = 1 << 14 };
_Static_assert(MOST_WORDS * sizeof(word_id) + 2 * (size_t)REQUEST_MAX_BYTES <= MEMO_MOST_BYTES,
               "The longest run must fit in the memo under the longest key.");

/* In the memo, a run's words follow this head. */
struct run_head {
	struct puzzle_size size;
	/* The run covers the days up to this one, though the sequence may end sooner. */
	uint64_t end;
};

static size_t width_of(struct puzzle_size size)
{
	return (size_t)size.steps + 1;
}

/* Returns a key made of `first_day` and the options that are not `ignored`. It lasts until the next
 * is written. If memory runs out it is empty, and so matches nothing in the memo. */
static struct text write_key(const struct call *call, unsigned ignored, uint64_t first_day)
{
	struct buffer *key = &call->rows->key;
	buffer_clear(key);
	buffer_add(key, (struct text){(const char *)&first_day, sizeof first_day});
	for (unsigned left = call->options->given & ~ignored; left != 0; left &= left - 1) {
		const enum option option = (enum option)__builtin_ctz(left);
		buffer_add_byte(key, (char)option);
		buffer_add(key, option_text(call->options, option));
		buffer_add_byte(key, ' ');
	}
	return key->failed ? text_of("") : buffer_text(key);
}

/* A size's key differs from every run's key, since those have a seed. */
static struct text key_of_size(const struct call *call)
{
	return write_key(call, OPTIONS_PAGING | OPTION(SEED), 0);
}

static struct text key_of_run(const struct call *call, uint64_t first_day)
{
	return write_key(call, OPTIONS_PAGING, first_day);
}

static void keep(const struct call *call, struct text key, struct text head, struct id_span words)
{
	if (key.size > 0 && words.count <= MOST_WORDS)
		memo_keep(call->dictionary->puzzles, key, head,
		          (struct text){(const char *)words.ids, words.count * sizeof *words.ids});
}

static void read_size(struct text value, void *size)
{
	memcpy(size, value.data, sizeof(struct puzzle_size));
}

bool puzzle_memo_recall_size(const struct call *call, struct puzzle_size *size)
{
	return memo_recall(call->dictionary->puzzles, key_of_size(call), read_size, size);
}

void puzzle_memo_keep_size(const struct call *call, struct puzzle_size size)
{
	keep(call, key_of_size(call), (struct text){(const char *)&size, sizeof size},
	     (struct id_span){0});
}

/* A stretch is a range of a run's words. */
struct stretch {
	size_t start, count;
};

/* Returns where the days lie among the `count` words of a run that begins with `first_day`. */
static struct stretch stretch_of(struct days days, uint64_t first_day, size_t width, size_t count)
{
	const size_t known = count / width;
	const size_t start = (size_t)MIN(days.first - first_day, known);
	const size_t end = (size_t)MIN(days.end - first_day, known);
	return (struct stretch){start * width, (end - start) * width};
}

struct reading {
	uint64_t first_day; /* The run begins with this day. */
	struct days wanted;
	struct id_list *words;
	struct run_head head;
	bool was_copied;
};

/* Copies as many of the wanted days as the run has. */
static void read_run(struct text value, void *context)
{
	struct reading *reading = context;
	memcpy(&reading->head, value.data, sizeof reading->head);
	value = text_skip(value, sizeof reading->head);
	const struct stretch stretch =
		stretch_of(reading->wanted, reading->first_day, width_of(reading->head.size),
	                   value.size / sizeof(word_id));
	reading->was_copied = id_list_reserve(reading->words, stretch.count + 1);
	if (!reading->was_copied)
		return;
	memcpy(reading->words->ids, value.data + stretch.start * sizeof(word_id),
	       stretch.count * sizeof(word_id));
	reading->words->count = stretch.count;
}

static struct reading recall_run(const struct call *call, uint64_t first_day, struct days wanted)
{
	struct reading reading = {first_day, wanted, .words = &call->rows->ids};
	reading.words->count = 0;
	memo_recall(call->dictionary->puzzles, key_of_run(call, first_day), read_run, &reading);
	budget_charge(&call->space->budget, reading.words->count);
	return reading;
}

bool puzzle_memo_recall_days(const struct call *call, struct days days, struct puzzle_size *size)
{
	struct reading reading = recall_run(call, 0, days);
	if (reading.head.end < days.end && days.first > 0)
		reading = recall_run(call, days.first, days);
	*size = reading.head.size;
	return reading.was_copied && reading.head.end >= days.end;
}

bool puzzle_memo_find_days(const struct call *call, const struct puzzle_spec *spec,
                           struct days days)
{
	struct id_list *words = &call->rows->ids;
	const struct run_head head = {{spec->steps, (uint32_t)spec->length}, days.end};
	const size_t width = width_of(head.size);
	const uint64_t first_day = days.end <= MOST_WORDS / width ? 0 : days.first;
	if (first_day == 0) {
		recall_run(call, 0, (struct days){0, days.end});
		if (!puzzles_extend(call->space, spec, days.end, words))
			return false;
	} else if (!puzzles_find(call->space, spec, days.first, days.end - days.first, words)) {
		return false;
	}
	keep(call, key_of_run(call, first_day), (struct text){(const char *)&head, sizeof head},
	     id_list_span(words));

	const struct stretch page = stretch_of(days, first_day, width, words->count);
	if (page.count > 0)
		memmove(words->ids, words->ids + page.start, page.count * sizeof *words->ids);
	words->count = page.count;
	return true;
}
