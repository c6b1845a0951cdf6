/* The pupils' games that are going on, with enough to draw each. None is opened for it, so no clock
 * or computer is started. */
#include "view/list_class.h"
#include "view/look.h"
#include "view/look_json.h"
#include "view/move_json.h"

#include <rookery/support/words.h>

#include <string.h>
#include <time.h>

/* After so long without a move, a game that is not with another profile has been put aside. */
enum { IDLE_SECONDS = 15 * 60 };

static json_t *placement_json(const game *line)
{
    const rk_rules *rules = line->rules;
    json_t *all = json_object();
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            for (rk_squares rest = rules->squares_of(rules, &line->position, side, kind); rest;)
                all = json_with_member(all, rk_grid_name(RK_GRID(rules), rk_take_first(&rest)).text,
                                       OBJECT_OF({"piece", json_text(rules->pieces[kind].name)},
                                                 {"side", json_text(side_name(side))}));
    return all;
}

static json_t *last_move_json(const game *line)
{
    if (line->ply == 0)
        return json_array();
    rk_position before;
    game_position_at(line, line->ply - 1, &before);
    rk_move_info last = position_describe(line->rules, &before, line->moves[line->ply - 1]);
    return json_with(json_with(json_array(), square_json(RK_GRID(line->rules), last.from)),
                     square_json(RK_GRID(line->rules), last.to));
}

static json_t *board_json(const list_draft *self, const game *line)
{
    const rk_rules *rules = line->rules;
    const rk_view_look *look = look_of(self->owner, rules, self->voice);
    if (!look)
        return NULL;
    rk_view bare = {.files = rules->files,
                    .ranks = rules->ranks,
                    .pieces = rules->pieces,
                    .piece_count = rules->piece_count,
                    .look = *look};
    return OBJECT_OF({"files", json_integer(rules->files)}, {"ranks", json_integer(rules->ranks)},
                     {"look", look_json(&bare)}, {"squares", placement_json(line)},
                     {"last_move", last_move_json(line)});
}

/* Profiles go by the names that they have now. */
static const char *name_of(list_draft *self, const game_file *file, const table_sitters *sitters,
                           rk_side side)
{
    const rk_stored_player *players = file->setup.players;
    if (side == person_side(players))
        return file->setup.profile;
    if (sitters->peer)
        return sitters->peer;
    rk_text name = {0};
    name_tagged_player(&name, file->setup.rules, players, rk_text_get(&file->record.tags), side,
                       self->voice);
    return arena_take(&self->memory, &name);
}

static void add_row(list_draft *self, const game_file *file, const table_sitters *sitters)
{
    const game *line = &file->record.line;
    rk_side own = person_side(file->setup.players);
    const char *names[] = {name_of(self, file, sitters, RK_WHITE),
                           name_of(self, file, sitters, RK_BLACK)};
    json_t *awaited = json_array();
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (side == own ? sitters->owner_is_invited : sitters->peer_is_invited)
            awaited = json_with(awaited, json_text(side_name(side)));
    list_add_json(
        self,
        OBJECT_OF({"id", json_text(file->id)}, {"variant", json_text(line->rules->component.name)},
                  {"white", json_text(names[RK_WHITE])}, {"black", json_text(names[RK_BLACK])},
                  {"ply", json_integer(line->ply)}, {"turn", json_text(side_name(game_turn(line)))},
                  {"awaited", awaited}, {"watchable", json_boolean(sitters->peer != NULL)},
                  {"board", board_json(self, line)}));
    list_add_row(self, (rk_row){.id = file->id}, names);
}

/* One that cannot be read is left out. */
static void add_game(list_draft *self, const char *id)
{
    for (uint32_t i = 0; i < self->list.row_count; i++)
        if (strcmp(self->rows[i].id, id) == 0)
            return;
    game_file file = {0};
    table_sitters sitters;
    if (game_file_load(&file, self->owner, id, &(rk_problem){0}) &&
        record_outcome(&file.record).result == RK_ONGOING &&
        table_read(self->owner, id, file.setup.profile, &sitters, &self->memory, NULL))
        add_row(self, &file, &sitters);
    game_file_free(&file);
}

typedef struct found_game {
    const char *id;
    struct found_game *next;
} found_game;

typedef struct finding {
    arena *memory;
    found_game *first;
} finding;

static void note_game(finding *self, const char *id)
{
    found_game *fresh = arena_array(self->memory, 1, sizeof *fresh);
    if (!fresh)
        return;
    *fresh = (found_game){arena_text(self->memory, id), self->first};
    self->first = fresh;
}

static void note_table(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile, (void)value;
    note_game(context, name + strlen(TABLE_PREFIX));
}

static void note_latest(void *context, const rk_stored_game *stored)
{
    if (stored->result == RK_ONGOING && stored->origin == RK_ORIGIN_PLAYED &&
        time(NULL) - stored->updated < IDLE_SECONDS)
        note_game(context, stored->id);
}

static bool add_games_of(list_draft *self, const char *name, rk_problem *problem)
{
    const app *owner = self->owner;
    finding found = {&self->memory, NULL};
    rk_games_query latest = {sizeof latest, name, .limit = 1};
    if (!owner->store->list_values(owner->connection, name, TABLE_PREFIX, note_table, &found,
                                   problem) ||
        !owner->store->list(owner->connection, &latest, note_latest, &found, problem))
        return false;
    for (const found_game *each = found.first; each; each = each->next)
        add_game(self, each->id);
    return true;
}

bool list_class_games(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Games in progress"), RK_N("Nobody is playing now."));
    list_add_column(self, RK_N("White"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Black"), RK_COLUMN_DETAIL);
    class_roll roll;
    bool read = class_read(self->owner, &roll, &self->memory, problem);
    for (uint32_t i = 0; read && i < roll.count; i++)
        read = add_games_of(self, roll.pupils[i].name, problem);
    return read;
}
