#include "affix.h"

#include "ladder/wordlist/textfile.h"

#include <limits.h>
#include <stdio.h>

bool affix_find_encoding(const char *path, struct affix_encoding *encoding)
{
	enum { LINES_TO_TRY = 1000 };
	char companion[PATH_MAX];
	if (!text_ends(text_of(path), ".dic") || strlen(path) >= sizeof companion)
		return false;
	snprintf(companion, sizeof companion, "%.*saff", (int)(strlen(path) - strlen("dic")), path);
	FILE *file = fopen(companion, "re");
	if (!file)
		return false;
	char line[256];
	bool found = false;
	for (size_t i = 0; !found && i < LINES_TO_TRY && fgets(line, sizeof line, file); i++)
		found = sscanf(line, "SET microsoft-%31s", encoding->name) == 1 ||
		        sscanf(line, "SET %31s", encoding->name) == 1;
	fclose(file);
	return found && textfile_knows_encoding(encoding->name);
}
