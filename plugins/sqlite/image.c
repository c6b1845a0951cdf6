#include "image.h"

#include <rookery/support/random.h>
#include <rookery/support/text.h>

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* From SQLite's file format. */
enum { PAGE_SIZE_OFFSET = 16, LEAST_PAGE_SIZE = 512, USUAL_PAGE_SIZE = 4096 };
enum { LOG_HEADER_SIZE = 32, LOG_SALT_OFFSET = 16, LOG_SUM_OFFSET = 24 };
enum { FRAME_HEADER_SIZE = 24, FRAME_SALT_OFFSET = 8, FRAME_SUM_OFFSET = 16 };

enum { MOST_TRIES = 5 };

uint64_t big_endian(const uint8_t *bytes, size_t count)
{
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

const uint8_t *image_page(const image *self, size_t number)
{
    bool there = number >= 1 && number <= self->page_count;
    return there ? self->bytes + (number - 1) * self->page_size : NULL;
}

/* For the caller to free. The log lies beside the file that a link leads to. */
static rk_text log_path(const char *path)
{
    rk_text log = {0};
    char *real = realpath(path, NULL);
    rk_text_printf(&log, "%s-wal", real ? real : path);
    free(real);
    return log;
}

static uint64_t stamp_file(uint64_t stamp, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size == 0)
        return stamp;
    stamp = rk_mix(rk_mix(stamp, (uint64_t)status.st_size), (uint64_t)status.st_mtim.tv_sec);
    return rk_mix(stamp, (uint64_t)status.st_mtim.tv_nsec);
}

uint64_t image_stamp(const char *path)
{
    rk_text log = log_path(path);
    uint64_t stamp = stamp_file(stamp_file(1, path), rk_text_get(&log));
    rk_text_free(&log);
    return stamp;
}

/* New pages are zeroed. */
static bool resize(image *self, size_t page_count)
{
    uint8_t *bytes = realloc(self->bytes, page_count * self->page_size);
    if (!bytes)
        return false;
    if (page_count > self->page_count)
        memset(bytes + self->page_count * self->page_size, 0,
               (page_count - self->page_count) * self->page_size);
    self->bytes = bytes;
    self->page_count = page_count;
    return true;
}

/* A page that the disk will not give stays zeroed, like any other that is lost. */
static bool read_pages(image *self, sqlite3_file *file)
{
    uint8_t header[HEADER_SIZE] = {0};
    sqlite3_int64 length = 0;
    if (file->pMethods->xFileSize(file, &length) != SQLITE_OK || length == 0)
        return false;
    file->pMethods->xRead(file, header, sizeof header, 0);
    size_t size = big_endian(header + PAGE_SIZE_OFFSET, 2);
    size = size == 1 ? 1 << 16 : size;
    self->page_size = size >= LEAST_PAGE_SIZE && !(size & (size - 1)) ? size : USUAL_PAGE_SIZE;
    if (!resize(self, ((size_t)length - 1) / self->page_size + 1))
        return false;
    for (size_t at = 0; at < (size_t)length; at += self->page_size)
        file->pMethods->xRead(file, self->bytes + at, (int)self->page_size, (sqlite3_int64)at);
    return true;
}

/* Through SQLite's descriptor, since closing one of our own would drop the process's locks. */
static bool read_file(image *self, const char *path)
{
    sqlite3 *database = NULL;
    sqlite3_file *file = NULL;
    char *real = realpath(path, NULL);
    if (real && sqlite3_open_v2(real, &database, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK)
        sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    bool read = file && file->pMethods && read_pages(self, file);
    sqlite3_close(database);
    free(real);
    return read;
}

typedef struct checksum {
    bool is_big_endian;
    uint32_t sums[2];
} checksum;

static void add_to_sum(checksum *self, const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length / 4; i++) {
        uint32_t word = (uint32_t)big_endian(bytes + 4 * i, 4);
        word = self->is_big_endian ? word : __builtin_bswap32(word);
        self->sums[i % 2] += word + self->sums[1 - i % 2];
    }
}

/* Where the last whole commit ends in the log, and how many pages the store has by then. */
static long find_last_commit(FILE *log, uint8_t *frame, size_t page_size, size_t *page_count)
{
    uint8_t header[LOG_HEADER_SIZE];
    if (fread(header, sizeof header, 1, log) != 1)
        return 0;
    checksum sum = {.is_big_endian = header[3] & 1};
    add_to_sum(&sum, header, LOG_SUM_OFFSET);
    long end = 0;
    while (fread(frame, FRAME_HEADER_SIZE + page_size, 1, log) == 1) {
        add_to_sum(&sum, frame, FRAME_SALT_OFFSET);
        add_to_sum(&sum, frame + FRAME_HEADER_SIZE, page_size);
        if (memcmp(frame + FRAME_SALT_OFFSET, header + LOG_SALT_OFFSET, 8) != 0 ||
            big_endian(frame + FRAME_SUM_OFFSET, 8) != ((uint64_t)sum.sums[0] << 32 | sum.sums[1]))
            break;
        if (big_endian(frame + 4, 4) > 0) {
            *page_count = big_endian(frame + 4, 4);
            end = ftell(log);
        }
    }
    return end;
}

static bool replay(image *self, FILE *log)
{
    uint8_t *frame = malloc(FRAME_HEADER_SIZE + self->page_size);
    size_t page_count = self->page_count;
    long end = frame ? find_last_commit(log, frame, self->page_size, &page_count) : 0;
    bool read = frame && resize(self, page_count) && fseek(log, LOG_HEADER_SIZE, SEEK_SET) == 0;
    while (read && ftell(log) < end) {
        read = fread(frame, FRAME_HEADER_SIZE + self->page_size, 1, log) == 1;
        uint8_t *page = (uint8_t *)image_page(self, big_endian(frame, 4));
        if (read && page)
            memcpy(page, frame + FRAME_HEADER_SIZE, self->page_size);
    }
    free(frame);
    return read;
}

static bool read_log(image *self, const char *path)
{
    rk_text name = log_path(path);
    struct stat status;
    bool none = !name.failed && (stat(name.bytes, &status) != 0 || status.st_size == 0);
    FILE *log = none ? NULL : fopen(rk_text_get(&name), "rbe");
    rk_text_free(&name);
    if (!log)
        return none;
    bool read = replay(self, log);
    fclose(log);
    return read;
}

bool image_read(image *self, const char *path)
{
    for (int i = 0; i < MOST_TRIES; i++) {
        *self = (image){.stamp = image_stamp(path)};
        if (read_file(self, path) && read_log(self, path) && self->stamp == image_stamp(path))
            return true;
        free(self->bytes);
    }
    *self = (image){0};
    return false;
}
