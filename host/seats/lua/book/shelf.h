/* The books that have been read from PGN files, kept until their files change. Any thread. */
#ifndef HOST_SEATS_LUA_BOOK_SHELF_H
#define HOST_SEATS_LUA_BOOK_SHELF_H

#include "base/app.h"
#include "seats/lua/book/moves.h"

/* Of all the files of one book. */
enum { BOOK_MOST_MEGABYTES = 8 };

typedef struct book_shelf book_shelf;

/* NULL when out of memory. */
book_shelf *book_shelf_new(const app *owner);

/* Accepts NULL. */
void book_shelf_free(book_shelf *self);

typedef struct book_request {
    const char *script, *name; /* the script's path, and the file as it names it */
    const char *encoding;      /* as in rk_pgn_source */
    const rk_rules *rules;     /* games of other rules are passed over */
    double factor;
    const atomic_bool *stop; /* may be NULL */
    size_t *bytes;           /* of the book's files so far; this one's are added */
} book_request;

/* Counts the moves of a file that is in the script's folder, or below it. */
bool book_shelf_count(book_shelf *self, const book_request *request, book_vote *vote,
                      rk_problem *problem);

#endif
