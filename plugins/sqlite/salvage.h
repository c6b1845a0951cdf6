/* Reading a store that SQLite cannot: one that is damaged, or that it would first have to write to.
 * All its whole rows are put into a private store in memory, which answers in its place. */
#ifndef SQLITE_STORE_SALVAGE_H
#define SQLITE_STORE_SALVAGE_H

#include "statements.h"

typedef struct salvage {
    rk_connection *copy; /* NULL until it is needed */
    uint64_t stamp;      /* of the files that it was made from */
    int64_t lost_games;
} salvage;

/* As statement_read(), but from the copy if the store fails. The rows then begin again. */
bool salvage_read(rk_connection *connection, statement which, argument_list arguments,
                  row_reader *read, void *context, rk_problem *problem);

/* The connection itself, or its copy if that is known to answer in its place. */
rk_connection *salvage_reader(rk_connection *connection);

/* From then on it answers, until the files change. */
bool salvage_make_copy(rk_connection *connection);

void salvage_forget(salvage *self);

/* rk_store's damaged() */
bool salvage_damaged(rk_connection *connection, int64_t *lost_games);

#endif
