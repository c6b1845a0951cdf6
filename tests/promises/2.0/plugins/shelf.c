/* A store that keeps one game and one value in memory, and starts with a game of its own. */
#include <rookery/store.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 2048, TEXT_COUNT = 11 };

struct rk_connection {
    rk_stored_game game; /* its revision is 0 if there is none */
    char texts[TEXT_COUNT][TEXT_SIZE];
    char value_name[TEXT_SIZE], value[TEXT_SIZE];
};

static bool refuse(rk_problem *problem, const char *code)
{
    if (problem) {
        snprintf(problem->code, sizeof problem->code, "%s", code);
        snprintf(problem->detail, sizeof problem->detail, "Not on this shelf.");
        problem->rule[0] = '\0';
    }
    return false;
}

static void keep(rk_connection *self, const rk_stored_game *game)
{
    rk_stored_game *kept = &self->game;
    *kept = *game;
    kept->size = sizeof *kept;
    kept->cursor = 1;
    kept->entry = NULL;
    kept->memory[RK_WHITE] = kept->memory[RK_BLACK] = NULL;
    const char **texts[TEXT_COUNT] = {
        &kept->id,
        &kept->profile,
        &kept->variant,
        &kept->players[0].level,
        &kept->players[0].personality,
        &kept->players[1].level,
        &kept->players[1].personality,
        &kept->start_fen,
        &kept->record,
        &kept->reason,
        &kept->tags,
    };
    for (size_t i = 0; i < TEXT_COUNT; i++) {
        snprintf(self->texts[i], TEXT_SIZE, "%s", *texts[i]);
        *texts[i] = self->texts[i];
    }
}

static bool holds(const rk_connection *self, const char *id)
{
    return self->game.revision > 0 && strcmp(self->game.id, id) == 0;
}

static rk_connection *open_shelf(const rk_store *store, const char *path, rk_problem *problem)
{
    static const rk_stored_game first = {
        .size = sizeof first,
        .id = "shelved",
        .revision = 7,
        .profile = "default",
        .variant = "chess",
        .players = {{"", ""}, {"", ""}},
        .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        .tags = "",
        .record = "d2d4 d7d5\n",
        .ply = 2,
        .reason = "",
        .created = 86400,
        .updated = 172800,
    };
    rk_connection *self = calloc(1, sizeof *self);
    if (self)
        keep(self, &first);
    return self;
}

static void close_shelf(rk_connection *self)
{
    free(self);
}

static bool save(rk_connection *self, const rk_stored_game *game, int64_t seen, rk_problem *problem)
{
    if (seen != (holds(self, game->id) ? self->game.revision : 0))
        return refuse(problem, "stale_revision");
    if (seen == 0) {
        keep(self, game);
    } else {
        char *record = (char *)self->game.record;
        strncat(record, game->record, TEXT_SIZE - 1 - strlen(record));
        self->game.revision = game->revision;
        self->game.ply = game->ply;
    }
    fprintf(stderr, "shelf: %s, ply %u: %s\n", game->variant, game->ply, self->game.record);
    return true;
}

static bool restore(rk_connection *self, const rk_stored_game *const *games, const int64_t *seen,
                    uint32_t count, uint32_t *taken, rk_problem *problem)
{
    for (*taken = 0; *taken < count; ++*taken)
        save(self, games[*taken], 0, problem);
    return true;
}

static bool touch(rk_connection *self, const char *id, rk_problem *problem)
{
    return holds(self, id) || refuse(problem, "not_found");
}

static bool load(rk_connection *self, const char *id, rk_game_visitor *visit, void *context,
                 rk_problem *problem)
{
    if (holds(self, id))
        visit(context, &self->game);
    return touch(self, id, problem);
}

static bool revision(rk_connection *self, const char *id, int64_t *number, rk_problem *problem)
{
    *number = self->game.revision;
    return touch(self, id, problem);
}

static bool remove_game(rk_connection *self, const char *id, rk_problem *problem)
{
    if (!touch(self, id, problem))
        return false;
    self->game.revision = 0;
    return true;
}

static bool list(rk_connection *self, const rk_games_query *query, rk_game_visitor *visit,
                 void *context, rk_problem *problem)
{
    if (self->game.revision > 0 && query->after == 0)
        visit(context, &self->game);
    return true;
}

static bool record(rk_connection *self, const char *profile, rk_record_visitor *visit,
                   void *context, rk_problem *problem)
{
    const rk_record_row row = {sizeof row, "chess", {{"", ""}, {"easy", "balanced"}}, 3, 2, 1};
    visit(context, &row);
    return true;
}

static bool get_value(rk_connection *self, const char *profile, const char *name,
                      rk_value_visitor *visit, void *context, rk_problem *problem)
{
    if (strcmp(name, self->value_name) == 0 && *self->value)
        visit(context, self->value);
    return true;
}

static bool set_value(rk_connection *self, const char *profile, const char *name, const char *value,
                      rk_problem *problem)
{
    snprintf(self->value_name, TEXT_SIZE, "%s", name);
    snprintf(self->value, TEXT_SIZE, "%s", value ? value : "");
    return true;
}

static uint64_t edition(rk_connection *self)
{
    return 1;
}

static int watch(rk_connection *self)
{
    return -1;
}

static bool list_values(rk_connection *self, const char *profile, const char *prefix,
                        rk_named_value_visitor *visit, void *context, rk_problem *problem)
{
    if (strncmp(self->value_name, prefix, strlen(prefix)) == 0 && *self->value)
        visit(context, "default", self->value_name, self->value);
    return true;
}

static bool damaged(rk_connection *self, int64_t *lost_games)
{
    return false;
}

static bool settle(rk_connection *self, rk_problem *problem)
{
    return true;
}

static void defer_sync(rk_connection *self)
{
}

static bool hear(rk_connection *self)
{
    return false;
}

static void hold(rk_connection *self, const char *name, bool held)
{
}

static bool held_elsewhere(rk_connection *self, const char *name)
{
    return false;
}

static int64_t now(rk_connection *self)
{
    return 1;
}

static bool list_profiles(rk_connection *self, rk_profile_visitor *visit, void *context,
                          rk_problem *problem)
{
    visit(context, "default", 1);
    visit(context, "Bea", 41);
    return true;
}

static bool rename_profile(rk_connection *self, const char *from, const char *to,
                           rk_problem *problem)
{
    return refuse(problem, "store_unavailable");
}

static bool list_unindexed(rk_connection *self, const char *profile, const char *variant,
                           int64_t method, uint32_t limit, rk_game_visitor *visit, void *context,
                           rk_problem *problem)
{
    return true;
}

static bool index_games(rk_connection *self, const rk_stored_game *games, uint32_t count,
                        uint32_t *taken, rk_problem *problem)
{
    *taken = count;
    return true;
}

static bool count_moves(rk_connection *self, const char *profile, const rk_criteria *criteria,
                        rk_move_count *moves, uint32_t count, rk_problem *problem)
{
    return true;
}

static bool add_puzzles(rk_connection *self, const char *variant, const rk_stored_puzzle *puzzles,
                        uint32_t count, uint32_t *taken, rk_problem *problem)
{
    for (*taken = 0; *taken < count; ++*taken)
        fprintf(stderr, "shelf: puzzle %s, %d\n", puzzles[*taken].id, puzzles[*taken].rating);
    return true;
}

static bool list_puzzles(rk_connection *self, const rk_puzzles_query *query,
                         rk_puzzle_visitor *visit, void *context, rk_problem *problem)
{
    return true;
}

static const rk_store store = {
    {sizeof store, RK_KIND_STORE, "shelf", "Shelf", NULL, NULL, NULL},
    open_shelf, close_shelf, save, restore, touch, load, revision, remove_game, list, record,
    get_value, set_value, list_values, damaged, settle, edition, watch, hear, hold, held_elsewhere,
    now, list_profiles, rename_profile, list_unindexed, index_games, count_moves, add_puzzles,
    list_puzzles, defer_sync, settle,
};

static const rk_component *const components[] = {&store.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
