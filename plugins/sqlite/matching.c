#include "matching.h"

#include <endian.h>
#include <string.h>

enum { KEY_BYTES = 5 };

void pack_keys(rk_text *positions, const uint64_t *keys, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        rk_text_add_bytes(positions, (const char *)&(uint64_t){htole64(keys[i])}, KEY_BYTES);
}

static uint32_t low_bits(const unsigned char *packed)
{
    uint32_t bits;
    memcpy(&bits, packed, sizeof bits);
    return le32toh(bits);
}

static int64_t unpack_key(const unsigned char *packed)
{
    return (int64_t)packed[KEY_BYTES - 1] << 32 | low_bits(packed);
}

static void key_after(sqlite3_context *call, int count, sqlite3_value **arguments)
{
    (void)count;
    const unsigned char *packed = sqlite3_value_blob(arguments[0]);
    size_t left = packed ? (size_t)sqlite3_value_bytes(arguments[0]) / KEY_BYTES : 0;
    int64_t key = sqlite3_value_int64(arguments[1]);
    for (; left > 0; left--, packed += KEY_BYTES)
        if (low_bits(packed) == (uint32_t)key && unpack_key(packed) == key)
            break;
    sqlite3_result_int64(call, left > 1    ? unpack_key(packed + KEY_BYTES)
                               : left == 1 ? KEY_LAST
                                           : KEY_ABSENT);
}

static void has_words(sqlite3_context *call, int count, sqlite3_value **arguments)
{
    (void)count;
    const void *words = sqlite3_value_blob(arguments[0]); /* which, unlike a text, is not copied */
    size_t size = (size_t)sqlite3_value_bytes(arguments[0]);
    const char *wanted = (const char *)sqlite3_value_text(arguments[1]);
    bool found = words && wanted;
    for (size_t length; found && *wanted; wanted += length + (wanted[length] == ' ')) {
        length = strcspn(wanted, " ");
        found = memmem(words, size, wanted, length) != NULL;
    }
    sqlite3_result_int(call, found);
}

int matching_define(sqlite3 *database)
{
    enum { FLAGS = SQLITE_UTF8 | SQLITE_DIRECTONLY };
    int status =
        sqlite3_create_function(database, "has_words", 2, FLAGS, NULL, has_words, NULL, NULL);
    if (status != SQLITE_OK)
        return status;
    return sqlite3_create_function(database, "key_after", 2, FLAGS, NULL, key_after, NULL, NULL);
}
