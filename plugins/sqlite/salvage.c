#include "salvage.h"

#include "cells.h"
#include "connection.h"
#include "faults.h"
#include "matching.h"
#include "schema.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

#define GAME_SHAPE "Ttntnnnnnnnnntttt"
#define FORMAT1_GAME_SHAPE GAME_SHAPE "t"

/* A row that a constraint refuses is lost like any other that is damaged. */
#define INTO "INSERT OR IGNORE INTO "
#define INTO_GAMES                                                                             \
    INTO "games (id, revision, profile, recency, pairing, origin, coin_tossed, seed, created," \
         " updated, ply, result, reason, start_fen, "
#define GAME_VALUES " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

/* Where the cells of each shape belong. Pairings are also in their index, should their page be
 * lost. The tallies are counted afresh by their triggers, and the host makes the entries again. */
static const struct {
    const char *shape, *sql;
} homes[] = {
    {GAME_SHAPE, INTO_GAMES "tail, tags, rowid)" GAME_VALUES ")"},
    {FORMAT1_GAME_SHAPE, INTO_GAMES "moves, tags, annotations, rowid)" GAME_VALUES ", ?)"},
    {"T-tt", INTO "parts VALUES (?4, ?2, ?3)"},
    {"T-ttttt", INTO "pairings VALUES (?7, ?2, ?3, ?4, ?5, ?6)"},
    {"Xtttttn", INTO "pairings VALUES (?6, ?1, ?2, ?3, ?4, ?5)"},
    {"Xttt", INTO "profile_values VALUES (?1, ?2, ?3)"},
    {"Xtnt", INTO "memories VALUES (?1, ?2, ?3)"},
    {"Xtn", INTO "mentions VALUES (?1, ?2)"},
};

static const char before_rows[] = "PRAGMA foreign_keys = OFF; BEGIN;"
                                  "CREATE TABLE mentions (game TEXT, row INTEGER)";

/* Two indexes mention a game's id with a rowid: that of its row, and those of its parts. A game is
 * lost if one of those rows is. */
static const char after_rows[] =
    "DELETE FROM mentions WHERE game = (SELECT id FROM games WHERE rowid = row)"
    "  OR game = (SELECT game FROM parts WHERE part = row) AND game IN (SELECT id FROM games);"
    "DELETE FROM games WHERE id IN (SELECT game FROM mentions); COMMIT";

typedef struct filling {
    sqlite3_stmt *inserts[RK_COUNT(homes)];
} filling;

static bool insert_cell(void *context, const cell *found)
{
    filling *self = context;
    size_t i = 0;
    while (i < RK_COUNT(homes) && strcmp(homes[i].shape, found->shape) != 0)
        i++;
    if (i == RK_COUNT(homes) || !self->inserts[i])
        return true;
    int status = statement_bind(self->inserts[i], (argument_list){found->values, found->count});
    if (status == SQLITE_OK)
        status = sqlite3_step(self->inserts[i]);
    sqlite3_reset(self->inserts[i]);
    return status == SQLITE_DONE;
}

/* What does not compile belongs to another format. */
static bool insert_cells(rk_connection *copy, const image *pages)
{
    filling self = {0};
    bool done = true;
    for (size_t i = 0; done && i < RK_COUNT(homes); i++)
        done = sqlite3_prepare_v2(copy->database, homes[i].sql, -1, &self.inserts[i], NULL) !=
               SQLITE_NOMEM;
    done = done && cells_visit(pages, insert_cell, &self);
    for (size_t i = 0; i < RK_COUNT(homes); i++)
        sqlite3_finalize(self.inserts[i]);
    return done;
}

static bool find_format(void *version, const cell *found)
{
    if (strcmp(found->shape, FORMAT1_GAME_SHAPE) == 0)
        *(int64_t *)version = 1;
    return strncmp(found->shape, GAME_SHAPE, strlen(GAME_SHAPE)) != 0;
}

/* Without its header, a store's format shows in its first game. */
static int64_t version_of(const image *pages)
{
    if (big_endian(pages->bytes + APPLICATION_ID_OFFSET, 4) == SCHEMA_APPLICATION_ID)
        return (int64_t)big_endian(pages->bytes + USER_VERSION_OFFSET, 4);
    int64_t version = SCHEMA_LATEST_VERSION;
    cells_visit(pages, find_format, &version);
    return version;
}

static bool fill(salvage *self, const image *pages)
{
    rk_connection *copy = self->copy;
    int64_t version = version_of(pages);
    return schema_accepts(copy->path, version, NULL) &&
           sqlite3_open(":memory:", &copy->database) == SQLITE_OK &&
           matching_define(copy->database) == SQLITE_OK &&
           statements_execute(copy, before_rows, NULL) && schema_migrate(copy, 0, version, NULL) &&
           insert_cells(copy, pages) &&
           schema_migrate(copy, version, SCHEMA_LATEST_VERSION, NULL) &&
           statements_execute(copy, after_rows, NULL) &&
           statement_number(copy, COUNT_LOST_GAMES, NO_ARGUMENTS, &self->lost_games, NULL);
}

void salvage_forget(salvage *self)
{
    connection_close(self->copy);
    *self = (salvage){0};
}

static bool is_current(const rk_connection *connection)
{
    return connection->salvage.copy && connection->salvage.stamp == image_stamp(connection->path);
}

bool salvage_make_copy(rk_connection *connection)
{
    salvage *self = &connection->salvage;
    if (is_current(connection))
        return true;
    salvage_forget(self);
    image pages;
    if (connection->in_memory || !image_read(&pages, connection->path))
        return false;
    *self = (salvage){connection_new(NULL), pages.stamp, 0};
    if (!self->copy || !fill(self, &pages))
        salvage_forget(self);
    free(pages.bytes);
    if (self->lost_games > 0)
        fault_of_damage(connection, sqlite3_errstr(SQLITE_CORRUPT), NULL);
    return self->copy != NULL;
}

rk_connection *salvage_reader(rk_connection *connection)
{
    bool copied =
        (connection->damage[0] || is_current(connection)) && salvage_make_copy(connection);
    return copied ? connection->salvage.copy : connection;
}

bool salvage_read(rk_connection *connection, statement which, argument_list arguments,
                  row_reader *read, void *context, rk_problem *problem)
{
    rk_problem cause = {.voice = rk_voice_of(problem)};
    bool copied = salvage_reader(connection) != connection;
    if (!copied && statement_read(connection, which, arguments, read, context, &cause)) {
        salvage_forget(&connection->salvage);
        return true;
    }
    if (copied || (connection_may_be_salvaged(connection, &cause) && salvage_make_copy(connection)))
        return statement_read(connection->salvage.copy, which, arguments, read, context, problem);
    if (problem)
        *problem = cause;
    return false;
}

bool salvage_damaged(rk_connection *connection, int64_t *lost_games)
{
    if (connection->damage[0])
        salvage_make_copy(connection);
    *lost_games = connection->salvage.lost_games;
    return connection->damage[0] != '\0';
}
