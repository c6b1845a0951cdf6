/* Lines of text, with any line ends. It is UTF-8, or what its byte order mark says. Other bytes
 * pass as they are, unless it has a second encoding. It holds one line at a time. Any thread. */
#ifndef HOST_BASE_TEXT_STREAM_H
#define HOST_BASE_TEXT_STREAM_H

#include <rookery/base.h>

enum { TEXT_LINE_MAX_MEGABYTES = 4 };

typedef struct text_stream text_stream;

/* A failure, here or later, has the problem code `code` and names the file and the cause.
 * The path "-" is standard input. The arguments must outlast the stream. */
text_stream *text_stream_open_file(const char *path, const char *code, rk_problem *problem);
text_stream *text_stream_open_bytes(const void *bytes, size_t length, const char *name,
                                    const char *code, rk_problem *problem);

/* Before the first line: text without a mark that is not UTF-8 throughout is in this encoding. */
void text_stream_set_second_encoding(text_stream *self, const char *encoding);

/* That encoding, from the first line that may need it; or else NULL. */
const char *text_stream_second_encoding(const text_stream *self);

/* How many bytes so far meant nothing in the encoding, and became U+FFFD. */
size_t text_stream_replaced(const text_stream *self);

/* Lifts TEXT_LINE_MAX_MEGABYTES, or sets it again. */
void text_stream_allow_long_lines(text_stream *self, bool allowed);

/* After the first line, a NUL becomes U+FFFD and is no failure: damage spoils only its line. */
void text_stream_forgive_damage(text_stream *self);

/* Accepts NULL. */
void text_stream_close(text_stream *self);

/* The next line, without its end; it lasts until the next call. NULL at the end, or on failure. */
const char *text_stream_line(text_stream *self, size_t *length, rk_problem *problem);

bool text_stream_failed(const text_stream *self);

/* Of the line last given, from 1. */
uint32_t text_stream_line_number(const text_stream *self);

/* About how much of a file has been read, from 0 to 1; 0 if its size is not known. */
double text_stream_share(const text_stream *self);

const char *text_stream_name(const text_stream *self);

#endif
