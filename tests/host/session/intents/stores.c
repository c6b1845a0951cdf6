/* The stores hold just the model's games, and their lists and tallies agree with them. */
#include "model.h"

#include "unit.h"

#include <rookery/support/utf8.h>

stored_game *model_find_game(model *self, const char *id)
{
    for (stored_game *each = self->games; each < self->games + MOST_GAMES; each++)
        if (strcmp(each->id, id) == 0)
            return each;
    return NULL;
}

static const char *name_pairing(const char *variant, const rk_stored_player players[2],
                                arena *memory)
{
    rk_text name = {0};
    rk_text_printf(&name, "%s %s:%s %s:%s", variant, players[0].level, players[0].personality,
                   players[1].level, players[1].personality);
    return arena_take(memory, &name);
}

stored_game *model_add_game(model *self, const rk_session *session)
{
    const game_file *file = &session->game->file;
    const game_setup *setup = &file->setup;
    stored_game *added = model_find_game(self, "");
    assert_non_null(added);
    *added = (stored_game){
        .in_memory = session->app == self->hosts[MEMORY_HOST],
        .counts = setup->origin == RK_ORIGIN_PLAYED && count_computers(setup->players) < 2,
        .pairing = name_pairing(setup->rules->component.name, setup->players, &self->memory),
        .latest = snapshot_take(file, &self->memory),
    };
    rk_copy(added->id, sizeof added->id, file->id);
    return added;
}

void model_forget(model *self, stored_game *gone)
{
    for (board *each = self->boards; each < self->boards + BOARD_COUNT; each++)
        if (each->stored == gone) {
            each->stored = NULL;
            each->deleted = true;
            each->frozen = each->session->flags & RK_SESSION_REMOTE;
        }
    *gone = (stored_game){0};
    self->deletions++;
}

static game_file load(const model *self, const stored_game *wanted)
{
    game_file file = {0};
    rk_problem problem = {0};
    app *keeper = self->hosts[wanted->in_memory ? MEMORY_HOST : 0];
    if (!game_file_load(&file, keeper, wanted->id, &problem))
        fail_msg("%s", problem.detail);
    return file;
}

void model_follow_closing(model *self)
{
    for (stored_game *each = self->games; each < self->games + MOST_GAMES; each++) {
        if (!each->id[0])
            continue;
        game_file file = load(self, each);
        if (file.record.now.used > each->latest->now.used) {
            snapshot *closed = arena_array(&self->memory, 1, sizeof *closed);
            *closed = *each->latest;
            closed->revision++;
            closed->now.used = file.record.now.used;
            each->latest = closed;
        }
        game_file_free(&file);
    }
}

typedef struct audit {
    model *model;
    bool in_memory;
    int64_t games, ended; /* that the store has shown */
} audit;

static void check_game(void *context, const rk_stored_game *stored)
{
    audit *self = context;
    const stored_game *known = model_find_game(self->model, stored->id);
    assert_true(known && known->in_memory == self->in_memory);
    const snapshot *wanted = known->latest;
    game_file file = {0};
    rk_problem problem = {0};
    if (!game_file_read(&file, self->model->hosts[0], stored, &problem))
        fail_msg("%s", problem.detail);
    expect_held(&file, wanted);
    game_file_free(&file);
    assert_int_equal(stored->ply, wanted->ply);
    assert_int_equal(stored->result, wanted->outcome.result);
    assert_string_equal(stored->reason, stored->result == RK_ONGOING ? "" : wanted->outcome.reason);
    bool empty = !*wanted->tree && stored->origin != RK_ORIGIN_IMPORTED;
    if (!empty || wanted->fixed) /* a study stays listed once its moves are deleted */
        assert_int_equal(stored->blank, empty);
    self->games++;
}

static void check_tally(void *context, const rk_record_row *row)
{
    audit *self = context;
    arena memory = {0};
    const char *pairing = name_pairing(row->variant, row->players, &memory);
    uint64_t wanted[RK_DRAW + 1] = {0};
    for (const stored_game *each = self->model->games; each < self->model->games + MOST_GAMES;
         each++)
        if (each->counts && each->in_memory == self->in_memory &&
            strcmp(each->pairing, pairing) == 0)
            wanted[each->latest->outcome.result]++;
    arena_free(&memory);
    assert_int_equal(row->white_wins, wanted[RK_WHITE_WINS]);
    assert_int_equal(row->black_wins, wanted[RK_BLACK_WINS]);
    assert_int_equal(row->draws, wanted[RK_DRAW]);
    self->ended += (int64_t)(row->white_wins + row->black_wins + row->draws);
}

static void check_store(model *self, bool in_memory)
{
    const app *owner = self->hosts[in_memory ? MEMORY_HOST : 0];
    audit found = {self, .in_memory = in_memory};
    rk_games_query all = {sizeof all, settings_text(&owner->settings, SETTING_PROFILE),
                          .whole = true};
    assert_true(owner->store->list(owner->connection, &all, check_game, &found, NULL));
    assert_true(owner->store->record(owner->connection, all.profile, check_tally, &found, NULL));
    for (const stored_game *each = self->games; each < self->games + MOST_GAMES; each++)
        if (each->id[0] && each->in_memory == in_memory) {
            found.games--;
            found.ended -= each->counts && each->latest->outcome.result != RK_ONGOING;
        }
    assert_int_equal(found.games, 0);
    assert_int_equal(found.ended, 0);
}

void model_check_stores(model *self)
{
    check_store(self, false);
    check_store(self, true);
}
