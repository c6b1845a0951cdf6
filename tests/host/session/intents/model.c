#include "model.h"

#include "unit.h"
#include "witness.h"

#include "api/api.h"

#include <rookery/support/utf8.h>

static void remember(history *kept, int64_t revision, const game *played)
{
    game_free(&kept->played);
    kept->revision = revision;
    assert_true(game_copy(&kept->played, played));
}

static void forget(history *kept)
{
    game_free(&kept->played);
    *kept = (history){0};
}

static void expect_held(const rk_session *session, const history *wanted)
{
    const game *played = &session->game;
    assert_int_equal(session->revision, wanted->revision);
    assert_int_equal(played->ply, wanted->played.ply);
    for (uint32_t ply = 0; ply < played->ply; ply++)
        assert_int_equal(played->moves[ply], wanted->played.moves[ply]);
    assert_string_equal(signature_of(played->rules, &played->position).fen,
                        signature_of(played->rules, &wanted->played.position).fen);
}

void model_seat(seat *self, app *owner, rk_session *session, record *stored)
{
    *self = (seat){self->model, owner, session, stored, .ply = RK_LATEST_PLY};
    remember(&self->known, session->revision, &session->game);
    if (stored && stored->id[0]) {
        expect_held(session, &stored->latest);
    } else if (stored) {
        rk_copy(stored->id, sizeof stored->id, session->id);
        stored->in_memory = owner == self->model->hosts[MEMORY_HOST];
        remember(&stored->latest, session->revision, &session->game);
    }
}

void model_unseat(seat *self)
{
    forget(&self->known);
    *self = (seat){.model = self->model};
}

void model_forget(model *self, record *gone)
{
    for (seat *each = self->seats; each < self->seats + SEAT_COUNT; each++)
        if (each->stored == gone) {
            each->stored = NULL;
            each->frozen = each->session->flags & RK_SESSION_REMOTE;
        }
    forget(&gone->latest);
    gone->id[0] = '\0';
}

bool seat_is_behind(const seat *self)
{
    return self->stored && self->known.revision < self->stored->latest.revision;
}

static bool computer_is_to_move(const seat *self)
{
    return is_computer(&self->session->setup.players[game_turn(&self->known.played)]);
}

static void play_legally(game *played, rk_move move)
{
    rk_move legal[RK_MAX_MOVES];
    size_t left = played->rules->moves(played->rules, &played->position, legal);
    while (left > 0 && legal[left - 1] != move)
        left--;
    assert_int_not_equal(left, 0);
    assert_int_equal(game_outcome(played).result, RK_ONGOING);
    assert_true(game_play(played, move, NULL));
}

static void take_back(seat *self)
{
    game *played = &self->known.played;
    do {
        assert_int_not_equal(played->ply, 0);
        game_rewind(played, played->ply - 1);
    } while (computer_is_to_move(self));
}

static void commit(seat *self)
{
    assert_false(self->frozen);
    self->known.revision++;
    if (self->stored)
        remember(&self->stored->latest, self->known.revision, &self->known.played);
}

static void adopt(seat *self)
{
    remember(&self->known, self->stored->latest.revision, &self->stored->latest.played);
    self->model->adoptions++;
}

void model_expect_change(seat *self, rk_move move, bool done, const rk_problem *problem)
{
    const char *refusal = self->frozen ? "not_found" : seat_is_behind(self) ? "stale_revision" : "";
    assert_string_equal(done ? "" : problem->code, refusal);
    if (seat_is_behind(self)) {
        adopt(self);
    } else if (done) {
        if (move == RK_NO_MOVE)
            take_back(self);
        else
            play_legally(&self->known.played, move);
        commit(self);
    }
    expect_held(self->session, &self->known);
}

static void expect_computers_move(seat *self)
{
    const rk_session *session = self->session;
    game *played = &self->known.played;
    assert_true(computer_is_to_move(self));
    assert_int_equal(session->game.ply, played->ply + 1);
    assert_string_equal(rk_text_get(&session->remark),
                        signature_of(played->rules, &played->position).fen);
    play_legally(played, session->game.moves[played->ply]);
    commit(self);
    self->model->computer_moves++;
}

static void check_moves(seat *self, bool dispatched)
{
    if (self->session->revision != self->known.revision) {
        assert_int_not_equal(self->session->stamp, self->checked);
        if (seat_is_behind(self))
            adopt(self);
        else if (dispatched)
            expect_computers_move(self);
    }
    expect_held(self->session, &self->known);
}

/* The computer thinks when it is to move and never else, unless the coach holds it back. */
static void check_turn(const seat *self)
{
    const rk_session *session = self->session;
    bool due = computer_is_to_move(self) && game_outcome(&self->known.played).result == RK_ONGOING;
    bool busy = session->turn || session->turn_held;
    assert_false(session->turn && session->turn_held);
    if (!due || !self->frozen)
        assert_int_equal(busy, due);
}

static bool has_button(const rk_view_card *card, const char *name)
{
    for (uint32_t i = 0; i < card->button_count; i++)
        if (strcmp(card->buttons[i].name, name) == 0)
            return true;
    return false;
}

static void check_advice(seat *self)
{
    const rk_view *view = host_api.view(self->session, self->ply, NULL);
    const rk_view_card *card = &view->card;
    const game *played = &self->known.played;
    assert_true(view->judgement_count <= played->ply);
    if (self->session->turn_held && card->kind != RK_CARD_LESSON)
        assert_true(view->thinking || has_button(card, "play-on"));

    bool judged = view->ply > 0 && view->ply <= view->judgement_count;
    if (!card->busy && card->kind == RK_CARD_ADVICE) {
        assert_string_equal(card->text, signature_of(played->rules, &played->position).fen);
        self->model->signed_cards++;
    } else if (!card->busy && card->kind == RK_CARD_REVIEW && judged) {
        assert_contains(card->text, view->fen);
        self->model->signed_cards++;
    }
    host_api.free_view(view);
}

static void compare_stored(void *context, const rk_stored_game *stored)
{
    const history *wanted = context;
    const game *played = &wanted->played;
    rk_text moves = {0};
    position_write_line(&moves, played->rules, &played->start, played->moves, played->ply);
    assert_int_equal(stored->revision, wanted->revision);
    assert_string_equal(stored->moves, rk_text_get(&moves));
    assert_int_equal(stored->result, game_outcome(played).result);
    rk_text_free(&moves);
}

static void check_store(const model *self, record *wanted)
{
    const app *owner = self->hosts[wanted->in_memory ? MEMORY_HOST : 0];
    assert_true(
        owner->store->load(owner->connection, wanted->id, compare_stored, &wanted->latest, NULL));
}

void model_check(model *self, bool dispatched)
{
    for (seat *each = self->seats; each < self->seats + SEAT_COUNT; each++) {
        if (!each->session)
            continue;
        check_moves(each, dispatched);
        check_turn(each);
        if (each->checked != each->session->stamp)
            check_advice(each);
        each->checked = each->session->stamp;
    }
    for (record *each = self->records; each < self->records + RECORD_COUNT; each++)
        if (each->id[0])
            check_store(self, each);
}
