#include "statements.h"

#include "connection.h"
#include "faults.h"

#define PAIRING_COLUMNS "variant, white_level, white_personality, black_level, black_personality"

/* ?1 to ?16 of the statements that save a game. */
#define GAME_COLUMNS "id, " CHANGING_COLUMNS
#define CHANGING_COLUMNS                                                                     \
    "profile, revision, pairing, origin, coin_tossed, seed, created, updated, ply, result, " \
    "reason, start_fen, moves, tags, annotations"
#define CHANGING_VALUES "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16"

#define SELECT_GAMES                                     \
    "SELECT " GAME_COLUMNS ", recency, " PAIRING_COLUMNS \
    " FROM games LEFT JOIN pairings USING (pairing)"

/* Recency starts high, so that cursors stay positive as restored games go in below the others. */
#define RECENCY(extreme, profile) \
    "(SELECT ifnull(" extreme     \
    "(recency), 1 << 40) FROM games AS other WHERE other.profile = " profile ")"
#define NEXT_RECENCY(profile) RECENCY("max", profile) " + 1"

#define COUNT_OF(result) "sum(games) FILTER (WHERE result = " result ")"

/* clang-format off */
static const char *const sources[STATEMENT_COUNT] = {
    [BEGIN_WRITING] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [ROLL_BACK] = "ROLLBACK",
    [READ_VERSION] = "PRAGMA user_version",
    [READ_DATA_VERSION] = "PRAGMA data_version",
    [COUNT_PAGES] = "PRAGMA page_count",
    [CHECK_PAGES] = "PRAGMA quick_check(1)",
    [FIND_PAIRING] =
        "SELECT pairing FROM pairings WHERE (" PAIRING_COLUMNS ") = (?1, ?2, ?3, ?4, ?5)",
    [ADD_PAIRING] =
        "INSERT INTO pairings (" PAIRING_COLUMNS ") VALUES (?1, ?2, ?3, ?4, ?5) RETURNING pairing",
    [ADD_GAME] =
        "INSERT INTO games (" GAME_COLUMNS ", recency)"
        " VALUES (?1, " CHANGING_VALUES ", " NEXT_RECENCY("?2") ")",
    [CHANGE_GAME] =
        "UPDATE games SET (" CHANGING_COLUMNS ") = (" CHANGING_VALUES "),"
        " recency = " NEXT_RECENCY("?2") " WHERE id = ?1",
    [RESTORE_GAME] =
        "INSERT INTO games (" GAME_COLUMNS ", recency)"
        " VALUES (?1, " CHANGING_VALUES ", " RECENCY("min", "?2") " - 1)"
        " ON CONFLICT (id) DO UPDATE SET (" CHANGING_COLUMNS ") = (" CHANGING_VALUES ")"
        " WHERE (profile, pairing, start_fen) = (?2, ?4, ?13) AND revision < ?3"
        " AND moves = substr(?14, 1, length(moves))",
    [TOUCH_GAME] = "UPDATE games SET recency = " NEXT_RECENCY("games.profile") " WHERE id = ?1",
    [REMOVE_GAME] = "DELETE FROM games WHERE id = ?1",
    [READ_REVISION] = "SELECT revision FROM games WHERE id = ?1",
    [READ_GAME] = SELECT_GAMES " WHERE id = ?1",
    [LIST_GAMES] = SELECT_GAMES " WHERE profile = ?1 AND recency < ?2 ORDER BY recency DESC LIMIT ?3",
    [LIST_ALL_GAMES] = SELECT_GAMES " ORDER BY profile DESC, recency DESC",
    [COUNT_RESULTS] =
        "SELECT " PAIRING_COLUMNS ", " COUNT_OF("?2") ", " COUNT_OF("?3") ", " COUNT_OF("?4")
        " FROM tallies CROSS JOIN pairings USING (pairing)"
        " WHERE profile = ?1 AND '' IN (white_level, black_level)"
        " GROUP BY tallies.pairing ORDER BY " PAIRING_COLUMNS,
    [READ_VALUE] = "SELECT value FROM profile_values WHERE profile = ?1 AND name = ?2",
    [WRITE_VALUE] = "REPLACE INTO profile_values (profile, name, value) VALUES (?1, ?2, ?3)",
};
/* clang-format on */

const char *row_text(result_row *row)
{
    const char *text = (const char *)sqlite3_column_text(row->source, row->next_column++);
    if (!text && sqlite3_errcode(sqlite3_db_handle(row->source)) == SQLITE_NOMEM)
        row->out_of_memory = true;
    return text ? text : "";
}

int64_t row_number(result_row *row)
{
    return sqlite3_column_int64(row->source, row->next_column++);
}

/* These three return a status of SQLite's. */
static int compile(rk_connection *connection, statement which)
{
    if (connection->statements[which])
        return SQLITE_OK;
    return sqlite3_prepare_v3(connection->database, sources[which], -1, SQLITE_PREPARE_PERSISTENT,
                              &connection->statements[which], NULL);
}

static int bind_arguments(sqlite3_stmt *compiled, argument_list arguments)
{
    int status = SQLITE_OK;
    for (int i = 0; i < (int)arguments.count && status == SQLITE_OK; i++) {
        const argument *item = &arguments.items[i];
        status = item->text ? sqlite3_bind_text(compiled, i + 1, item->text, -1, SQLITE_STATIC)
                            : sqlite3_bind_int64(compiled, i + 1, item->number);
    }
    return status;
}

static int read_rows(sqlite3_stmt *compiled, row_reader *read, void *context)
{
    int status;
    while ((status = sqlite3_step(compiled)) == SQLITE_ROW) {
        result_row row = {.source = compiled};
        read(context, &row);
        if (row.out_of_memory)
            return SQLITE_NOMEM;
    }
    return status;
}

bool statement_read(rk_connection *connection, statement which, argument_list arguments,
                    row_reader *read, void *context, rk_problem *problem)
{
    if (!connection_ready(connection, problem))
        return false;
    int status = compile(connection, which);
    if (status != SQLITE_OK)
        return fault_of_database(connection, status, problem);

    sqlite3_stmt *compiled = connection->statements[which];
    status = bind_arguments(compiled, arguments);
    if (status == SQLITE_OK)
        status = read_rows(compiled, read, context);
    connection->found_read_only |= status == SQLITE_READONLY;
    bool done = status == SQLITE_DONE || fault_of_database(connection, status, problem);
    sqlite3_reset(compiled);
    sqlite3_clear_bindings(compiled);
    return done;
}

static void read_number(void *context, result_row *row)
{
    *(int64_t *)context = row_number(row);
}

bool statement_number(rk_connection *connection, statement which, argument_list arguments,
                      int64_t *number, rk_problem *problem)
{
    *number = 0;
    return statement_read(connection, which, arguments, read_number, number, problem);
}

bool statement_run(rk_connection *connection, statement which, argument_list arguments,
                   rk_problem *problem)
{
    int64_t unused;
    return statement_number(connection, which, arguments, &unused, problem);
}

bool statements_execute(rk_connection *connection, const char *sql, rk_problem *problem)
{
    int status = sqlite3_exec(connection->database, sql, NULL, NULL, NULL);
    return status == SQLITE_OK || fault_of_database(connection, status, problem);
}
