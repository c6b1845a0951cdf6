#include "games.h"

#include "connection.h"
#include "faults.h"
#include "library.h"

#include <rookery/support/stores.h>
#include <rookery/support/words.h>

#include <string.h>

/* In a damaged store it may be lost, which must not pass for deleted. */
static bool not_read(rk_connection *connection, const char *id, rk_problem *problem)
{
    return connection->salvage.lost_games > 0
               ? fault_of_damage(connection, connection->damage, problem)
               : rk_fail_as_no_game(id, problem);
}

static bool check_revision(rk_connection *connection, const char *id, int64_t seen,
                           rk_problem *problem)
{
    int64_t stored;
    if (!statement_number(connection, READ_REVISION, ARGUMENTS({.text = id}), &stored, problem))
        return false;
    if (stored == seen)
        return true;
    if (stored == 0)
        return rk_fail_as_no_game(id, problem);
    return rk_fail_as_stale(id, problem);
}

static bool find_or_add_pairing(rk_connection *connection, const rk_stored_game *game,
                                int64_t *pairing, rk_problem *problem)
{
    const rk_stored_player *white = &game->players[RK_WHITE];
    const rk_stored_player *black = &game->players[RK_BLACK];
    argument_list names =
        ARGUMENTS({.text = game->variant}, {.text = white->level}, {.text = white->personality},
                  {.text = black->level}, {.text = black->personality});
    return statement_number(connection, FIND_PAIRING, names, pairing, problem) &&
           (*pairing != 0 || statement_number(connection, ADD_PAIRING, names, pairing, problem));
}

/* If `more` would make the game's tail too long, stores the two together as a part. */
static bool add_part_if_long(rk_connection *connection, const char *id, const char *more,
                             bool *added, rk_problem *problem)
{
    int64_t room = RK_MOST_TAIL_BYTES - (int64_t)strlen(more);
    bool done = statement_run(connection, ADD_PART,
                              ARGUMENTS({.text = id}, {.text = more}, {.number = room}), problem);
    *added = done && sqlite3_changes(connection->database) > 0;
    return done;
}

static bool write_game(rk_connection *connection, statement which, const rk_stored_game *game,
                       rk_problem *problem)
{
    int64_t pairing;
    if (!find_or_add_pairing(connection, game, &pairing, problem))
        return false;
    bool in_part = strlen(game->record) > RK_MOST_TAIL_BYTES;
    argument_list columns =
        ARGUMENTS({.text = game->id}, {.text = game->profile}, {.number = game->revision},
                  {.number = pairing}, {.number = game->origin}, {.number = game->coin_tossed},
                  {.number = (int64_t)game->seed}, {.number = game->created},
                  {.number = game->updated}, {.number = game->ply}, {.number = game->result},
                  {.text = game->reason}, {.text = game->start_fen}, {.text = game->tags},
                  {.text = in_part ? "" : game->record}, {.number = game->blank});
    return statement_run(connection, which, columns, problem) &&
           (!in_part || add_part_if_long(connection, game->id, game->record, &in_part, problem));
}

static bool add_game(rk_connection *connection, const rk_stored_game *game, rk_problem *problem)
{
    argument_list old = ARGUMENTS({.number = game->updated - RK_BLANK_GAME_SECONDS},
                                  {.number = RK_BLANK_GAMES_REMOVED});
    return write_game(connection, ADD_GAME, game, problem) &&
           (!game->blank || statement_run(connection, REMOVE_OLD_BLANK_GAMES, old, problem));
}

static bool append_to_game(rk_connection *connection, const rk_stored_game *game,
                           rk_problem *problem)
{
    bool in_part;
    if (!add_part_if_long(connection, game->id, game->record, &in_part, problem))
        return false;
    argument_list columns = ARGUMENTS(
        {.text = game->id}, {.number = game->revision}, {.number = game->updated},
        {.number = game->ply}, {.number = game->result}, {.text = game->reason},
        {.number = game->blank}, {.number = in_part}, {.text = game->record}, {.text = game->tags});
    return statement_run(connection, CHANGE_GAME, columns, problem);
}

static bool write_memory(rk_connection *connection, const rk_stored_game *game, rk_side side,
                         rk_problem *problem)
{
    argument_list columns =
        ARGUMENTS({.text = game->id}, {.number = side}, {.text = game->memory[side]});
    return !game->memory[side] || statement_run(connection, WRITE_MEMORY, columns, problem);
}

bool games_save(rk_connection *connection, const rk_stored_game *game, int64_t seen,
                rk_problem *problem)
{
    if (!connection_begin(connection, problem))
        return false;
    bool written = check_revision(connection, game->id, seen, problem) &&
                   (seen == 0 ? add_game : append_to_game)(connection, game, problem) &&
                   write_memory(connection, game, RK_WHITE, problem) &&
                   write_memory(connection, game, RK_BLACK, problem);
    return connection_end(connection, written, problem);
}

static bool restore_game(rk_connection *connection, const rk_stored_game *game, int64_t seen,
                         uint32_t *taken, rk_problem *problem)
{
    argument_list id = ARGUMENTS({.text = game->id});
    int64_t stored;
    if (!statement_number(connection, READ_REVISION, id, &stored, problem))
        return false;
    if (stored != seen)
        return true;
    ++*taken;
    return (seen == 0 || statement_run(connection, REMOVE_PARTS, id, problem)) &&
           write_game(connection, RESTORE_GAME, game, problem) &&
           (!game->entry || library_write_entry(connection, game, &(uint32_t){0}, problem));
}

bool games_restore(rk_connection *connection, const rk_stored_game *const *games,
                   const int64_t *seen, uint32_t count, uint32_t *taken, rk_problem *problem)
{
    if (!connection_begin(connection, problem))
        return false;
    bool written = true;
    *taken = 0;
    for (uint32_t i = 0; written && i < count; i++)
        written = restore_game(connection, games[i], seen[i], taken, problem);
    return connection_end(connection, written, problem);
}

static bool change_one(rk_connection *connection, statement which, const char *id,
                       rk_problem *problem)
{
    if (!connection_begin(connection, problem))
        return false;
    bool changed = statement_run(connection, which, ARGUMENTS({.text = id}), problem) &&
                   (sqlite3_changes(connection->database) > 0 || rk_fail_as_no_game(id, problem));
    return connection_end(connection, changed, problem);
}

bool games_touch(rk_connection *connection, const char *id, rk_problem *problem)
{
    return change_one(connection, TOUCH_GAME, id, problem);
}

bool games_remove(rk_connection *connection, const char *id, rk_problem *problem)
{
    return change_one(connection, REMOVE_GAME, id, problem);
}

static void read_revision(void *revision, result_row *row)
{
    *(int64_t *)revision = row_number(row);
}

bool games_revision(rk_connection *connection, const char *id, int64_t *revision,
                    rk_problem *problem)
{
    *revision = 0;
    return salvage_read(connection, READ_REVISION, ARGUMENTS({.text = id}), read_revision, revision,
                        problem) &&
           (*revision != 0 || not_read(connection, id, problem));
}

void games_read_pairing(result_row *row, const char **variant, rk_stored_player players[2])
{
    *variant = row_text(row);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        players[side].level = row_text(row);
        players[side].personality = row_text(row);
    }
}

/* Constraints guard only writing, and callers index tables with these: a damaged one reads as 0. */
static int read_enum(result_row *row, int last)
{
    int64_t value = row_number(row);
    return value >= 0 && value <= last ? (int)value : 0;
}

typedef struct game_reader {
    rk_game_visitor *visit;
    void *context;
    bool found;
    rk_text profile; /* of the last game that was shown */
    int64_t cursor;
} game_reader;

/* A list that meets damage begins again in the salvaged copy, in the same order. */
static bool is_next(game_reader *self, const rk_stored_game *game)
{
    int order = self->found ? strcmp(game->profile, rk_text_get(&self->profile)) : -1;
    if (order > 0 || (order == 0 && game->cursor >= self->cursor))
        return false;
    if (order < 0) {
        rk_text_cut(&self->profile, 0);
        rk_text_add(&self->profile, game->profile);
    }
    self->cursor = game->cursor;
    return self->found = true;
}

rk_stored_game games_read(result_row *row)
{
    rk_stored_game game = {.size = sizeof game};
    game.id = row_text(row);
    game.profile = row_text(row);
    game.revision = row_number(row);
    row_number(row); /* the pairing's key */
    game.origin = (rk_origin)read_enum(row, RK_ORIGIN_IMPORTED);
    game.coin_tossed = row_number(row) != 0;
    game.seed = (uint64_t)row_number(row);
    game.created = row_number(row);
    game.updated = row_number(row);
    game.ply = (uint32_t)row_number(row);
    game.result = (rk_result)read_enum(row, RK_DRAW);
    game.reason = row_text(row);
    game.start_fen = row_text(row);
    game.tags = row_text(row);
    game.record = row_text(row);
    game.blank = row_number(row) != 0;
    game.cursor = row_number(row);
    games_read_pairing(row, &game.variant, game.players);
    game.memory[RK_WHITE] = row_text(row);
    game.memory[RK_BLACK] = row_text(row);
    return game;
}

static void read_game(void *context, result_row *row)
{
    game_reader *reader = context;
    rk_stored_game game = games_read(row);
    if (!row->fault && is_next(reader, &game))
        reader->visit(reader->context, &game);
    if (reader->profile.failed)
        row->fault = SQLITE_NOMEM;
}

static bool read_games(rk_connection *connection, statement which, argument_list arguments,
                       game_reader *reader, rk_problem *problem)
{
    bool read = salvage_read(connection, which, arguments, read_game, reader, problem);
    rk_text_free(&reader->profile);
    return read;
}

bool games_load(rk_connection *connection, const char *id, rk_game_visitor *visit, void *context,
                rk_problem *problem)
{
    game_reader reader = {.visit = visit, .context = context};
    return read_games(connection, READ_GAME, ARGUMENTS({.text = id}), &reader, problem) &&
           (reader.found || not_read(connection, id, problem));
}

bool games_list(rk_connection *connection, const rk_games_query *query, rk_game_visitor *visit,
                void *context, rk_problem *problem)
{
    game_reader reader = {.visit = visit, .context = context};
    if (query->criteria)
        return library_search(connection, query, visit, context, problem);
    if (!query->profile)
        return read_games(connection, LIST_ALL_GAMES, ARGUMENTS({.number = query->whole}), &reader,
                          problem);
    argument_list page =
        ARGUMENTS({.text = query->profile}, {.number = query->after ? query->after : INT64_MAX},
                  {.number = query->limit ? query->limit : INT64_MAX});
    statement listed = query->records ? LIST_GAMES_WITH_RECORDS : LIST_GAMES;
    return read_games(connection, query->whole ? LIST_WHOLE_GAMES : listed, page, &reader, problem);
}
