/* Files that are no text. Their numbers have the lowest byte first. */
#ifndef HOST_BASE_BINARY_H
#define HOST_BASE_BINARY_H

#include <rookery/support/text.h>

typedef struct byte_span {
    const unsigned char *at, *end;
} byte_span;

/* [any thread] Maps a whole file. On failure, errno says why. */
bool binary_map(const char *path, byte_span *file);
void binary_unmap(byte_span file);

static inline size_t binary_left(byte_span bytes)
{
    return (size_t)(bytes.end - bytes.at);
}

/* Steps past a number of `size` bytes. Past the end, bytes are 0. */
static inline uint64_t binary_take(byte_span *bytes, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size && bytes->at < bytes->end; i++)
        number |= (uint64_t)*bytes->at++ << 8 * i;
    return number;
}

void binary_add(rk_text *out, uint64_t number, size_t size);

/* Steps past a line, and is true, if it is `line` and a line end. */
bool binary_take_line(byte_span *bytes, const char *line);

/* The next line, cut short to fit. */
void binary_peek_line(byte_span bytes, char *line, size_t size);

#endif
