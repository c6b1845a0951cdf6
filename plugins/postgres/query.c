#include "query.h"

#include "line.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct running {
    rk_connection *connection;
    query *queries;
    uint32_t count;
    bool streamed;
    bool has_read; /* a row has been passed on, and cannot be taken back */
    char state[6]; /* the SQLSTATE of the first error, or empty */
} running;

int64_t cell_number(const char *cell)
{
    return strtoll(cell, NULL, 10);
}

void read_number(void *number, const char *const *cells)
{
    *(int64_t *)number = cell_number(cells[0]);
}

static void take_result(running *self, query *asked, const PGresult *result)
{
    if (PQresultStatus(result) == PGRES_FATAL_ERROR && !*self->state) {
        const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
        const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        rk_copy(self->state, sizeof self->state, state ? state : "08000");
        line_note_cause(self->connection, message ? message : PQresultErrorMessage(result));
    }
    for (int row = 0; asked && row < PQntuples(result); row++) {
        const char *cells[MOST_CELLS];
        for (int i = 0; i < PQnfields(result); i++)
            cells[i] = PQgetvalue(result, row, i);
        asked->rows++;
        self->has_read |= self->streamed;
        if (asked->read)
            asked->read(asked->context, cells);
    }
}

static void take_results(running *self, query *asked)
{
    for (PGresult *result; (result = line_next_result(self->connection)); PQclear(result))
        take_result(self, asked, result);
}

static size_t index_of(const rk_connection *connection, const char *sql)
{
    size_t index = 0;
    while (index < connection->prepared_count && connection->prepared[index] != sql)
        index++;
    return index;
}

static bool prepare(running *self, const char *sql)
{
    rk_connection *connection = self->connection;
    size_t index = index_of(connection, sql);
    if (index < connection->prepared_count)
        return true;
    if (!PQsendPrepare(connection->line, rk_number((int64_t)index).text, sql, 0, NULL))
        line_lose(connection);
    take_results(self, NULL);
    if (!connection->line || *self->state)
        return false;
    connection->prepared[connection->prepared_count++] = sql;
    return true;
}

static bool send_query(rk_connection *connection, const query *asked)
{
    return PQsendQueryPrepared(connection->line,
                               rk_number((int64_t)index_of(connection, asked->sql)).text,
                               asked->argument_count, asked->arguments, NULL, NULL, 0);
}

static void run_one(running *self)
{
    if (!send_query(self->connection, self->queries))
        line_lose(self->connection);
    else if (self->streamed)
        PQsetSingleRowMode(self->connection->line);
    take_results(self, self->queries);
}

/* The commit itself may fail, with one more result before the pipeline's end. */
static void run_many(running *self)
{
    rk_connection *connection = self->connection;
    static const char defer[] = "SELECT set_config('synchronous_commit', 'off', true)";
    bool sent = PQenterPipelineMode(connection->line) &&
                (!connection->deferring ||
                 PQsendQueryParams(connection->line, defer, 0, NULL, NULL, NULL, NULL, 0));
    for (uint32_t i = 0; sent && i < self->count; i++)
        sent = send_query(connection, &self->queries[i]);
    if (!sent || !PQpipelineSync(connection->line))
        line_lose(connection);
    if (connection->deferring)
        take_results(self, NULL);
    for (uint32_t i = 0; i < self->count; i++)
        take_results(self, &self->queries[i]);
    for (bool ended = false; !ended && connection->line;) {
        PGresult *result = line_next_result(connection);
        ended = result && PQresultStatus(result) == PGRES_PIPELINE_SYNC;
        if (result)
            take_result(self, NULL, result);
        PQclear(result);
    }
    if (connection->line && !PQexitPipelineMode(connection->line))
        line_lose(connection);
}

static void attempt(running *self)
{
    bool prepared = true;
    self->state[0] = '\0';
    for (uint32_t i = 0; prepared && i < self->count; i++) {
        self->queries[i].rows = 0;
        prepared = prepare(self, self->queries[i].sql);
    }
    self->connection->slow = self->queries->slow;
    bool defers = self->connection->deferring && !self->streamed;
    if (prepared)
        (self->count == 1 && !defers ? run_one : run_many)(self);
    self->connection->unsynced |= defers && self->connection->line && !*self->state;
    self->connection->slow = false;
    news_collect(self->connection);
}

/* By the class of its SQLSTATE. */
static bool fail_by_state(const running *self, rk_problem *problem)
{
    static const char *const passing[] = {"08", "25", "40", "53", "55", "57", "58"};
    static const char *const unwritable[] = {"25006", "42501", "53100", "58030"};
    for (size_t i = 0; i < RK_COUNT(unwritable); i++)
        self->connection->unwritable |= strcmp(self->state, unwritable[i]) == 0;
    for (size_t i = 0; i < RK_COUNT(passing); i++)
        if (strncmp(self->state, passing[i], 2) == 0)
            return connection_fail(self->connection, problem);
    return RK_FAIL(problem, "bad_store", "The database refuses it: {1}", self->connection->cause);
}

static bool run(running *self, rk_problem *problem)
{
    rk_connection *connection = self->connection;
    for (int tries = 0; tries < 2 && !self->has_read; tries++) {
        if (!connection_ready(connection, 0, problem))
            return false;
        attempt(self);
        connection->resent = tries > 0;
        if (connection->state == LINE_UP)
            return !*self->state || fail_by_state(self, problem);
        connection->unanswered = true;
    }
    return connection_fail(connection, problem);
}

bool queries_run(rk_connection *connection, query *queries, uint32_t count, rk_problem *problem)
{
    return count == 0 || run(&(running){connection, queries, count, .streamed = false}, problem);
}

bool query_read(rk_connection *connection, query asked, row_reader *read, void *context,
                rk_problem *problem)
{
    for (int i = 0; i < asked.argument_count; i++)
        if (asked.arguments[i] && !rk_utf8_is_valid(asked.arguments[i]))
            return true;
    asked.read = read;
    asked.context = context;
    return run(&(running){connection, &asked, 1, .streamed = true}, problem);
}

bool query_write(rk_connection *connection, query asked, uint32_t *rows, rk_problem *problem)
{
    bool done = queries_run(connection, &asked, 1, problem);
    if (rows)
        *rows = asked.rows;
    return done;
}

void queries_defer_sync(rk_connection *connection)
{
    connection->deferring = true;
}

/* A commit that waits for the disk takes all earlier ones with it, if it has written anything. */
bool queries_sync(rk_connection *connection, rk_problem *problem)
{
    connection->deferring = false;
    bool synced = !connection->unsynced ||
                  query_write(connection, (query){.sql = "UPDATE format SET version = version"},
                              NULL, problem);
    synced = synced && (!connection->sync_missed || connection_fail(connection, problem));
    connection->unsynced = connection->sync_missed = false;
    return synced;
}

/* The pointers, and then their texts, in one block. */
static const char **copy_arguments(const query *of)
{
    size_t size = (size_t)of->argument_count * sizeof(char *);
    for (int i = 0; i < of->argument_count; i++)
        size += of->arguments[i] ? strlen(of->arguments[i]) + 1 : 0;
    const char **copy = calloc(1, size + 1);
    char *next = copy ? (char *)(copy + of->argument_count) : NULL;
    for (int i = 0; copy && i < of->argument_count; i++)
        if (of->arguments[i]) {
            copy[i] = next;
            next = stpcpy(next, of->arguments[i]) + 1;
        }
    return copy;
}

void batch_add(batch *self, query added)
{
    if (self->count == self->capacity) {
        uint32_t capacity = 2 * self->capacity + 4;
        query *all = realloc(self->queries, capacity * sizeof *all);
        self->failed |= !all;
        if (!all)
            return;
        self->queries = all;
        self->capacity = capacity;
    }
    added.arguments = copy_arguments(&added);
    self->failed |= !added.arguments;
    self->queries[self->count++] = added;
}

bool batch_run(rk_connection *connection, batch *self, rk_problem *problem)
{
    return self->failed ? rk_out_of_memory(problem)
                        : queries_run(connection, self->queries, self->count, problem);
}

uint32_t batch_rows(const batch *self)
{
    uint32_t rows = 0;
    for (uint32_t i = 0; i < self->count; i++)
        rows += self->queries[i].rows;
    return rows;
}

void batch_free(batch *self)
{
    for (uint32_t i = 0; i < self->count; i++)
        free((void *)self->queries[i].arguments);
    free(self->queries);
}
