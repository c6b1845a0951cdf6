#include "schema.h"

#include "connection.h"
#include "faults.h"
#include "format1.h"

#include <rookery/support/words.h>

#include <stdio.h>

/* Adds one game to its tally or takes it away, if the record counts it: RK_ORIGIN_PLAYED and over.
 */
#define TALLY(game, sign)                                                                     \
    "  INSERT INTO tallies SELECT " game ".profile, " game ".pairing, " game ".result, " sign \
    "1\n"                                                                                     \
    "    WHERE " game ".origin = 0 AND " game ".result <> 0\n"                                \
    "    ON CONFLICT DO UPDATE SET games = games + excluded.games;\n"

#define WANT_ENTRY \
    "  INSERT INTO unindexed VALUES (new.id, new.profile, new.pairing) ON CONFLICT DO NOTHING;\n"
#define DROP_ENTRY "  DELETE FROM entries WHERE profile = old.profile AND recency = old.recency;\n"

/* A pairing is who plays which game. `origin` and `result` are rk_origin and rk_result. `recency`
 * orders the games of a profile, whatever the clock does. The long texts come last in a row, so
 * that reaching the other columns never follows overflow pages.
 *
 * SQLite counts by visiting every entry, even of an index, so `tallies` is the record's index: only
 * the triggers write it, within the statement that changes a game. REPLACE would bypass them. */
/* clang-format off */
static const char first_schema[] =
    "CREATE TABLE pairings (\n"
    "  pairing INTEGER PRIMARY KEY,\n"
    "  variant TEXT NOT NULL,\n"
    "  white_level TEXT NOT NULL,\n"
    "  white_personality TEXT NOT NULL,\n"
    "  black_level TEXT NOT NULL,\n"
    "  black_personality TEXT NOT NULL,\n"
    "  UNIQUE (variant, white_level, white_personality, black_level, black_personality)\n"
    ") STRICT;"
    "CREATE TABLE games (\n"
    "  id TEXT NOT NULL PRIMARY KEY,\n"
    "  revision INTEGER NOT NULL CHECK (revision > 0),\n"
    "  profile TEXT NOT NULL,\n"
    "  recency INTEGER NOT NULL,\n"
    "  pairing INTEGER NOT NULL REFERENCES pairings,\n"
    "  origin INTEGER NOT NULL CHECK (origin BETWEEN 0 AND 2),\n"
    "  coin_tossed INTEGER NOT NULL,\n"
    "  seed INTEGER NOT NULL,\n"
    "  created INTEGER NOT NULL,\n"
    "  updated INTEGER NOT NULL,\n"
    "  ply INTEGER NOT NULL,\n"
    "  result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 3),\n"
    "  reason TEXT NOT NULL,\n"
    "  start_fen TEXT NOT NULL,\n"
    "  moves TEXT NOT NULL,\n"
    "  tags TEXT NOT NULL,\n"
    "  annotations TEXT NOT NULL\n"
    ") STRICT;"
    "CREATE UNIQUE INDEX games_by_recency ON games (profile, recency);"
    "CREATE TABLE tallies (\n"
    "  profile TEXT NOT NULL,\n"
    "  pairing INTEGER NOT NULL,\n"
    "  result INTEGER NOT NULL,\n"
    "  games INTEGER NOT NULL,\n"
    "  PRIMARY KEY (profile, pairing, result)\n"
    ") STRICT, WITHOUT ROWID;"
    "CREATE TRIGGER tally_added AFTER INSERT ON games BEGIN\n" TALLY("new", "+") "END;"
    "CREATE TRIGGER tally_removed AFTER DELETE ON games BEGIN\n" TALLY("old", "-") "END;"
    "CREATE TRIGGER tally_changed AFTER UPDATE OF profile, pairing, origin, result ON games BEGIN\n"
    TALLY("old", "-") TALLY("new", "+") "END;"
    "CREATE TABLE profile_values (\n"
    "  profile TEXT NOT NULL,\n"
    "  name TEXT NOT NULL,\n"
    "  value TEXT NOT NULL,\n"
    "  PRIMARY KEY (profile, name)\n"
    ") STRICT, WITHOUT ROWID;";

/* A game's record is its `parts`, in order, and then its `tail`. A move is added to the tail, in the
 * row that changes anyway, and a tail that gets long becomes a part, which is never written again.
 *
 * A blank game is one whose recency is under 1 << 39. So the one index keeps such games behind all
 * others, and a list stops short of them; a second index would cost every move another page.
 *
 * `memories` has a row only for a side whose scripts remember something.
 *
 * A game has a row in `entries` or in `unindexed`. A search reads a profile's entries one after
 * another: an index of positions would be many times the work of an import. Any change drops the
 * entry, and later ones find the game in `unindexed` already, so a move writes no more pages.
 * A player's name stands between two line ends, as it does in the list in which it is looked for.
 *
 * salvage.c knows the rows of each table and index by the types of their columns. */
static const char growing_records[] =
    "CREATE TABLE parts (\n"
    "  part INTEGER PRIMARY KEY,\n"
    "  game TEXT NOT NULL,\n"
    "  text TEXT NOT NULL\n"
    ") STRICT;"
    "CREATE INDEX parts_by_game ON parts (game);"
    "UPDATE games SET moves = format1_record(moves, annotations, result, reason), annotations = '';"
    "UPDATE games SET recency = recency - (1 << 40) + (1 << 38) WHERE ply = 0 AND origin <> 2;"
    "INSERT INTO parts (game, text)"
    "  SELECT id, moves FROM games WHERE length(CAST(moves AS BLOB)) > 1024;"
    "UPDATE games SET moves = '' WHERE id IN (SELECT game FROM parts);"
    "ALTER TABLE games DROP COLUMN annotations;"
    "ALTER TABLE games RENAME COLUMN moves TO tail;"
    "CREATE INDEX disposable_games ON games (updated)\n"
    "  WHERE recency < 1 << 39 AND origin = 0 AND result = 0;"
    "CREATE INDEX values_by_name ON profile_values (name);"
    "CREATE TABLE memories (\n"
    "  game TEXT NOT NULL,\n"
    "  side INTEGER NOT NULL,\n"
    "  text TEXT NOT NULL,\n"
    "  PRIMARY KEY (game, side)\n"
    ") STRICT, WITHOUT ROWID;"
    "CREATE TRIGGER parts_removed AFTER DELETE ON games BEGIN\n"
    "  DELETE FROM parts WHERE game = old.id;\n"
    "  DELETE FROM memories WHERE game = old.id;\n"
    "END;"
    "CREATE TABLE entries (\n"
    "  profile TEXT NOT NULL,\n"
    "  recency INTEGER NOT NULL,\n"
    "  variant TEXT NOT NULL,\n"
    "  method INTEGER NOT NULL,\n"
    "  result INTEGER NOT NULL,\n"
    "  white TEXT NOT NULL,\n"
    "  black TEXT NOT NULL,\n"
    "  words TEXT NOT NULL,\n"
    "  positions BLOB NOT NULL\n"
    ") STRICT;"
    "CREATE UNIQUE INDEX entries_by_recency ON entries (profile, recency);"
    "CREATE INDEX entries_by_method ON entries (profile, variant, method);"
    "CREATE TABLE unindexed (\n"
    "  game TEXT NOT NULL,\n"
    "  profile TEXT NOT NULL,\n"
    "  pairing INTEGER NOT NULL,\n"
    "  UNIQUE (game, profile)\n"
    ") STRICT;"
    "CREATE INDEX unindexed_by_pairing ON unindexed (profile, pairing);"
    "INSERT INTO unindexed SELECT id, profile, pairing FROM games ORDER BY profile DESC, recency DESC;"
    "CREATE TRIGGER entry_wanted AFTER INSERT ON games BEGIN\n" WANT_ENTRY "END;"
    "CREATE TRIGGER entry_outdated AFTER UPDATE OF recency ON games BEGIN\n"
    DROP_ENTRY WANT_ENTRY "END;"
    "CREATE TRIGGER entry_removed AFTER DELETE ON games BEGIN\n" DROP_ENTRY
    "  DELETE FROM unindexed WHERE game = old.id;\n"
    "END;";
/* clang-format on */

/* Entry N leads from version N to N + 1. Add to the end, and never change a released one:
 * tests/promises/ keeps a store of each release, which must always open. */
static const char *const migrations[SCHEMA_LATEST_VERSION] = {first_schema, growing_records};

bool schema_accepts(const char *path, int64_t version, rk_problem *problem)
{
    if (version >= 0 && version <= SCHEMA_LATEST_VERSION)
        return true;
    return RK_FAIL(problem, "bad_store",
                   "{1} was written by a newer Rookery: its format is version {2}, and this one "
                   "reads up to version {3}. It was left untouched.",
                   path, rk_number(version).text, rk_number(SCHEMA_LATEST_VERSION).text);
}

bool schema_version(rk_connection *connection, int64_t *version, rk_problem *problem)
{
    return statement_number(connection, READ_VERSION, NO_ARGUMENTS, version, problem) &&
           schema_accepts(connection->path, *version, problem);
}

bool schema_migrate(rk_connection *connection, int64_t from, int64_t to, rk_problem *problem)
{
    int status = format1_define_record(connection->database);
    if (status != SQLITE_OK)
        return fault_of_database(connection, status, problem);
    for (int64_t version = from; version < to; version++)
        if (!statements_execute(connection, migrations[version], problem))
            return false;
    return true;
}

/* Runs under the write lock, and so asks again: another process may have been quicker. */
static bool migrate(rk_connection *connection, rk_problem *problem)
{
    int64_t version;
    if (!schema_version(connection, &version, problem) ||
        !schema_migrate(connection, version, SCHEMA_LATEST_VERSION, problem))
        return false;

    char marks[80];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             SCHEMA_APPLICATION_ID, SCHEMA_LATEST_VERSION);
    return statements_execute(connection, marks, problem);
}

bool schema_update(rk_connection *connection, rk_problem *problem)
{
    int64_t version;
    if (!schema_version(connection, &version, problem))
        return false;
    return version == SCHEMA_LATEST_VERSION ||
           (connection_begin(connection, problem) &&
            connection_end(connection, migrate(connection, problem), problem));
}
