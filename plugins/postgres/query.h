/* Running statements. Each is prepared at its first use on a line, and known by its address. */
#ifndef POSTGRES_STORE_QUERY_H
#define POSTGRES_STORE_QUERY_H

#include "connection.h"

enum { MOST_CELLS = 24 };

/* A row's cells are texts, of which a null one is empty. */
typedef void row_reader(void *context, const char *const *cells);

typedef struct query {
    const char *sql;
    const char *const *arguments; /* a NULL one is null */
    int argument_count;
    row_reader *read; /* or NULL */
    void *context;
    bool slow;
    uint32_t rows; /* set: how many it gave */
} query;

/* QUERY(sql, id, rk_number(3).text); the arguments last as long as the statement that has it. */
#define QUERY(sql, ...)                               \
    ((query){sql, (const char *const[]){__VA_ARGS__}, \
             RK_COUNT(((const char *const[]){__VA_ARGS__})), .rows = 0})

/* One that goes through many games before it says anything, which is then no sign of death. */
static inline query slow(query asked)
{
    asked.slow = true;
    return asked;
}

/* Runs them in one transaction and one round trip. If the line is cut, they are sent once
 * more, so each must bear being run, and read, twice. */
bool queries_run(rk_connection *connection, query *queries, uint32_t count, rk_problem *problem);

/* One that changes nothing, whose rows are read as they arrive. A text that PostgreSQL cannot hold
 * matches none. */
bool query_read(rk_connection *connection, query asked, row_reader *read, void *context,
                rk_problem *problem);

/* One that changes something. `rows` may be NULL. */
bool query_write(rk_connection *connection, query asked, uint32_t *rows, rk_problem *problem);

/* As rk_store's defer_sync() and sync(). */
void queries_defer_sync(rk_connection *connection);
bool queries_sync(rk_connection *connection, rk_problem *problem);

int64_t cell_number(const char *cell);

/* A row_reader of the first cell into an int64_t. */
void read_number(void *number, const char *const *cells);

/* Keeps the arguments of many queries. Starts zeroed. */
typedef struct batch {
    query *queries;
    uint32_t count, capacity;
    bool failed;
} batch;

/* Copies the arguments. */
void batch_add(batch *self, query added);
bool batch_run(rk_connection *connection, batch *self, rk_problem *problem);
uint32_t batch_rows(const batch *self);
void batch_free(batch *self);

#endif
