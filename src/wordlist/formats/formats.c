/* The table of formats. */
#include "format.h"

/* Each row stands for a `format_NAME`, which its file defines. Detection tries them in this
 * order. */
#define FORMATS(row) row(json) row(yaml) row(sgb) row(hunspell) row(tokens) row(table) row(lines)

#define DECLARATION(name) extern const struct format format_##name;
#define ADDRESS(name) &format_##name,
#define CHOICE(name) "|" #name

FORMATS(DECLARATION) /* NOLINT(readability-redundant-declaration) */

const char format_choices[] = "auto" FORMATS(CHOICE);

const struct format *format_at(size_t index)
{
	static const struct format *const formats[] = {FORMATS(ADDRESS)};
	return index < COUNT_OF(formats) ? formats[index] : NULL;
}

const char *format_name(const struct format *format)
{
	return format->name;
}
