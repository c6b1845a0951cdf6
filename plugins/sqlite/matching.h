/* How an entry's positions are packed, and the SQL functions that look into an entry:
 *
 *     has_words(WORDS, WANTED)    whether each of the wanted words is part of WORDS
 *     key_after(POSITIONS, KEY)   the short key that follows KEY, or else KEY_LAST or KEY_ABSENT */
#ifndef SQLITE_STORE_MATCHING_H
#define SQLITE_STORE_MATCHING_H

#include <rookery/support/text.h>

#include <sqlite3.h>

enum { KEY_LAST = -1, KEY_ABSENT = -2 };

/* A search reads every position, so each has only 40 bits. Among 100,000 games, about one search in
 * 100,000 then finds a game too many. */
static inline int64_t short_key(uint64_t key)
{
    return (int64_t)(key & 0xffffffffffU);
}

void pack_keys(rk_text *positions, const uint64_t *keys, uint32_t count);

/* Returns a status of SQLite's. */
int matching_define(sqlite3 *database);

#endif
