/* One line a request on standard error, written in batches and never waited for. */
#ifndef HTTP_LOG_H
#define HTTP_LOG_H

#include <rookery/support/text.h>

#include <time.h>

enum { LOG_DELAY_MILLISECONDS = 50 };

typedef struct request_log {
    rk_text unwritten;
    int64_t written_at;
    time_t second;
    char time[32]; /* `second` as text */
} request_log;

typedef struct log_entry {
    const char *address, *method, *path;
    unsigned status;
    int64_t microseconds;
} log_entry;

void log_add(request_log *self, const log_entry *entry);

/* Writes the lines, unless they are few and others have only just been written. */
void log_flush(request_log *self, int64_t now);

void log_close(request_log *self);

#endif
