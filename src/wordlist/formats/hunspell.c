/* A hunspell .dic file, whose encoding the .aff file beside it gives. */
#include "format.h"
#include "ladder/wordlist/textfile.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

static bool find_encoding(const char *path, struct encoding_name *encoding)
{
	enum { LINES_TO_TRY = 1000 };
	char companion[PATH_MAX];
	if (!text_ends(text_of(path), ".dic") || strlen(path) >= sizeof companion)
		return false;
	snprintf(companion, sizeof companion, "%.*saff", (int)(strlen(path) - strlen("dic")), path);
	struct stat status;
	FILE *file = stat(companion, &status) == 0 && S_ISREG(status.st_mode)
	                     ? fopen(companion, "re")
	                     : NULL;
	if (!file)
		return false;
	char line[256];
	bool found = false;
	for (size_t i = 0; !found && i < LINES_TO_TRY && fgets(line, sizeof line, file); i++)
		found = sscanf(line, "SET microsoft-%31s", encoding->string) == 1 ||
		        sscanf(line, "SET %31s", encoding->string) == 1;
	fclose(file);
	return found && textfile_knows_encoding(encoding->string);
}

static bool has_affix_flags(struct text line)
{
	const struct text token = scan_first_token(line);
	return text_find(token, '/') > 0 && text_has(token, '/');
}

static bool is_announced(const struct evidence *evidence)
{
	const struct sample *sample = &evidence->sample;
	const char *path = evidence->path;
	uint64_t size;
	const size_t flagged = sample_count(sample, has_affix_flags);
	if (text_to_u64(sample->lines[0], &size))
		return flagged > 0 || path_has_extension(path, "dic");
	return is_most(flagged, sample->count) || (flagged > 0 && path_has_extension(path, "dic"));
}

/* Flags follow a slash; fields such as "po:noun" follow a blank. */
static struct text hunspell_stem(struct text line)
{
	line.size = text_find(line, '/');
	line.size = text_find(line, '\t');
	const size_t colon = text_find(line, ':');
	if (colon < line.size && colon > 3 && line.data[colon - 3] == ' ')
		line.size = colon - 3;
	return scan_trim(line);
}

static bool read_stems(struct word_sink *sink, const struct shape *shape)
{
	struct lines lines = shape->body;
	sink->report->warning = "a hunspell dictionary holds stems only, without plurals and other "
				"forms; unmunch can expand it";
	bool first = true;
	for (struct text line; lines_next(&lines, &line); first = false) {
		uint64_t size;
		const bool is_comment =
			text_starts(line, "/") ||
			(line.data > shape->body.rest.data && line.data[-1] == '\t');
		if (is_comment || (first && text_to_u64(hunspell_stem(line), &size)))
			continue;
		if (!word_sink_add(sink, hunspell_stem(line), lines.number, 0))
			return false;
	}
	return true;
}

const struct format format_hunspell = {"hunspell", find_encoding, is_announced, .read = read_stems};
