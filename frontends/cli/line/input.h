/* Splits what comes from a descriptor into lines, without ever waiting for the rest of one. */
#ifndef LINE_INPUT_H
#define LINE_INPUT_H

#include <rookery/base.h>

enum { INPUT_LINE_LIMIT = 255, INPUT_CHUNK_SIZE = 4096 };

typedef enum line_fault { LINE_SOUND, LINE_TOO_LONG, LINE_NOT_TEXT } line_fault;

typedef struct input_line {
    char text[INPUT_LINE_LIMIT + 1]; /* once complete, with no space around it */
    size_t length;
    line_fault fault;
    bool complete;
} input_line;

/* Start with `{.descriptor = ...}`. */
typedef struct line_input {
    int descriptor;
    bool ended;
    bool after_return; /* so that CR LF ends one line, not two */
    char chunk[INPUT_CHUNK_SIZE];
    size_t next, end; /* the part of the chunk that is not in a line yet */
    input_line line;
} line_input;

/* Reads once. Call it when input_peek() has nothing and the descriptor is readable. */
void input_read(line_input *input);

/* The next line, or NULL if none is whole yet. It stays until input_skip(). */
const input_line *input_peek(line_input *input);
void input_skip(line_input *input);

#endif
