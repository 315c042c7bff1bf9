/* This finds a graph's components, and numbers its words by them. */
#include "build.h"

static word_id find_root(word_id *parents, word_id word)
{
	while (parents[word] != word) {
		parents[word] = parents[parents[word]];
		word = parents[word];
	}
	return word;
}

/* Joins two words' sets, as in union-find. A word's parent is never above it. */
static inline void join(word_id *parents, word_id a, word_id b)
{
	a = find_root(parents, a);
	b = find_root(parents, b);
	parents[MAX(a, b)] = MIN(a, b);
}

static void join_all(word_id *parents, const struct links *links)
{
	for (size_t i = 0; i < links->pairs.count; i += 2)
		join(parents, links->pairs.ids[i], links->pairs.ids[i + 1]);
	for (struct id_span rest = id_list_span(&links->groups), group; groups_next(&rest, &group);)
		for (size_t i = 1; i < group.count; i++)
			join(parents, group.ids[0], group.ids[i]);
}

void components_join(struct build *build, size_t length)
{
	const struct length_bucket *bucket = &build->draft->words.by_length[length];
	word_id *const parents = build->ids;
	const word_id end = bucket->first_ordinal + (word_id)bucket->count;
	for (word_id ordinal = bucket->first_ordinal; ordinal < end; ordinal++)
		parents[ordinal] = ordinal;
	join_all(parents, &build->links[length]);
}

/* Turns each entry of `by_size` from a number of components into the id where they start. */
static bool list_size_classes(struct graph *graph, uint32_t *by_size, uint32_t largest)
{
	size_t classes = 1;
	for (uint32_t size = 2; size <= largest; size++)
		if (by_size[size] > 0)
			classes++;
	graph->size_classes = array_new(classes, sizeof *graph->size_classes);
	if (!graph->size_classes)
		return false;
	for (struct component next = {.size = largest}; next.size > 0; next.size--) {
		const uint32_t components = by_size[next.size];
		if (components > 0 || next.size == 1)
			graph->size_classes[graph->size_class_count++] = next;
		by_size[next.size] = next.first;
		next.first += components * next.size;
		next.index += components;
	}
	graph->linked_count = by_size[1];
	return true;
}

/* Turns each ordinal's entry of `parents` into its id, by a counting sort of the components by
 * falling size. `by_root` is zeroed scratch. */
static bool choose_ids(struct graph *graph, word_id *parents, uint32_t *by_root, size_t count)
{
	uint32_t largest = 1;
	for (word_id ordinal = 0; ordinal < count; ordinal++) {
		const word_id root = parents[parents[ordinal]];
		parents[ordinal] = root;
		by_root[root]++;
		largest = MAX(largest, by_root[root]);
	}
	uint32_t *by_size = array_new((size_t)largest + 1, sizeof *by_size);
	if (!by_size)
		return false;
	for (word_id ordinal = 0; ordinal < count; ordinal++)
		by_size[by_root[ordinal]]++;
	const bool ok = list_size_classes(graph, by_size, largest);
	/* A root comes before the rest of its component. Other words have the size 0. */
	for (word_id ordinal = 0; ok && ordinal < count; ordinal++) {
		const uint32_t size = by_root[ordinal];
		by_root[ordinal] = by_size[size];
		by_size[size] += size;
		parents[ordinal] = by_root[parents[ordinal]]++;
	}
	array_free(by_size);
	return ok;
}

/* A stream gives, in order, the words of one length bucket that have a neighbour. */
struct stream {
	const struct length_bucket *bucket;
	size_t index;
	struct text word;
};

/* Moves on to the first word from `index` on that has a neighbour. Returns false if there is
 * none. */
static bool stream_seek(struct stream *stream, const struct build *build)
{
	const word_id *const ids = build->ids + stream->bucket->first_ordinal;
	while (stream->index < stream->bucket->count &&
	       ids[stream->index] >= build->graph->linked_count)
		stream->index++;
	if (stream->index == stream->bucket->count)
		return false;
	stream->word = length_bucket_word(stream->bucket, stream->index);
	return true;
}

/* The streams stand by falling word. This puts the last one in its place among them. */
static void settle_last(struct stream *streams, size_t count)
{
	const struct stream last = streams[count - 1];
	size_t at = count - 1;
	for (; at > 0 && text_compare(streams[at - 1].word, last.word) < 0; at--)
		streams[at] = streams[at - 1];
	streams[at] = last;
}

/* Where a component has several lengths, the order of ordinals is not that of bytes. Each length is
 * sorted, so merging them gives all words in byte order, and each takes its component's next id. */
static bool renumber_by_bytes(struct build *build)
{
	const struct graph *graph = build->graph;
	uint32_t *numbered =
		array_new(graph->size_classes[graph->size_class_count - 1].index, sizeof *numbered);
	if (!numbered)
		return false;
	struct stream streams[WORD_MAX_LETTERS + 1];
	size_t count = 0;
	for (size_t length = 1; length < build->lengths; length++) {
		streams[count] = (struct stream){.bucket = &build->draft->words.by_length[length]};
		if (stream_seek(&streams[count], build))
			settle_last(streams, ++count);
	}
	while (count > 0) {
		struct stream *least = &streams[count - 1];
		word_id *id = &build->ids[least->bucket->first_ordinal + least->index++];
		const struct component component = graph_component_of(graph, *id);
		*id = component.first + numbered[component.index]++;
		if (stream_seek(least, build))
			settle_last(streams, count);
		else
			count--;
	}
	array_free(numbered);
	return true;
}

bool components_arrange(struct build *build)
{
	const size_t count = build->draft->words.count;
	if (build->graph->moves & MOVE_ADD_REMOVE)
		for (size_t length = 0; length < build->lengths; length++)
			components_join(build, length);
	uint32_t *by_root = array_new_dense(count, sizeof *by_root);
	if (!by_root)
		return false;
	const bool ok = choose_ids(build->graph, build->ids, by_root, count);
	array_free(by_root);
	if (!ok)
		return false;
	if (!(build->graph->moves & MOVE_ADD_REMOVE))
		return true;
	return renumber_by_bytes(build);
}

struct component graph_component(const struct graph *graph, size_t index)
{
	const struct component *run = graph->size_classes;
	while (run->size > 1 && run[1].index <= index)
		run++;
	return (struct component){run->first + (uint32_t)(index - run->index) * run->size,
	                          run->size, (uint32_t)index};
}

struct component graph_component_of(const struct graph *graph, word_id id)
{
	const struct component *run = graph->size_classes;
	/* Most questions are about the largest component. This saves 2% of a query's
	 * instructions. */
	if (id < run->size)
		return *run;
	for (size_t count = graph->size_class_count; count > 1; count -= count / 2)
		if (run[count / 2].first <= id)
			run += count / 2;
	/* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no component is empty. */
	const uint32_t place = (id - run->first) / run->size;
	return (struct component){run->first + place * run->size, run->size, run->index + place};
}
