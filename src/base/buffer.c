#include "ladder/base/buffer.h"

#include "ladder/base/array.h"

#include <stdarg.h>
#include <stdio.h>

bool buffer_grow(struct buffer *buffer, size_t room)
{
	bool ok = room <= SIZE_MAX - buffer->size;
	if (ok)
		ok = array_grow(&buffer->data, &buffer->capacity, buffer->size + room, 1);
	if (!ok)
		buffer->failed = true;
	return ok;
}

/* With printf, a query would take half as many instructions again. */
void buffer_add_number(struct buffer *buffer, uint64_t number)
{
	size_t digits = 1;
	for (uint64_t rest = number; rest >= 10; rest /= 10)
		digits++;
	if (!buffer_reserve(buffer, digits))
		return;
	char *const start = buffer->data + buffer->size;
	buffer->size += digits;
	for (; digits > 0; number /= 10)
		start[--digits] = (char)('0' + number % 10);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	const int size = vsnprintf(NULL, 0, format, arguments);
	va_end(arguments);
	if (size < 0)
		return;
	if (!buffer_reserve(buffer, (size_t)size + 1))
		return;
	va_start(arguments, format);
	vsnprintf(buffer->data + buffer->size, (size_t)size + 1, format, arguments);
	va_end(arguments);
	buffer->size += (size_t)size;
}

void buffer_drop(struct buffer *buffer, size_t size)
{
	buffer->size -= size;
	if (size > 0 && buffer->size > 0)
		memmove(buffer->data, buffer->data + size, buffer->size);
}

void buffer_replace(struct buffer *buffer, struct buffer *other)
{
	array_free(buffer->data);
	*buffer = *other;
	*other = (struct buffer){0};
}

void buffer_free(struct buffer *buffer)
{
	array_free(buffer->data);
	*buffer = (struct buffer){0};
}
