#include "shell.h"

#include <ctype.h>

void shell_add(struct buffer *line, const char *argument)
{
	const char *at = argument;
	while (isalnum((uint8_t)*at) || (uint8_t)*at >= 0x80 ||
	       (*at != '\0' && strchr("-_./,:+@", *at)))
		at++;
	if (*at == '\0' && at > argument) {
		buffer_printf(line, " %s", argument);
		return;
	}
	buffer_add_string(line, " '");
	for (at = argument; *at != '\0'; at++)
		buffer_add(line, *at == '\'' ? text_of("'\\''") : (struct text){at, 1});
	buffer_add_byte(line, '\'');
}

void shell_add_flag(struct buffer *line, const char *name, const char *value)
{
	buffer_printf(line, " %s%s", name[1] != '\0' ? "--" : "-", name);
	if (value)
		shell_add(line, value);
}
