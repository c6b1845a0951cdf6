/* Talking over the line without ever blocking, but in the waiter. */
#ifndef POSTGRES_STORE_LINE_H
#define POSTGRES_STORE_LINE_H

#include "connection.h"

/* In which the database says nothing at all. Its own wait for a lock ends before this. */
enum { PATIENCE_MILLISECONDS = 5000, SLOW_PATIENCE_MILLISECONDS = 60000 };

/* Is false once the deadline has passed. */
bool line_wait(rk_connection *self, short events, int64_t deadline);

/* The next result of what has been sent. NULL is the end of one statement's, or of the line. */
PGresult *line_next_result(rk_connection *self);

/* Runs SQL with no arguments, and gives the first cell of its last row, or 0. If it fails, the line
 * has the cause. */
bool line_run_script(rk_connection *self, const char *sql, int64_t *answer);

void line_note_cause(rk_connection *self, const char *message);

/* Each closes it: with the cause that is noted, with libpq's, or for its silence. */
void line_drop(rk_connection *self, line_state state);
void line_lose(rk_connection *self);
void line_give_up(rk_connection *self);

#endif
