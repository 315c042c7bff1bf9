/* A buffer holds bytes, and grows as they are added. A zeroed buffer is empty. Running out of
 * memory sets `failed` and drops that append, so a writer checks once, at its end. */
#ifndef LADDER_BASE_BUFFER_H
#define LADDER_BASE_BUFFER_H

#include "ladder/base/error.h"
#include "ladder/base/text.h"

struct buffer {
	char *data;
	size_t size;
	size_t capacity;
	bool failed;
};

bool buffer_grow(struct buffer *buffer, size_t room);

/* Makes room for `room` more bytes. */
static inline bool buffer_reserve(struct buffer *buffer, size_t room)
{
	if (buffer->data && buffer->capacity - buffer->size >= room)
		return true;
	return buffer_grow(buffer, room);
}

static inline void buffer_add(struct buffer *buffer, struct text text)
{
	if (text.size == 0)
		return;
	if (!buffer_reserve(buffer, text.size))
		return;
	memcpy(buffer->data + buffer->size, text.data, text.size);
	buffer->size += text.size;
}

static inline void buffer_add_string(struct buffer *buffer, const char *string)
{
	buffer_add(buffer, text_of(string));
}

static inline void buffer_add_byte(struct buffer *buffer, char byte)
{
	buffer_add(buffer, (struct text){&byte, 1});
}

void buffer_add_number(struct buffer *buffer, uint64_t number);
PRINTF_LIKE(2) void buffer_printf(struct buffer *buffer, const char *format, ...);

static inline struct text buffer_text(const struct buffer *buffer)
{
	return (struct text){buffer->data ? buffer->data : "", buffer->size};
}

static inline void buffer_clear(struct buffer *buffer)
{
	buffer->size = 0;
	buffer->failed = false;
}

/* Removes the first `size` bytes. */
void buffer_drop(struct buffer *buffer, size_t size);

/* Frees what `buffer` held and gives it what `other` holds. */
void buffer_replace(struct buffer *buffer, struct buffer *other);

void buffer_free(struct buffer *buffer);

#endif
