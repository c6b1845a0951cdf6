/* The pages of a store as its last commit left them, read with no lock and no write. SQLite itself
 * cannot read a store with a log unless it may make the log's index beside it. */
#ifndef SQLITE_STORE_IMAGE_H
#define SQLITE_STORE_IMAGE_H

#include <rookery/base.h>

/* From SQLite's file format. */
enum { HEADER_SIZE = 100, USER_VERSION_OFFSET = 60, APPLICATION_ID_OFFSET = 68 };

typedef struct image {
    uint8_t *bytes; /* for the caller to free() */
    size_t page_size, page_count;
    uint64_t stamp; /* of the files that it was read from */
} image;

/* Is false if the file is empty or unreadable, or keeps changing. */
bool image_read(image *self, const char *path);

/* Changes when the store or its log does. */
uint64_t image_stamp(const char *path);

/* Pages count from 1. NULL if there is no such page. */
const uint8_t *image_page(const image *self, size_t number);

uint64_t big_endian(const uint8_t *bytes, size_t count);

#endif
