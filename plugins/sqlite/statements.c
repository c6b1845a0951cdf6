#include "statements.h"

#include "connection.h"
#include "faults.h"

#include <string.h>

#define PAIRING_COLUMNS "variant, white_level, white_personality, black_level, black_personality"

/* ?1 to ?15 of the statements that write a whole game. ?16 is whether it is blank. */
#define GAME_COLUMNS "id, " DETAIL_COLUMNS ", tail"
#define DETAIL_COLUMNS                                                                       \
    "profile, revision, pairing, origin, coin_tossed, seed, created, updated, ply, result, " \
    "reason, start_fen, tags"
#define VALUES_AFTER_ID "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15"

/* clang-format off */
#define SELECT_GAMES(record, memories)                                                            \
    "SELECT id, " DETAIL_COLUMNS ", " record ", " IS_BLANK("games") ", recency, " PAIRING_COLUMNS \
    ", " memories " FROM games LEFT JOIN pairings USING (pairing)"

#define MEMORY(side) "(SELECT text FROM memories WHERE game = games.id AND side = " side ")"
#define NO_MEMORIES "'', ''"

/* group_concat() keeps the order of a subquery. */
#define WHOLE_RECORD                             \
    "(SELECT ifnull(group_concat(text, ''), '')" \
    " FROM (SELECT text FROM parts WHERE game = games.id ORDER BY part)) || tail"

#define PAGE " profile = ?1 AND recency < ?2 ORDER BY recency DESC LIMIT ?3"

/* Blank games have the recencies under this one, and the others the rest. Each kind starts far
 * into its range, since restored games go in below the others and cursors must stay positive. */
#define LEAST_LISTED "1 << 39"
#define IS_BLANK(game) game ".recency < " LEAST_LISTED
#define RECENCY(extreme, profile, blank)                                     \
    "(SELECT ifnull(" extreme "(recency), iif(" blank ", 1 << 38, 1 << 40))" \
    " FROM games AS other WHERE other.profile = " profile                    \
    " AND recency >= iif(" blank ", 0, " LEAST_LISTED ")"                    \
    " AND recency < iif(" blank ", " LEAST_LISTED ", 1 << 62))"
#define LATEST(profile, blank) RECENCY("max", profile, blank) " + 1"
#define EARLIEST(profile, blank) RECENCY("min", profile, blank) " - 1"

/* For the arguments of read_matches() in library.c, but for the position. */
#define MATCHES                                                                          \
    " FROM entries WHERE profile = ?1 AND recency >= " LEAST_LISTED " AND recency < ?2"  \
    " AND (?4 = '' OR has_words(words, ?4))"                                             \
    " AND (" SIDE_MATCHES("white", "?6") " OR " SIDE_MATCHES("black", "?7") ")"
#define SIDE_MATCHES(player, results) \
    results " >> result & 1 AND (?5 = '' OR instr(char(10) || ?5, " player "))"
#define AS_LINE(text) "char(10) || " text " || char(10)"

#define OF_OTHER_METHOD(comparison)                                              \
    " UNION ALL SELECT games.rowid FROM entries CROSS JOIN games USING (profile, recency)" \
    " WHERE entries.profile = ?1 AND variant = ?2 AND method " comparison " ?3"

#define COUNT_OF(result) "sum(games) FILTER (WHERE result = " result ")"

#define RENAME_IN(table) "UPDATE " table " SET profile = ?2 WHERE profile = ?1"

/* No UTF-8 has the byte 0xFF, so the names that begin with ?2 are this range. */
#define SELECT_VALUES \
    "SELECT profile, name, value FROM profile_values WHERE name >= ?2 AND name < ?2 || x'ff'"

static const char *const sources[STATEMENT_COUNT] = {
    [BEGIN_WRITING] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [ROLL_BACK] = "ROLLBACK",
    [READ_VERSION] = "PRAGMA user_version",
    [READ_DATA_VERSION] = "PRAGMA data_version",
    [COUNT_PAGES] = "PRAGMA page_count",
    [FIND_PAIRING] =
        "SELECT pairing FROM pairings WHERE (" PAIRING_COLUMNS ") = (?1, ?2, ?3, ?4, ?5)",
    [ADD_PAIRING] =
        "INSERT INTO pairings (" PAIRING_COLUMNS ") VALUES (?1, ?2, ?3, ?4, ?5) RETURNING pairing",
    [ADD_GAME] =
        "INSERT INTO games (" GAME_COLUMNS ", recency)"
        " VALUES (?1, " VALUES_AFTER_ID ", " LATEST("?2", "?16") ")",
    [CHANGE_GAME] =
        "UPDATE games SET (revision, updated, ply, result, reason) = (?2, ?3, ?4, ?5, ?6),"
        " recency = " LATEST("games.profile", "?7") ", tail = iif(?8, '', tail || ?9),"
        " tags = iif(?10 = '', tags, ?10) WHERE id = ?1",
    [RESTORE_GAME] =
        "INSERT INTO games (" GAME_COLUMNS ", recency)"
        " VALUES (?1, " VALUES_AFTER_ID ", " EARLIEST("?2", "?16") ")"
        " ON CONFLICT (id) DO UPDATE SET (" DETAIL_COLUMNS ", tail) = (" VALUES_AFTER_ID "),"
        " recency = iif((profile, " IS_BLANK("games") ") = (?2, ?16), recency, excluded.recency)",
    [ADD_PART] =
        "INSERT INTO parts (game, text) SELECT id, tail || ?2 FROM games"
        " WHERE id = ?1 AND length(CAST(tail AS BLOB)) > ?3",
    [REMOVE_PARTS] = "DELETE FROM parts WHERE game = ?1",
    [REMOVE_OLD_BLANK_GAMES] =
        "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE " IS_BLANK("games")
        " AND origin = 0 AND result = 0 AND updated < ?1 ORDER BY updated LIMIT ?2)",
    [TOUCH_GAME] =
        "UPDATE games SET recency = " LATEST("games.profile", IS_BLANK("games")) " WHERE id = ?1",
    [REMOVE_GAME] = "DELETE FROM games WHERE id = ?1",
    [READ_REVISION] = "SELECT revision FROM games WHERE id = ?1",
    [READ_GAME] = SELECT_GAMES(WHOLE_RECORD, MEMORY("0") ", " MEMORY("1")) " WHERE id = ?1",
    [LIST_GAMES] = SELECT_GAMES("''", NO_MEMORIES) " WHERE recency >= " LEAST_LISTED " AND" PAGE,
    [LIST_GAMES_WITH_RECORDS] =
        SELECT_GAMES(WHOLE_RECORD, NO_MEMORIES) " WHERE recency >= " LEAST_LISTED " AND" PAGE,
    [LIST_WHOLE_GAMES] = SELECT_GAMES(WHOLE_RECORD, NO_MEMORIES) " WHERE" PAGE,
    [LIST_ALL_GAMES] =
        SELECT_GAMES("iif(?1, " WHOLE_RECORD ", '')", NO_MEMORIES)
        " WHERE ?1 OR NOT " IS_BLANK("games") " ORDER BY profile DESC, recency DESC",
    [COUNT_RESULTS] =
        "SELECT " PAIRING_COLUMNS ", " COUNT_OF("?2") ", " COUNT_OF("?3") ", " COUNT_OF("?4")
        " FROM tallies CROSS JOIN pairings USING (pairing)"
        " WHERE profile = ?1 AND '' IN (white_level, black_level)"
        " GROUP BY tallies.pairing ORDER BY " PAIRING_COLUMNS,
    [READ_VALUE] = "SELECT value FROM profile_values WHERE profile = ?1 AND name = ?2",
    [WRITE_VALUE] = "REPLACE INTO profile_values (profile, name, value) VALUES (?1, ?2, ?3)",
    [REMOVE_VALUE] = "DELETE FROM profile_values WHERE profile = ?1 AND name = ?2",
    [LIST_VALUES] = SELECT_VALUES " AND profile = ?1 ORDER BY name DESC",
    [LIST_ALL_VALUES] = SELECT_VALUES " ORDER BY name DESC, +profile",
    [LIST_PROFILES] =
        "SELECT profile, sum(games) FROM (SELECT profile, sum(NOT " IS_BLANK("games") ") AS games"
        " FROM games GROUP BY profile UNION ALL SELECT DISTINCT profile, 0 FROM profile_values)"
        " GROUP BY profile ORDER BY profile DESC",
    [FIND_PROFILE] =
        "SELECT EXISTS (SELECT 1 FROM games WHERE profile = ?1)"
        " OR EXISTS (SELECT 1 FROM profile_values WHERE profile = ?1)",
    [RENAME_IN_GAMES] = RENAME_IN("games"),
    [RENAME_IN_VALUES] = RENAME_IN("profile_values"),
    [RENAME_IN_ENTRIES] = RENAME_IN("entries"),
    [RENAME_IN_UNINDEXED] = RENAME_IN("unindexed"),
    [WRITE_MEMORY] = "REPLACE INTO memories (game, side, text) VALUES (?1, ?2, ?3)",
    [LIST_UNINDEXED] =
        SELECT_GAMES(WHOLE_RECORD, NO_MEMORIES) " WHERE games.rowid IN ("
        "SELECT games.rowid FROM pairings CROSS JOIN unindexed USING (pairing)"
        " CROSS JOIN games ON id = game WHERE unindexed.profile = ?1 AND variant = ?2"
        OF_OTHER_METHOD("<") OF_OTHER_METHOD(">") " LIMIT ?4) ORDER BY +recency DESC",
    [WRITE_ENTRY] =
        "REPLACE INTO entries SELECT profile, recency, ?3, ?4, result, " AS_LINE("?5") ", "
        AS_LINE("?6") ", ?7, ?8 FROM games WHERE id = ?1 AND revision = ?2",
    [MARK_INDEXED] = "DELETE FROM unindexed WHERE game = ?1",
    [SEARCH_GAMES] =
        SELECT_GAMES(WHOLE_RECORD, NO_MEMORIES) " WHERE profile = ?1 AND recency IN ("
        "SELECT recency" MATCHES " AND (?8 = '' OR variant = ?8 AND key_after(positions, ?9) <> ?10)"
        " ORDER BY recency DESC LIMIT ?3) ORDER BY recency DESC",
    [LIST_NEXT_KEYS] =
        "SELECT iif(variant = ?8, key_after(positions, ?9), ?10), result" MATCHES
        " ORDER BY recency DESC",
    [COUNT_LOST_GAMES] = "SELECT count(DISTINCT game) FROM mentions", /* see salvage.c */
};
/* clang-format on */

const char *row_text(result_row *row)
{
    const char *text = (const char *)sqlite3_column_text(row->source, row->next_column);
    size_t length = (size_t)sqlite3_column_bytes(row->source, row->next_column++);
    if (text && strlen(text) != length) /* SQLite does not notice a text's last page zeroed */
        row->fault = SQLITE_CORRUPT;
    if (!text && sqlite3_errcode(sqlite3_db_handle(row->source)) == SQLITE_NOMEM)
        row->fault = SQLITE_NOMEM;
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

int statement_bind(sqlite3_stmt *compiled, argument_list arguments)
{
    int status = SQLITE_OK;
    for (int i = 0; i < (int)arguments.count && status == SQLITE_OK; i++) {
        const argument *item = &arguments.items[i];
        if (item->blob)
            status =
                sqlite3_bind_blob(compiled, i + 1, item->text, (int)item->number, SQLITE_STATIC);
        else if (item->text)
            status = sqlite3_bind_text(compiled, i + 1, item->text, -1, SQLITE_STATIC);
        else
            status = sqlite3_bind_int64(compiled, i + 1, item->number);
    }
    return status;
}

static int read_rows(sqlite3_stmt *compiled, row_reader *read, void *context)
{
    int status;
    while ((status = sqlite3_step(compiled)) == SQLITE_ROW) {
        result_row row = {.source = compiled};
        read(context, &row);
        if (row.fault)
            return row.fault;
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
    status = statement_bind(compiled, arguments);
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
