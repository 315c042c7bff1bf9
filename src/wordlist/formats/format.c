/* Lists the formats that the key `format` may name. */
#include "format.h"

/* These are in the order of `format_choices`. */
static const struct format *const formats[] = {&format_json,     &format_yaml,   &format_sgb,
                                               &format_hunspell, &format_tokens, &format_table,
                                               &format_lines};
const char format_choices[] = "auto|json|yaml|sgb|hunspell|tokens|table|lines";

const struct format *format_asked(const struct source *source)
{
	return source->format > 0 ? formats[source->format - 1] : NULL;
}
