#include "schema.h"

#include "line.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

/* The first keys of our advisory locks: "rook" and the next. */
#define MIGRATION_LOCK "1919905643"
#define HOLDER_LOCK "1919905644"

#define TEXT " plain NOT NULL"
#define PAIRING "profile, variant, white_level, white_personality, black_level, black_personality"
#define PAIRING_COLUMNS                                                                 \
    "profile" TEXT ", variant" TEXT ", white_level" TEXT ", white_personality" TEXT "," \
    " black_level" TEXT ", black_personality" TEXT

/* clang-format off */
#define TALLY(game, sign) \
    "  IF " game ".origin = 0 AND " game ".result <> 0 THEN\n" \
    "    INSERT INTO tallies VALUES (" game ".profile, " game ".variant, " game ".white_level, " \
           game ".white_personality, " game ".black_level, " game ".black_personality, " \
           game ".result, " sign "1)\n" \
    "    ON CONFLICT (" PAIRING ", result) DO UPDATE SET games = tallies.games + excluded.games;\n" \
    "  END IF;\n"

/* A game's record is its `opening`, its `parts` in order, and its `tail`, to which a move is added.
 * `origin` and `result` are rk_origin and rk_result. `writer` tells a save whose answer was lost
 * from another's. The columns from `method` on are its rk_game_entry; a method of 0 is none.
 *
 * A `plain` text is ordered byte by byte, whatever the database's language.
 * A connection's `holds` count while it has its advisory lock, which `holders` shows. A claim has
 * the place 0, and so room for only one. After a restart, everybody has a moment to come back. */
static const char first_schema[] =
    "CREATE DOMAIN plain AS text COLLATE \"C\";\n"
    "CREATE TABLE games (\n"
    "  id" TEXT " PRIMARY KEY, revision bigint NOT NULL CHECK (revision > 0),\n"
    "  " PAIRING_COLUMNS ",\n"
    "  recency bigint NOT NULL, origin int NOT NULL CHECK (origin BETWEEN 0 AND 2),\n"
    "  coin_tossed boolean NOT NULL, seed bigint NOT NULL,\n"
    "  created bigint NOT NULL, updated bigint NOT NULL, ply int NOT NULL,\n"
    "  result int NOT NULL CHECK (result BETWEEN 0 AND 3), reason" TEXT ",\n"
    "  start_fen" TEXT ", tags" TEXT ", opening" TEXT ", tail" TEXT " DEFAULT '',\n"
    "  white_memory" TEXT " DEFAULT '', black_memory" TEXT " DEFAULT '', writer bigint NOT NULL,\n"
    "  method bigint NOT NULL DEFAULT 0, words plain, white text, black text,\n"
    "  keys bigint[]);\n"
    "CREATE INDEX ON games (profile, recency);\n"
    "CREATE INDEX ON games (profile, variant, method);\n"
    "CREATE INDEX ON games (updated) WHERE recency < " LEAST_LISTED " AND origin = 0 AND result = 0;\n"
    "CREATE SEQUENCE latest START 1099511627776;\n"
    "CREATE SEQUENCE earliest INCREMENT -1 MINVALUE 1 MAXVALUE 1099511627775;\n"
    "CREATE TABLE parts (game" TEXT " REFERENCES games ON DELETE CASCADE, part bigserial,\n"
    "  text" TEXT ", PRIMARY KEY (game, part));\n"
    "CREATE TABLE tallies (" PAIRING_COLUMNS ", result int, games bigint NOT NULL,\n"
    "  PRIMARY KEY (" PAIRING ", result));\n"
    "CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql SET search_path = rookery AS $$ BEGIN\n"
    TALLY("OLD", "-") TALLY("NEW", "+") "  RETURN NULL;\nEND $$;\n"
    "CREATE TRIGGER tally_added AFTER INSERT ON games FOR EACH ROW\n"
    "  WHEN (NEW.origin = 0 AND NEW.result <> 0) EXECUTE FUNCTION tally();\n"
    "CREATE TRIGGER tally_changed AFTER UPDATE OF profile, result ON games FOR EACH ROW\n"
    "  WHEN (OLD.result <> 0 OR NEW.result <> 0) EXECUTE FUNCTION tally();\n"
    "CREATE TRIGGER tally_removed AFTER DELETE ON games FOR EACH ROW EXECUTE FUNCTION tally();\n"
    "CREATE TABLE profile_values (profile" TEXT ", name" TEXT ", value" TEXT ",\n"
    "  PRIMARY KEY (profile, name));\n"
    "CREATE INDEX ON profile_values (name);\n"
    "CREATE TABLE puzzles (puzzle bigserial PRIMARY KEY, variant" TEXT ", id" TEXT ", fen" TEXT ",\n"
    "  moves" TEXT ", themes" TEXT ", rating int NOT NULL, UNIQUE (variant, id));\n"
    "CREATE TABLE shelves (variant" TEXT ", theme" TEXT ", band int, puzzle bigint,\n"
    "  PRIMARY KEY (variant, theme, band, puzzle));\n"
    "CREATE UNLOGGED TABLE holds (name" TEXT ", place int, holder int NOT NULL,\n"
    "  PRIMARY KEY (name, place));\n"
    "CREATE VIEW holders AS SELECT DISTINCT objid::int AS holder FROM pg_locks\n"
    "  WHERE locktype = 'advisory' AND classid = " HOLDER_LOCK " AND objsubid = 2\n"
    "  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())\n"
    "  UNION SELECT holder FROM holds WHERE now() < pg_postmaster_start_time() + interval '3 s';\n";
/* clang-format on */

/* Entry N leads from version N to N + 1. Add to the end, and never change a released one. */
static const char *const migrations[] = {first_schema};

/* Every statement has an index, and a plan made while a table was small must not pass it by.
 * A process that has stopped without closing its line is cut off, and so loses its holds. */
static const char settings[] = "SET standard_conforming_strings = on; SET search_path = rookery; "
                               "SET enable_seqscan = off; SET jit = off;"
                               "SET plan_cache_mode = force_generic_plan; SET "
                               "default_transaction_isolation = 'read committed';"
                               "SET lock_timeout = '4s'; SET idle_session_timeout = '10s';"
                               "SET idle_in_transaction_session_timeout = '10s';"
                               "SELECT set_config('synchronous_commit', 'on', false)"
                               " WHERE current_setting('synchronous_commit') = 'off'";

/* The lock makes servers that start together take turns. */
static bool migrate(rk_connection *self)
{
    int64_t exists, version = 0;
    bool done =
        line_run_script(
            self,
            "BEGIN; SELECT pg_advisory_xact_lock(" MIGRATION_LOCK ", 0);"
            "SELECT count(*) FROM pg_tables WHERE schemaname = 'rookery' AND tablename = 'format'",
            &exists) &&
        line_run_script(
            self,
            exists
                ? "SELECT version FROM format"
                : "CREATE SCHEMA IF NOT EXISTS rookery; CREATE TABLE format AS SELECT 0 AS version",
            &version);
    self->newer = done && (version < 0 || version > (int64_t)RK_COUNT(migrations));
    for (; done && !self->newer && version < (int64_t)RK_COUNT(migrations); version++)
        done = line_run_script(self, migrations[version], &exists) &&
               line_run_script(self, "UPDATE format SET version = version + 1", &exists);
    return done && !self->newer && line_run_script(self, "COMMIT", &exists);
}

/* It listens before it counts the others, so that it misses nobody who comes. */
static bool join_others(rk_connection *self)
{
    rk_text sql = {0};
    rk_text_printf(&sql,
                   "SELECT pg_advisory_lock_shared(" HOLDER_LOCK ", %d); LISTEN rookery;"
                   "SELECT pg_notify(" CHANNEL ", '" NEWS_OF_ARRIVAL "'); SELECT " NOW_MILLISECONDS,
                   self->holder);
    int64_t now = 0;
    bool done = !sql.failed && line_run_script(self, sql.bytes, &now);
    rk_text_free(&sql);
    if (done)
        self->clock_offset = now - rk_now_milliseconds();
    return done && line_run_script(self, "SELECT count(*) - 1 FROM holders", &self->news.company);
}

bool schema_prepare(rk_connection *self)
{
    return line_run_script(self, settings, &(int64_t){0}) && migrate(self) && join_others(self);
}
