#include "model.h"

#include "host/fixture.h"
#include "witness.h"

#include "modes/advice.h"

rk_view_clock board_read_clock(const board *self)
{
    return clock_read(self->session, self->known->ply, self->known->turn);
}

void model_seat(board *self, rk_session *session)
{
    *self = (board){self->model, session->app, session, .ply = RK_LATEST_PLY};
    if (!session->game)
        return;
    const game_file *file = &session->game->file;
    self->known = snapshot_take(file, &self->model->memory);
    self->clock = board_read_clock(self);
    stored_game *stored = *file->id ? model_find_game(self->model, file->id) : NULL;
    if (stored)
        expect_held(file, stored->latest);
    if (!(session->flags & RK_SESSION_UNSTORED))
        self->stored = stored ? stored : model_add_game(self->model, session);
}

void model_unseat(board *self)
{
    *self = (board){.model = self->model};
}

bool is_computers(const board *self, rk_side side)
{
    return is_computer(&session_setup(self->session)->players[side]);
}

bool board_is_behind(const board *self)
{
    return self->stored && self->known->revision < self->stored->latest->revision;
}

bool board_is_out_of_time(const board *self)
{
    return self->clock.running && !is_computers(self, self->clock.side) &&
           self->clock.left[self->clock.side] == 0;
}

/* Between changes, a person's clock falls just as time passes, and no other does. */
static void follow_clock(board *self)
{
    rk_view_clock *clock = &self->clock;
    int64_t now = board_read_clock(self).read_at;
    if (clock->running && !is_computers(self, clock->side)) {
        int64_t left = clock->left[clock->side] - (now - clock->read_at);
        clock->left[clock->side] = left > 0 ? left : 0;
    }
    clock->read_at = now;
}

static void check_clock(const board *self)
{
    const snapshot *known = self->known;
    rk_view_clock shown = board_read_clock(self);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (side != known->turn || !is_computers(self, side))
            assert_int_equal(shown.left[side], self->clock.left[side]);
    if (!is_computers(self, known->turn))
        assert_int_equal(shown.running, shown.shown && known->now.clock_started && known->ply > 0 &&
                                            known->outcome.result == RK_ONGOING);
}

static change_kind kind_of_event(const board *self)
{
    const record *kept = session_record(self->session);
    if (kept->line.ply != self->known->ply)
        return COMPUTER_MOVES;
    rk_outcome outcome = record_outcome(kept);
    if (outcome.result == self->known->outcome.result && kept->now.offer == self->known->now.offer)
        return REVIEW_ENDS;
    return record_node(kept, kept->head)->ending.reason == END_TIMEOUT ? FLAG_FALLS
                                                                       : COMPUTER_ANSWERS;
}

static void check_record(board *self, bool dispatched)
{
    const game_file *file = &self->session->game->file;
    if (file->revision != self->known->revision) {
        assert_int_not_equal(self->session->stamp, self->checked);
        if (board_is_behind(self))
            model_adopt(self);
    }
    if (file->revision != self->known->revision && dispatched)
        model_expect_change(self, kind_of_event(self), RK_NO_MOVE);
    expect_held(file, self->known);
}

static bool is_held(const board *self)
{
    return advice_holds_play(mode_find(self->session, &play_kind));
}

/* The computer thinks when it has something to answer and never else, unless the coach holds it. */
static void check_turn(const board *self)
{
    const snapshot *known = self->known;
    bool offered = known->now.offer && is_computers(self, rk_other(known->now.offered_by));
    bool due = known->outcome.result == RK_ONGOING && (offered || is_computers(self, known->turn));
    bool thinking = self->session->turn.thinking;
    assert_false(thinking && is_held(self));
    if (!due || !self->frozen)
        assert_int_equal(thinking || (is_held(self) && is_computers(self, known->turn)), due);
}

static void check_card(board *self, const rk_view *view)
{
    const rk_view_card *shown = &view->card;
    const snapshot *known = self->known;
    assert_true(view->judgement_count <= known->ply);
    if (is_held(self))
        assert_true(view->thinking || card_has_button(view, "play-on"));

    bool judged = view->ply > 0 && view->ply <= view->judgement_count;
    bool by_computer = shown->kind == RK_CARD_ADVICE && strstr(shown->text, "Scores are for");
    if (by_computer || card_has_button(view, "why") || card_has_button(view, "played"))
        return;
    if (!shown->busy && shown->kind == RK_CARD_ADVICE) {
        assert_string_equal(shown->text,
                            advice_signature(signature_of(known->rules, &known->position).fen).fen);
        self->model->signed_cards++;
    } else if (!shown->busy && shown->kind == RK_CARD_REVIEW && judged) {
        assert_contains(shown->text, advice_signature(view->fen).fen);
        self->model->signed_cards++;
    }
}

/* The door is held to the menu, so the menu must be held to something else. */
static void check_menu(const board *self, const rk_view *view)
{
    const snapshot *known = self->known;
    bool latest = view->ply == known->ply;
    bool just_moved = known->ply > 0 && !is_computers(self, rk_other(known->turn));
    bool to_move = !is_computers(self, known->turn);
    bool goes_on = known->outcome.result == RK_ONGOING;
    assert_int_equal(view->result, known->outcome.result);
    assert_int_equal(view->can_move,
                     latest && goes_on && to_move && !view->thinking && !is_held(self));
    assert_int_equal(menu_action(view, "undo")->enabled,
                     latest && (just_moved || (to_move && known->ply > 1)));
    assert_int_equal(menu_action(view, "redo")->enabled, latest && known->ply < known->length);
    bool may_end = goes_on && known->ply > 0 && (just_moved || to_move);
    assert_int_equal(menu_action(view, "resign")->enabled, may_end);
    assert_int_equal(menu_action(view, "draw")->enabled,
                     may_end && (!known->now.offer || (just_moved && to_move)));
}

static void check_view(board *self)
{
    const rk_view *view = host_api.view(self->session, self->ply, NULL);
    if (view->analysing) {
        assert_int_equal(view->result, self->known->outcome.result);
        assert_true(view->judgement_count <= self->known->ply);
    } else if (view->card.kind != RK_CARD_LESSON) {
        check_card(self, view);
        check_menu(self, view);
    }
    host_api.free_view(view);
}

void model_check(model *self, bool dispatched)
{
    for (board *each = self->boards; each < self->boards + BOARD_COUNT; each++) {
        if (!each->known)
            continue;
        follow_clock(each);
        check_record(each, dispatched);
        check_clock(each);
        check_turn(each);
        if (each->checked != each->session->stamp)
            check_view(each);
        each->checked = each->session->stamp;
    }
    model_check_stores(self);
}
