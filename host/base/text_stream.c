#include "base/text_stream.h"

#include "base/encoding.h"

#include <rookery/support/text.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BLOCK_SIZE = 1 << 15 };

struct text_stream {
    FILE *file;
    const char *name, *code;
    uint32_t line_number;
    bool started, failed, after_return, long_lines, forgiving;

    char second[ENCODING_NAME_SIZE]; /* empty if there is none */
    bool undecided, in_second;
    size_t replaced;
    iconv_t converter; /* NULL while the bytes pass as they are */
    char raw[BLOCK_SIZE];
    size_t raw_length;

    char block[2 * BLOCK_SIZE + 1]; /* what `raw` became, with room for a terminator */
    size_t next, end;

    rk_text line;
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
    if (self->converter)
        iconv_close(self->converter);
    rk_text_free(&self->line);
    free(self);
}

static bool refuse_as_binary(const text_stream *self, rk_problem *problem)
{
    return RK_FAIL(problem, self->code, "{1}:{2}: This is not a text file, or it is damaged.",
                   self->name, rk_number(self->line_number + 1).text);
}

static bool convert_from(text_stream *self, const char *encoding, rk_problem *problem)
{
    self->converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)self->converter != -1)
        return true;
    self->converter = NULL;
    return fail_to_read(self->name, self->code, problem);
}

static bool follow_mark(text_stream *self, rk_problem *problem)
{
    const char *marked = encoding_of_mark(self->raw, self->raw_length);
    self->started = true;
    self->undecided &= !marked;
    return !marked || strcmp(marked, "UTF-8") == 0 || convert_from(self, marked, problem);
}

/* A pipe cannot be read twice, so what is left of it moves to a file that has no name. */
static bool spool(text_stream *self)
{
    FILE *copy = tmpfile();
    if (!copy)
        return false;
    fwrite(self->raw, 1, self->raw_length, copy);
    while (!feof(self->file) && !ferror(self->file) && !ferror(copy))
        fwrite(self->block, 1, fread(self->block, 1, sizeof self->block, self->file), copy);
    bool copied = !ferror(self->file) && !ferror(copy) && fflush(copy) == 0;
    if (self->file != stdin)
        fclose(self->file);
    self->file = copy;
    return copied;
}

/* At the first block that is not ASCII, all that follows decides. What came before is the same
 * either way. */
static bool decide_encoding(text_stream *self, rk_problem *problem)
{
    off_t after = ftello(self->file);
    if (after < 0 && !spool(self))
        return fail_to_read(self->name, self->code, problem);
    after = after < 0 ? (off_t)self->raw_length : after;
    if (fseeko(self->file, after - (off_t)self->raw_length, SEEK_SET) != 0)
        return fail_to_read(self->name, self->code, problem);
    self->undecided = false;
    self->in_second = !rest_is_utf8(self->file);
    if (ferror(self->file) || fseeko(self->file, after, SEEK_SET) != 0)
        return fail_to_read(self->name, self->code, problem);
    return !self->in_second || convert_from(self, self->second, problem);
}

/* What comes before a damaged character is given first, so the fault is met at its own line. */
static bool convert_block(text_stream *self, rk_problem *problem)
{
    char *from = self->raw;
    char *to = self->block;
    size_t room = sizeof self->block - 1;
    iconv(self->converter, self->raw_length ? &from : NULL, &self->raw_length, &to, &room);
    if (from == self->raw && self->raw_length > 0) {
        if (!self->in_second)
            return refuse_as_binary(self, problem);
        to = stpcpy(to, "\ufffd");
        from++;
        self->raw_length--;
        self->replaced++;
    }
    memmove(self->raw, from, self->raw_length);
    self->end = (size_t)(to - self->block);
    return true;
}

/* Leaves the block empty at the end of the text. */
static bool read_block(text_stream *self, rk_problem *problem)
{
    self->next = self->end = 0;
    self->raw_length +=
        fread(self->raw + self->raw_length, 1, sizeof self->raw - self->raw_length, self->file);
    if (ferror(self->file))
        return fail_to_read(self->name, self->code, problem);
    if (!self->started && !follow_mark(self, problem))
        return false;
    /* A NUL is refused, so an endless device is never searched. */
    if (self->undecided && !is_ascii(self->raw, strnlen(self->raw, self->raw_length)) &&
        !decide_encoding(self, problem))
        return false;
    if (!self->converter) {
        memcpy(self->block, self->raw, self->raw_length);
        self->end = self->raw_length;
        self->raw_length = 0;
    } else if (!convert_block(self, problem)) {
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
        if (self->line.length > (size_t)TEXT_LINE_MAX_MEGABYTES << 20 && !self->long_lines)
            return RK_FAIL(problem, self->code, "{1}:{2}: This line is longer than {3} MB.",
                           self->name, rk_number(self->line_number + 1).text,
                           rk_number(TEXT_LINE_MAX_MEGABYTES).text);
        if (self->next < self->end && !self->block[self->next] && self->forgiving &&
            self->line_number > 0) {
            rk_text_add(&self->line, "\ufffd");
            self->next++;
        } else if (self->next < self->end) {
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
    self->failed = self->line.failed && !rk_out_of_memory(problem);
    return self->failed ? NULL : line;
}

void text_stream_forgive_damage(text_stream *self)
{
    self->forgiving = true;
}

void text_stream_set_second_encoding(text_stream *self, const char *encoding)
{
    rk_copy(self->second, sizeof self->second, encoding);
    self->undecided = true;
}

const char *text_stream_second_encoding(const text_stream *self)
{
    return self->in_second ? self->second : NULL;
}

size_t text_stream_replaced(const text_stream *self)
{
    return self->replaced;
}

void text_stream_allow_long_lines(text_stream *self, bool allowed)
{
    self->long_lines = allowed;
}

bool text_stream_failed(const text_stream *self)
{
    return self->failed;
}

uint32_t text_stream_line_number(const text_stream *self)
{
    return self->line_number;
}

double text_stream_share(const text_stream *self)
{
    struct stat status;
    off_t read = ftello(self->file);
    bool known = read > 0 && fstat(fileno(self->file), &status) == 0 && status.st_size >= read;
    return known ? (double)read / (double)status.st_size : 0;
}

const char *text_stream_name(const text_stream *self)
{
    return self->name;
}
