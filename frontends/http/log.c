#include "log.h"

#include "http_limits.h"

#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { BATCH_BYTES = 32 * 1024, LONGEST_FIELD = 200 };

static bool is_plain(char byte)
{
    return byte > ' ' && byte <= '~' && byte != '%';
}

/* Escaped as in a URL, so that a client can forge neither a line nor a field. */
static void add_field(rk_text *line, const char *text)
{
    const char *end = text + strnlen(text, LONGEST_FIELD);
    rk_text_add(line, " ");
    while (text < end) {
        const char *start = text;
        while (text < end && is_plain(*text))
            text++;
        rk_text_add_bytes(line, start, (size_t)(text - start));
        if (text < end)
            rk_text_printf(line, "%%%02X", (unsigned char)*text++);
    }
}

void log_add(request_log *self, const log_entry *entry)
{
    rk_text *line = &self->unwritten;
    if (line->length > MOST_LOG_BYTES)
        return;
    time_t second = time(NULL);
    struct tm utc;
    if (second != self->second && gmtime_r(&second, &utc))
        strftime(self->time, sizeof self->time, "%FT%TZ ", &utc);
    self->second = second;

    rk_text_add(line, self->time);
    rk_text_add(line, entry->address);
    add_field(line, entry->method);
    add_field(line, entry->path);
    long long tenths = entry->microseconds / 100;
    rk_text_printf(line, " %u %lld.%lldms\n", entry->status, tenths / 10, tenths % 10);
}

/* A pipe with any room takes PIPE_BUF bytes without blocking. */
static void write_what_fits(rk_text *text)
{
    size_t done = 0;
    struct pollfd output = {.fd = STDERR_FILENO, .events = POLLOUT};
    while (done < text->length && poll(&output, 1, 0) == 1) {
        size_t left = text->length - done;
        ssize_t written = write(output.fd, text->bytes + done, left < PIPE_BUF ? left : PIPE_BUF);
        done += written > 0 ? (size_t)written : left;
    }
    if (text->failed) {
        rk_text_free(text);
    } else if (done > 0) {
        memmove(text->bytes, text->bytes + done, text->length - done);
        rk_text_cut(text, text->length - done);
    }
}

void log_flush(request_log *self, int64_t now)
{
    size_t length = self->unwritten.length;
    if (length == 0 || (length < BATCH_BYTES && now - self->written_at < LOG_DELAY_MILLISECONDS))
        return;
    write_what_fits(&self->unwritten);
    self->written_at = now;
}

void log_close(request_log *self)
{
    write_what_fits(&self->unwritten);
    rk_text_free(&self->unwritten);
}
