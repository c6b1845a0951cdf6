#include "modes/puzzles/retry.h"

#include "modes/general.h"
#include "modes/puzzles/solving.h"
#include "modes/review.h"
#include "modes/verdicts.h"

typedef struct retry_mode {
    solving attempt;
    reviewed_move mistake;
} retry_mode;

static bool dismiss(acting *act)
{
    act->call->ply = ((retry_mode *)act->mode)->mistake.ply;
    mode_leave(act->mode);
    return true;
}

static bool go_on(acting *act)
{
    dismiss(act);
    act->call->ply = review_find_mistake(act->session, act->call->ply);
    return true;
}

static void on_change(solving *attempt)
{
    if (solving_is_over(attempt) || attempt->help == HELP_MOVE)
        review_reveal(attempt->base.session, ((retry_mode *)attempt)->mistake.ply);
}

static void describe(mode *base, card *draft)
{
    const retry_mode *self = (retry_mode *)base;
    RK_SAY(&draft->title, draft->voice, "Try again");
    RK_SAY(&draft->text, draft->voice, "{1} played {2} here. Find a better move.",
           rk_side_title(base->board->rules, self->mistake.side, draft->voice),
           self->mistake.written);
    solving_describe(&self->attempt, draft);
    bool over = solving_is_over(&self->attempt);
    bool goes_on =
        over && review_find_mistake(base->session, self->mistake.ply) > self->mistake.ply;
    if (goes_on)
        card_add_button(draft, "next-mistake", RK_N("Next mistake"), RK_BUTTON_MAIN, go_on);
    card_add_button(draft, "back", RK_N("Back to the review"),
                    over && !goes_on ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN, dismiss);
}

static const mode_kind retry_kind = {
    (const action *const[]){COMMON_ACTIONS, solving_actions, idle_actions, NULL}, describe,
    .release = solving_release};

bool retry_open(rk_session *session, const tutor_job *review, uint32_t ply, rk_problem *problem)
{
    game board;
    retry_mode *self = game_copy(&board, &review->game) || rk_out_of_memory(problem)
                           ? mode_enter(session, &retry_kind, sizeof *self, problem)
                           : NULL;
    if (!self) {
        game_free(&board);
        return false;
    }
    game_rewind(&board, ply - 1);
    self->mistake = review_move_at(review, ply);
    self->attempt.on_change = on_change;
    solving_begin(&self->attempt, &board, &self->mistake.judgement->better, 1, self->mistake.move);
    return true;
}
