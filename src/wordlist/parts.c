/* Reads the lines of a large list in parts, on several threads. */
#include "word_sink.h"

#include "ladder/base/parallel.h"

#include <stdlib.h>

enum { MIN_PART_BYTES = 256 * 1024 };

/* A part is a stretch of the lines, numbered from its own start, with a sink of its own. */
struct part {
	struct lines lines;
	struct word_sink sink;
	struct list_target target;
	struct length_buckets buckets;
	struct list_report report;
	struct error error;
};

struct reading {
	bool (*read)(struct word_sink *, struct lines *);
	struct word_sink *sink;
	struct part *parts;
};

/* The first part needs no merging, so it goes straight to the real sink. */
static bool read_some(void *context, struct jobs *jobs)
{
	const struct reading *reading = context;
	for (size_t i; jobs_take(jobs, &i);)
		if (!reading->read(i == 0 ? reading->sink : &reading->parts[i].sink,
		                   &reading->parts[i].lines))
			return false;
	return true;
}

static void open_part(struct part *part, const struct word_sink *whole, struct text text)
{
	part->lines.rest = text;
	part->target = *whole->target;
	part->target.buckets = &part->buckets;
	part->sink = (struct word_sink){.source = whole->source,
	                                .target = &part->target,
	                                .report = &part->report,
	                                .skips_names = whole->skips_names,
	                                .error = &part->error};
}

static bool merge(struct word_sink *whole, struct part *part, size_t lines_before)
{
	struct list_report *report = whole->report;
	if (report->skipped == 0 && part->report.skipped > 0) {
		report->first_skipped = part->report.first_skipped;
		report->first_skipped_line = lines_before + part->report.first_skipped_line;
	}
	report->entries += part->report.entries;
	report->excluded += part->report.excluded;
	report->non_words += part->report.non_words;
	report->possessives += part->report.possessives;
	report->capitalized += part->report.capitalized;
	report->skipped += part->report.skipped;
	report->too_long += part->report.too_long;
	whole->offered += part->sink.offered;
	if (!losses_merge(&whole->losses, &part->sink.losses, lines_before))
		return false;
	return length_buckets_move(whole->target->buckets, &part->buckets);
}

bool parts_read(struct word_sink *sink, struct lines lines,
                bool (*read)(struct word_sink *, struct lines *))
{
	const struct length_buckets *buckets = sink->target->buckets;
	const size_t by_size = lines.rest.size / MIN_PART_BYTES;
	const size_t most = by_size < PARALLEL_MAX_THREADS ? by_size : PARALLEL_MAX_THREADS;
	const size_t threads = buckets && !word_sink_wants_numbers(sink) ? buckets->threads : 1;
	const size_t count = threads < most ? threads : most;
	if (count < 2)
		return read(sink, &lines);
	struct part *parts = array_new(count, sizeof *parts);
	if (!parts)
		return error_no_memory(sink->error);
	for (size_t i = 0; i < count; i++) {
		size_t size = lines.rest.size / (count - i);
		size += text_find(text_skip(lines.rest, size), '\n');
		if (size < lines.rest.size)
			size++;
		open_part(&parts[i], sink, text_head(lines.rest, size));
		lines.rest = text_skip(lines.rest, size);
	}
	parts[0].lines.number = lines.number;

	bool ok = parallel_run(count, count, read_some, &(struct reading){read, sink, parts});
	for (size_t i = 1, lines_before = parts[0].lines.number; i < count; i++) {
		if (ok)
			ok = merge(sink, &parts[i], lines_before);
		lines_before += parts[i].lines.number;
		length_buckets_free(&parts[i].buckets);
		word_sink_free(&parts[i].sink);
	}
	free(parts);
	if (!ok)
		return error_no_memory(sink->error);
	return true;
}
