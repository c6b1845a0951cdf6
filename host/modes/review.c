#include "modes/review.h"

#include "modes/advice.h"
#include "modes/puzzle.h"
#include "modes/verdicts.h"

#include <rookery/support/words.h>

typedef struct review_mode {
    mode base;
    tutor_job *review;
} review_mode;

static bool translate(acting *act)
{
    return review_open(act->session, act->problem);
}

static bool dismiss(acting *act)
{
    mode_leave(act->mode);
    act->call->ply = RK_LATEST_PLY;
    return true;
}

static bool retry(acting *act)
{
    uint32_t ply = act->call->ply;
    act->call->ply = RK_LATEST_PLY;
    return puzzle_open(act->session, ((review_mode *)act->mode)->review, ply, act->problem);
}

/* The next mistake or blunder after `ply`, or else the first, or else 0. Someone who played the
 * computer is led only to their own. */
static uint32_t find_mistake(const review_mode *self, uint32_t ply)
{
    const rk_stored_player *players = session_setup(self->base.session)->players;
    uint32_t first = 0;
    for (reviewed_move move = {0}; review_next(self->review, &move);) {
        bool opponents = count_computers(players) == 1 && is_computer(&players[move.side]);
        if (move.judgement->verdict < RK_MISTAKE || opponents)
            continue;
        if (move.ply > ply)
            return move.ply;
        first = first ? first : move.ply;
    }
    return first;
}

static bool go_to_mistake(acting *act)
{
    act->call->ply = find_mistake((review_mode *)act->mode, act->call->ply);
    return true;
}

static void add_judgements(const tutor_job *review, card *draft)
{
    rk_view_judgement *all = arena_array(draft->memory, review->judged, sizeof *all);
    for (reviewed_move move = {0}; all && review_next(review, &move);) {
        rk_verdict verdict = move.judgement->verdict;
        all[move.ply - 1] =
            (rk_view_judgement){verdict, verdict_sign(verdict),
                                verdict_title(verdict, draft->voice), whites_chances(&move)};
    }
    draft->view->judgements = all;
    draft->view->judgement_count = review->judged;
}

static void describe_progress(const tutor_job *review, card *draft)
{
    RK_SAY(&draft->title, draft->voice, "Review");
    RK_SAY(&draft->text, draft->voice, "Going through the game…");
    draft->shown.busy = true;
    draft->shown.done = review->judged;
    draft->shown.total = review->to_judge;
    card_add_button(draft, "cancel", RK_N("Cancel"), RK_BUTTON_PLAIN, dismiss);
}

static void describe_summary(const tutor_job *review, card *draft)
{
    RK_SAY(&draft->title, draft->voice, "Review");
    say_summary(&draft->text, review, RK_WHITE, draft->voice);
    rk_text_add(&draft->text, " ");
    say_summary(&draft->text, review, RK_BLACK, draft->voice);
}

/* Returns whether there is a better move to look for. */
static bool describe_move(const tutor_job *review, card *draft)
{
    reviewed_move move = review_move_at(review, draft->view->ply);
    const rk_judgement *judgement = move.judgement;
    say_reviewed_move(&draft->title, &move);
    rk_text_printf(&draft->title, " · %s", verdict_title(judgement->verdict, draft->voice));
    draft->shown.tone = is_fault(judgement->verdict) ? RK_TONE_BAD : RK_TONE_GOOD;
    say_why(&draft->text, &move, review->voice);
    card_point(draft, &judgement->fault);
    if (move.better[0])
        card_draw_move(draft, review->game.rules, &move.before, judgement->better, RK_TONE_GOOD);
    return move.better[0] != '\0';
}

static void describe_findings(const review_mode *self, card *draft)
{
    uint32_t ply = draft->view->ply;
    bool can_retry = false;
    if (ply == 0 || ply > self->review->judged)
        describe_summary(self->review, draft);
    else
        can_retry = describe_move(self->review, draft);

    uint32_t mistake = find_mistake(self, ply);
    if (mistake != 0 && mistake != ply)
        card_add_button(draft, "next-mistake",
                        ply > 0 && mistake > ply ? RK_N("Next mistake") : RK_N("First mistake"),
                        RK_BUTTON_MAIN, go_to_mistake);
    if (can_retry)
        card_add_button(draft, "retry", RK_N("Try again"), RK_BUTTON_PLAIN, retry);
    card_offer_translation(draft, self->review, translate);
    card_add_button(draft, "close", RK_N("Close"), RK_BUTTON_PLAIN, dismiss);
}

static void describe(mode *base, card *draft)
{
    const review_mode *self = (review_mode *)base;
    add_judgements(self->review, draft);
    if (draft->shown.kind != RK_CARD_NONE)
        return;
    draft->shown.kind = RK_CARD_REVIEW;
    if (!self->review->done)
        describe_progress(self->review, draft);
    else if (card_check_answer(draft, self->review, dismiss))
        describe_findings(self, draft);
}

/* The computer may answer while the moves before are reviewed. */
static void changed(mode *base, mode_change change)
{
    if (change == CHANGE_PERSON_MOVED || change == CHANGE_REWOUND)
        mode_leave(base);
}

static void release(mode *base)
{
    tutor_job_release(((review_mode *)base)->review);
}

static const mode_kind review_kind = {.describe = describe, .changed = changed, .release = release};

bool review_open(rk_session *session, rk_problem *problem)
{
    mode_leave(mode_find(session, &review_kind));
    review_mode *self = mode_enter(session, &review_kind, sizeof *self, problem);
    if (!self)
        return false;
    self->review = tutor_job_start(session->app, &session_record(session)->line, TOPIC_REVIEW,
                                   report_step, self, problem);
    if (self->review)
        return true;
    mode_leave(&self->base);
    return false;
}

const tutor_job *review_of(const rk_session *session)
{
    const review_mode *self = mode_find(session, &review_kind);
    return self ? self->review : NULL;
}

uint32_t moves_in_review(const rk_session *session)
{
    const tutor_job *review = review_of(session);
    return review ? review->to_judge : 0;
}
