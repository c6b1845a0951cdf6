/* What each kind of change does to a game, and that it does nothing more. */
#include "model.h"

#include "host/record/trees.h"
#include "unit.h"
#include "witness.h"

#include "base/can_win.h"

typedef struct change {
    const board *at;
    const snapshot *before, *after;
    rk_move move;
} change;

static void expect_same_moves(const change *made, uint32_t count)
{
    assert_true(count <= made->before->length && count <= made->after->length);
    assert_memory_equal(made->after->moves, made->before->moves, count * sizeof(rk_move));
}

static void expect_head(const change *made, uint32_t ply)
{
    assert_string_equal(made->after->tree, made->before->tree);
    assert_int_equal(made->after->ply, ply);
}

static void expect_move(const change *made)
{
    const snapshot *before = made->before, *after = made->after;
    rk_move legal[RK_MAX_MOVES];
    size_t left = before->rules->moves(before->rules, &before->position, legal);
    assert_int_equal(after->ply, before->ply + 1);
    while (left > 0 && legal[left - 1] != after->moves[before->ply])
        left--;
    assert_int_not_equal(left, 0);
    expect_same_moves(made, before->ply);
    assert_int_equal(before->outcome.result, RK_ONGOING);
    assert_int_equal(after->outcome.result, after->by_rules);
    assert_int_equal(after->now.offer, before->now.offer &&
                                           before->now.offered_by == before->turn &&
                                           after->by_rules == RK_ONGOING);
}

static void expect_persons_move(const change *made)
{
    rk_side mover = made->before->turn;
    assert_false(is_computers(made->at, mover));
    expect_move(made);
    assert_int_equal(made->after->moves[made->before->ply], made->move);
    const rk_view_clock *before = &made->at->clock;
    rk_view_clock after = clock_read(made->at->session, made->after->ply, made->after->turn);
    assert_int_equal(after.shown, before->shown);
    assert_int_equal(after.left[mover],
                     before->left[mover] + session_record(made->at->session)->control.increment);
    assert_int_equal(after.left[rk_other(mover)], before->left[rk_other(mover)]);
}

/* A computer whose time is short, or has jumped, moves without its script and so says nothing. */
static void expect_computers_move(const change *made)
{
    const rk_session *session = made->at->session;
    const snapshot *before = made->before;
    assert_true(is_computers(made->at, before->turn));
    expect_move(made);
    if (session->turn.remark.length > 0 || !(made->at->clock.shown || session->turn.failure_told))
        assert_string_equal(rk_text_get(&session->turn.remark),
                            signature_of(before->rules, &before->position).fen);
}

static void expect_undo(const change *made)
{
    bool after_computer = is_computers(made->at, rk_other(made->before->turn));
    expect_head(made, made->before->ply - (after_computer ? 2 : 1));
    assert_int_equal(made->after->outcome.result, RK_ONGOING);
    assert_false(made->after->now.offer);
}

static void expect_redo(const change *made)
{
    const snapshot *before = made->before;
    uint32_t ply = before->ply + (is_computers(made->at, rk_other(before->turn)) ? 2 : 1);
    expect_head(made, ply < before->length ? ply : before->length);
}

static void expect_ending(const change *made, rk_result result, const char *reason)
{
    assert_int_equal(made->before->outcome.result, RK_ONGOING);
    assert_int_equal(made->after->ply, made->before->ply);
    assert_int_equal(made->after->length, made->after->ply);
    expect_same_moves(made, made->before->ply);
    assert_int_equal(made->after->outcome.result, result);
    assert_string_equal(made->after->outcome.reason, reason);
    assert_false(made->after->now.offer);
}

static rk_result loss_for(rk_side side)
{
    return side == RK_WHITE ? RK_BLACK_WINS : RK_WHITE_WINS;
}

static rk_side acting_side(const change *made)
{
    rk_side turn = made->before->turn;
    return is_computers(made->at, turn) ? rk_other(turn) : turn;
}

static void expect_resignation(const change *made)
{
    expect_ending(made, loss_for(acting_side(made)), "resignation");
}

static void expect_draw(const change *made)
{
    if (made->before->now.offer) {
        expect_ending(made, RK_DRAW, "agreement");
        return;
    }
    expect_head(made, made->before->ply);
    assert_true(made->after->now.offer);
    assert_int_equal(made->after->now.offered_by, acting_side(made));
}

static void expect_decline(const change *made)
{
    expect_head(made, made->before->ply);
    assert_true(made->before->now.offer && !made->after->now.offer);
}

static void expect_answer(const change *made)
{
    const at_head *now = &made->before->now;
    assert_true(now->offer && is_computers(made->at, rk_other(now->offered_by)));
    (made->after->outcome.result == RK_ONGOING ? expect_decline : expect_draw)(made);
}

static void expect_flag(const change *made)
{
    const snapshot *before = made->before;
    assert_true(board_is_out_of_time(made->at));
    bool lost = position_can_win(before->rules, &before->position, rk_other(before->turn));
    expect_ending(made, lost ? loss_for(before->turn) : RK_DRAW, "timeout");
}

static void expect_findings(const change *made)
{
    expect_head(made, made->before->ply);
    assert_int_not_equal(made->after->findings, made->before->findings);
}

/* A review may end in the same round of events as another change comes. */
static void expect_revision(const snapshot *before, const snapshot *after, change_kind kind)
{
    bool also_review =
        kind >= COMPUTER_MOVES && kind < REVIEW_ENDS && after->findings != before->findings;
    assert_in_range(after->revision, before->revision + 1, before->revision + 1 + also_review);
}

static void expect_study(const change *made)
{
    const snapshot *before = made->before, *after = made->after;
    if (!before->fixed)
        return;
    assert_int_equal(after->ply, before->ply);
    assert_int_equal(after->outcome.result, before->outcome.result);
    expect_same_moves(made, before->ply);
    if (before->ply > 0 && before->length == before->ply)
        assert_int_equal(after->length, after->ply);
}

/* The store only appends, so it never shows whether the whole game could be written. */
static void expect_whole_copies(const board *self)
{
    const game_file *file = &self->session->game->file;
    game_file stored = {.revision = file->revision}, restored = stored;
    rk_problem problem = {0};
    if (!copy_by_store(&stored.record, &file->record, &problem) ||
        !copy_by_backup(&restored.record, self->owner, &file->record, &problem))
        fail_msg("%s", problem.detail);
    restored.record.now.offer = file->record.now.offer; /* no backup has offers */
    restored.record.now.offered_by = file->record.now.offered_by;
    expect_held(&stored, self->known);
    expect_held(&restored, self->known);
    game_file_free(&stored);
    game_file_free(&restored);
}

void model_expect_change(board *self, change_kind kind, rk_move move)
{
    static void (*const expectations[CHANGE_KINDS])(const change *made) = {
        [PERSON_MOVES] = expect_persons_move,
        [PERSON_UNDOES] = expect_undo,
        [PERSON_REDOES] = expect_redo,
        [PERSON_RESIGNS] = expect_resignation,
        [PERSON_DRAWS] = expect_draw,
        [PERSON_DECLINES] = expect_decline,
        [COMPUTER_MOVES] = expect_computers_move,
        [COMPUTER_ANSWERS] = expect_answer,
        [FLAG_FALLS] = expect_flag,
        [PERSON_STUDIES] = expect_study,
        [REVIEW_ENDS] = expect_findings,
    };
    const snapshot *after = snapshot_take(&self->session->game->file, &self->model->memory);
    assert_false(self->frozen || board_is_behind(self));
    expect_revision(self->known, after, kind);
    if (kind != PERSON_STUDIES)
        expect_nothing_lost(self->known, after);
    if (expectations[kind])
        expectations[kind](&(change){self, self->known, after, move});
    self->known = after;
    self->clock = board_read_clock(self);
    if (self->stored)
        self->stored->latest = after;
    expect_whole_copies(self);
    self->model->changes[kind]++;
}

void model_adopt(board *self)
{
    self->known = self->stored->latest;
    self->model->adoptions++;
    if (self->session->game->file.revision == self->known->revision) {
        self->clock = board_read_clock(self);
    } else { /* only a flag can follow at once */
        self->clock = (rk_view_clock){.running = true, .side = self->known->turn};
    }
}
