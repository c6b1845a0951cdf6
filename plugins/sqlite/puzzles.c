#include "puzzles.h"

#include "checkpoint.h"
#include "connection.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 5000 };

/* A puzzle lies on one shelf for its band, and on one more for each of its themes in that band. A
 * shelf grows only at its end, so an import changes few pages. */
static const char schema[] = "PRAGMA journal_mode = WAL;"
                             "PRAGMA synchronous = NORMAL;"
                             "PRAGMA cache_size = -16000;"
                             "BEGIN IMMEDIATE;"
                             "CREATE TABLE IF NOT EXISTS puzzles (\n"
                             "  puzzle INTEGER PRIMARY KEY,\n"
                             "  variant TEXT NOT NULL,\n"
                             "  id TEXT NOT NULL,\n"
                             "  fen TEXT NOT NULL,\n"
                             "  moves TEXT NOT NULL,\n"
                             "  themes TEXT NOT NULL,\n"
                             "  rating INTEGER NOT NULL,\n"
                             "  UNIQUE (variant, id)\n"
                             ") STRICT;"
                             "CREATE TABLE IF NOT EXISTS shelves (\n"
                             "  shelf INTEGER NOT NULL,\n"
                             "  puzzle INTEGER NOT NULL,\n"
                             "  PRIMARY KEY (shelf, puzzle)\n"
                             ") STRICT, WITHOUT ROWID;";

#define SELECT_PUZZLES "SELECT id, fen, moves, themes, rating, puzzle FROM "
#define PAGE_FROM(place) " AND puzzle > " place " ORDER BY puzzle LIMIT ?3"

static bool fault(const rk_connection *connection, int status, rk_problem *problem)
{
    if (status == SQLITE_NOMEM)
        return rk_out_of_memory(problem);
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
        return RK_FAIL(problem, "bad_store",
                       "The imported puzzles are damaged. Delete {1}-puzzles, and import them "
                       "again. Your games and ratings are not in that file.",
                       connection->path);
    return RK_FAIL(problem, "store_unavailable",
                   "The imported puzzles in {1}-puzzles cannot be used: {2}.", connection->path,
                   sqlite3_errstr(status));
}

/* These return a status of SQLite's. Without `making`, a file that is not there stays closed. */
static int open_file(rk_connection *connection, bool making)
{
    if (connection->puzzles || (connection->in_memory && !making))
        return SQLITE_OK;
    rk_text name = {0};
    if (connection->in_memory)
        rk_text_add(&name, ":memory:");
    else
        rk_text_printf(&name, "%s%s-puzzles", *connection->path == '/' ? "" : "./",
                       connection->path);
    int status = name.failed ? SQLITE_NOMEM : SQLITE_OK;
    if (status == SQLITE_OK && (making || access(name.bytes, F_OK) == 0))
        status =
            sqlite3_open_v2(name.bytes, &connection->puzzles,
                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    rk_text_free(&name);
    if (status != SQLITE_OK) {
        sqlite3_close(connection->puzzles);
        connection->puzzles = NULL;
    } else if (connection->puzzles) {
        sqlite3_busy_timeout(connection->puzzles, PATIENCE_MS);
        checkpoint_when_due(connection->puzzles);
    }
    return status;
}

static int insert(sqlite3_stmt *compiled, argument_list arguments)
{
    int status = statement_bind(compiled, arguments);
    if (status == SQLITE_OK)
        status = sqlite3_step(compiled);
    sqlite3_reset(compiled);
    return status == SQLITE_DONE ? SQLITE_OK : status;
}

/* Six bytes, which is ample for some thousands of shelves. */
static int64_t shelf_of(const char *variant, const char *theme, size_t theme_length, int32_t rating)
{
    uint64_t kind = rk_mix(rk_digest(variant, strlen(variant)), rk_digest(theme, theme_length));
    return (int64_t)(rk_mix(kind, (uint64_t)(rating / RK_PUZZLE_BAND)) >> 17);
}

typedef struct adding {
    sqlite3 *database;
    sqlite3_stmt *puzzle, *shelf;
    const char *variant;
    uint32_t taken;
} adding;

static int add_one(adding *self, const rk_stored_puzzle *added)
{
    int status =
        insert(self->puzzle, ARGUMENTS({.text = self->variant}, {.text = added->id},
                                       {.text = added->fen}, {.text = added->moves},
                                       {.text = added->themes}, {.number = added->rating}));
    if (status != SQLITE_OK || sqlite3_changes(self->database) == 0)
        return status;
    self->taken++;
    int64_t row = sqlite3_last_insert_rowid(self->database);
    const char *theme = added->themes;
    size_t length = 0; /* the shelf of every theme comes first */
    do {
        int64_t shelf = shelf_of(self->variant, theme, length, added->rating);
        status = insert(self->shelf, ARGUMENTS({.number = shelf}, {.number = row}));
        theme += length + strspn(theme + length, " ");
        length = strcspn(theme, " ");
    } while (status == SQLITE_OK && length > 0);
    return status;
}

static int add_all(adding *self, const rk_stored_puzzle *puzzles, uint32_t count)
{
    int status = sqlite3_exec(self->database, schema, NULL, NULL, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_prepare_v2(self->database,
                                    "INSERT OR IGNORE INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                                    -1, &self->puzzle, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_prepare_v2(self->database, "INSERT OR IGNORE INTO shelves VALUES (?, ?)",
                                    -1, &self->shelf, NULL);
    for (uint32_t i = 0; status == SQLITE_OK && i < count; i++)
        status = add_one(self, &puzzles[i]);
    sqlite3_finalize(self->puzzle);
    sqlite3_finalize(self->shelf);
    if (status == SQLITE_OK)
        status = sqlite3_exec(self->database, "COMMIT", NULL, NULL, NULL);
    if (!sqlite3_get_autocommit(self->database))
        sqlite3_exec(self->database, "ROLLBACK", NULL, NULL, NULL);
    return status;
}

bool puzzles_add(rk_connection *connection, const char *variant, const rk_stored_puzzle *puzzles,
                 uint32_t count, uint32_t *taken, rk_problem *problem)
{
    int status = open_file(connection, true);
    adding self = {connection->puzzles, .variant = variant};
    if (status == SQLITE_OK)
        status = add_all(&self, puzzles, count);
    *taken = status == SQLITE_OK ? self.taken : 0;
    return status == SQLITE_OK || fault(connection, status, problem);
}

static int read_puzzles(sqlite3_stmt *compiled, rk_puzzle_visitor *visit, void *context)
{
    int status;
    while ((status = sqlite3_step(compiled)) == SQLITE_ROW) {
        result_row row = {.source = compiled};
        rk_stored_puzzle read;
        read.id = row_text(&row);
        read.fen = row_text(&row);
        read.moves = row_text(&row);
        read.themes = row_text(&row);
        read.rating = (int32_t)row_number(&row);
        read.cursor = row_number(&row);
        if (row.fault)
            return row.fault;
        visit(context, &read);
    }
    return status == SQLITE_DONE ? SQLITE_OK : status;
}

static int ask(sqlite3 *database, const rk_puzzles_query *query, rk_puzzle_visitor *visit,
               void *context)
{
    argument wanted = {.text = query->variant}, place = {.number = query->after};
    const char *sql = SELECT_PUZZLES "puzzles WHERE +variant = ?1" PAGE_FROM("?2");
    if (query->id) {
        place = (argument){.text = query->id};
        sql = SELECT_PUZZLES "puzzles WHERE variant = ?1 AND id = ?2 LIMIT ?3";
    } else if (query->theme) {
        wanted = (argument){
            .number = shelf_of(query->variant, query->theme, strlen(query->theme), query->rating)};
        sql = SELECT_PUZZLES "shelves CROSS JOIN puzzles USING (puzzle) WHERE shelf = ?1" PAGE_FROM(
            "?2 % (SELECT max(puzzle) + 1 FROM puzzles)");
    }
    sqlite3_stmt *compiled;
    int status = sqlite3_prepare_v2(database, sql, -1, &compiled, NULL);
    if (status == SQLITE_OK)
        status = statement_bind(compiled, ARGUMENTS(wanted, place, {.number = query->limit}));
    if (status == SQLITE_OK)
        status = read_puzzles(compiled, visit, context);
    sqlite3_finalize(compiled);
    return status;
}

/* The file has no tables until the first of its puzzles are in. */
static bool is_empty(sqlite3 *database)
{
    return sqlite3_table_column_metadata(database, NULL, "shelves", NULL, NULL, NULL, NULL, NULL,
                                         NULL) == SQLITE_ERROR;
}

bool puzzles_list(rk_connection *connection, const rk_puzzles_query *query,
                  rk_puzzle_visitor *visit, void *context, rk_problem *problem)
{
    int status = open_file(connection, false);
    if (status == SQLITE_OK && connection->puzzles)
        status = ask(connection->puzzles, query, visit, context);
    return status == SQLITE_OK || (status == SQLITE_ERROR && is_empty(connection->puzzles)) ||
           fault(connection, status, problem);
}
