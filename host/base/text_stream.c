#include "base/text_stream.h"

#include "base/encoding.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 1 << 15 };

struct text_stream {
    FILE *file;
    const char *name, *code;
    uint32_t line_number;
    bool started, failed, after_return;

    iconv_t wide; /* NULL unless the text is UTF-16 or UTF-32 */
    char raw[BLOCK_SIZE];
    size_t raw_length;

    char block[2 * BLOCK_SIZE + 1]; /* what `raw` became, with room for a terminator */
    size_t next, end;

    rk_text line;
    line_decoder decoder;
};

static bool fail_to_read(const char *name, const char *code, rk_problem *problem)
{
    return RK_FAIL(problem, code, "Cannot read {1}: {2}.", name, strerror(errno));
}

static text_stream *wrap(FILE *file, const char *name, const char *code, rk_problem *problem)
{
    text_stream *self = file ? calloc(1, sizeof *self) : NULL;
    if (!self) {
        fail_to_read(name, code, problem);
        if (file && file != stdin)
            fclose(file);
        return NULL;
    }
    self->file = file;
    self->name = name;
    self->code = code;
    return self;
}

text_stream *text_stream_open_file(const char *path, const char *code, rk_problem *problem)
{
    if (strcmp(path, "-") == 0)
        return wrap(stdin, "stdin", code, problem);
    return wrap(fopen(path, "rbe"), path, code, problem);
}

text_stream *text_stream_open_bytes(const void *bytes, size_t length, const char *name,
                                    const char *code, rk_problem *problem)
{
    return wrap(fmemopen((void *)(length ? bytes : ""), length, "rb"), name, code, problem);
}

void text_stream_close(text_stream *self)
{
    if (!self)
        return;
    if (self->file != stdin)
        fclose(self->file);
    if (self->wide)
        iconv_close(self->wide);
    line_decoder_free(&self->decoder);
    rk_text_free(&self->line);
    free(self);
}

static bool refuse_as_binary(const text_stream *self, rk_problem *problem)
{
    return RK_FAIL(problem, self->code, "{1}:{2}: This is not a text file, or it is damaged.",
                   self->name, rk_number(self->line_number + 1).text);
}

static bool choose_width(text_stream *self, rk_problem *problem)
{
    const char *encoding = encoding_of_wide_text(self->raw, self->raw_length);
    self->started = true;
    self->wide = encoding ? iconv_open("UTF-8", encoding) : NULL;
    if ((intptr_t)self->wide != -1)
        return true;
    self->wide = NULL;
    return fail_to_read(self->name, self->code, problem);
}

/* What comes before a damaged character is still given, so the fault is told at its own line. */
static bool narrow_block(text_stream *self, rk_problem *problem)
{
    char *from = self->raw;
    char *to = self->block;
    iconv(self->wide, &from, &self->raw_length, &to, &(size_t){sizeof self->block - 1});
    memmove(self->raw, from, self->raw_length);
    self->end = (size_t)(to - self->block);
    return self->end > 0 || self->raw_length == 0 || refuse_as_binary(self, problem);
}

/* Leaves the block empty at the end of the text. */
static bool read_block(text_stream *self, rk_problem *problem)
{
    self->next = self->end = 0;
    self->raw_length +=
        fread(self->raw + self->raw_length, 1, sizeof self->raw - self->raw_length, self->file);
    if (ferror(self->file))
        return fail_to_read(self->name, self->code, problem);
    if (!self->started && !choose_width(self, problem))
        return false;
    if (!self->wide) {
        memcpy(self->block, self->raw, self->raw_length);
        self->end = self->raw_length;
        self->raw_length = 0;
    } else if (!narrow_block(self, problem)) {
        return false;
    }
    self->block[self->end] = '\0';
    return true;
}

static bool gather_line(text_stream *self, bool *found, rk_problem *problem)
{
    for (;;) {
        if (self->next == self->end && !read_block(self, problem))
            return false;
        if (self->end == 0) {
            *found = self->line.length > 0;
            return true;
        }
        self->next += self->after_return && self->block[self->next] == '\n';
        self->after_return = false;

        size_t length = strcspn(self->block + self->next, "\r\n");
        rk_text_add_bytes(&self->line, self->block + self->next, length);
        self->next += length;
        if (self->line.length > (size_t)TEXT_LINE_MAX_MEGABYTES << 20)
            return RK_FAIL(problem, self->code, "{1}:{2}: This line is longer than {3} MB.",
                           self->name, rk_number(self->line_number + 1).text,
                           rk_number(TEXT_LINE_MAX_MEGABYTES).text);
        if (self->next < self->end) {
            char ending = self->block[self->next++];
            self->after_return = ending == '\r';
            *found = true;
            return ending != '\0' || refuse_as_binary(self, problem);
        }
    }
}

/* Files that were joined keep their marks: a byte order mark first, and DOS's Ctrl-Z last. */
static const char *without_marks(const char *line, size_t *length)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t skipped = strspn(line, "\x1a");
    if (strncmp(line + skipped, byte_order_mark, strlen(byte_order_mark)) == 0)
        skipped += strlen(byte_order_mark);
    *length -= skipped;
    return line + skipped;
}

const char *text_stream_line(text_stream *self, size_t *length, rk_problem *problem)
{
    bool found = false;
    rk_text_cut(&self->line, 0);
    self->failed = self->failed || !gather_line(self, &found, problem);
    if (self->failed || !found)
        return NULL;

    self->line_number++;
    *length = self->line.length;
    const char *line = without_marks(rk_text_get(&self->line), length);
    line = self->line.failed ? NULL : line_decode(&self->decoder, line, length);
    if (!line)
        self->failed = !rk_out_of_memory(problem);
    return line;
}

bool text_stream_failed(const text_stream *self)
{
    return self->failed;
}

uint32_t text_stream_line_number(const text_stream *self)
{
    return self->line_number;
}

const char *text_stream_name(const text_stream *self)
{
    return self->name;
}
