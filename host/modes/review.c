#include "modes/review.h"

#include "modes/advice.h"
#include "modes/finding.h"
#include "modes/puzzles/harvest.h"
#include "modes/puzzles/retry.h"
#include "modes/verdicts.h"
#include "saving/library/me.h"

#include <rookery/support/words.h>

#include <stdlib.h>

typedef struct review_mode {
    mode base;
    tutor_job *review;
    bool own[2];     /* by side: whether its mistakes are the user's */
    bool *revealed;  /* by ply: the user has found the better move, or asked for it */
    uint32_t answer; /* the ply of the fault whose answer the position before it shows, or 0 */
} review_mode;

static const mode_kind review_kind;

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
    review_mode *self = (review_mode *)act->mode;
    uint32_t ply = act->call->ply;
    self->answer = 0;
    act->call->ply = RK_LATEST_PLY;
    return retry_open(act->session, self->review, ply, act->problem);
}

static bool show_answer(acting *act)
{
    review_mode *self = (review_mode *)act->mode;
    self->answer = act->call->ply--;
    self->revealed[self->answer] = true;
    return true;
}

static bool leave_answer(acting *act)
{
    ((review_mode *)act->mode)->answer = 0;
    act->call->ply++;
    return true;
}

static bool shows_answer(const review_mode *self, uint32_t ply)
{
    return self->answer == ply + 1;
}

static bool is_own_mistake(const review_mode *self, const reviewed_move *move)
{
    return self->own[move->side] && move->judgement->verdict >= RK_MISTAKE;
}

uint32_t review_find_mistake(const rk_session *session, uint32_t ply)
{
    const review_mode *self = mode_find(session, &review_kind);
    uint32_t first = 0;
    for (reviewed_move move = {0}; review_next(self->review, &move);) {
        if (!is_own_mistake(self, &move))
            continue;
        if (move.ply > ply)
            return move.ply;
        first = first ? first : move.ply;
    }
    return first;
}

static bool go_to_mistake(acting *act)
{
    review_mode *self = (review_mode *)act->mode;
    uint32_t ply = act->call->ply;
    act->call->ply = review_find_mistake(act->session, ply + shows_answer(self, ply));
    self->answer = 0;
    return true;
}

void review_add_judgements(const tutor_job *review, card *draft)
{
    rk_view_judgement *all = arena_array(draft->memory, review->judged, sizeof *all);
    for (reviewed_move move = {0}; all && review_next(review, &move);) {
        rk_verdict verdict = move.judgement->verdict;
        all[move.ply - 1] = (rk_view_judgement){
            verdict, verdict_sign(verdict), verdict_title(verdict, draft->voice),
            whites_chances(&move), accuracy_of(move.judgement->cost)};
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

/* Returns whether the better move is kept back, to be looked for first. */
static bool describe_move(const review_mode *self, card *draft)
{
    reviewed_move move = review_move_at(self->review, draft->view->ply);
    const rk_judgement *judgement = move.judgement;
    say_reviewed_move(&draft->title, &move);
    rk_text_printf(&draft->title, " · %s", verdict_title(judgement->verdict, draft->voice));
    draft->shown.tone = is_fault(judgement->verdict) ? RK_TONE_BAD : RK_TONE_GOOD;
    card_point(draft, &judgement->fault);
    bool secret = move.better[0] && is_own_mistake(self, &move) && !self->revealed[move.ply];
    if (secret)
        rk_text_add_harmless(&draft->text, judgement->fault.text);
    else
        say_why(&draft->text, &move, self->review->voice);
    if (move.better[0]) {
        card_add_button(draft, "retry", RK_N("Try again"),
                        secret ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN, retry);
        card_add_button(draft, "answer", RK_N("Better move"), RK_BUTTON_PLAIN, show_answer);
    }
    return secret;
}

static void describe_answer(const review_mode *self, card *draft)
{
    const rk_rules *rules = self->review->game.rules;
    reviewed_move move = review_move_at(self->review, self->answer);
    rk_text played = {0};
    say_reviewed_move(&played, &move);
    RK_SAY(&draft->title, draft->voice, "{1} instead of {2}", move.better, rk_text_get(&played));
    rk_text_free(&played);
    draft->shown.tone = RK_TONE_GOOD;
    rk_text_add_harmless(&draft->text, move.judgement->remedy.text);
    card_point(draft, &move.judgement->remedy);
    card_draw_move(draft, rules, &move.before, move.judgement->better, RK_TONE_GOOD);
    card_draw_move(draft, rules, &move.before, move.move, RK_TONE_BAD);
    card_add_button(draft, "played", RK_N("Move played"), RK_BUTTON_PLAIN, leave_answer);
}

static void describe_findings(const review_mode *self, card *draft)
{
    uint32_t ply = draft->view->ply;
    bool secret = false;
    if (shows_answer(self, ply)) {
        describe_answer(self, draft);
        ply++;
    } else if (ply == 0 || ply > self->review->judged) {
        describe_summary(self->review, draft);
    } else {
        secret = describe_move(self, draft);
    }

    uint32_t mistake = review_find_mistake(self->base.session, ply);
    if (mistake != 0 && mistake != ply)
        card_add_button(draft, "next-mistake",
                        ply > 0 && mistake > ply ? RK_N("Next mistake") : RK_N("First mistake"),
                        secret ? RK_BUTTON_PLAIN : RK_BUTTON_MAIN, go_to_mistake);
    card_offer_translation(draft, self->review, translate);
    card_add_button(draft, "close", RK_N("Close"), RK_BUTTON_PLAIN, dismiss);
}

static void describe(mode *base, card *draft)
{
    const review_mode *self = (review_mode *)base;
    review_add_judgements(self->review, draft);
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
    free(((review_mode *)base)->revealed);
}

static const mode_kind review_kind = {.describe = describe, .changed = changed, .release = release};

/* Saving leaves the mode if the game turns out to have been changed elsewhere. */
static void on_step(void *context, tutor_job *review)
{
    rk_session *session = ((mode *)context)->session;
    if (review->done)
        findings_keep(session->game, review);
    session_changed(session);
    session_notify(session);
}

/* Where neither side is known to be the user's, both are. */
static void find_own_sides(review_mode *self)
{
    const rk_session *session = self->base.session;
    bool seated = session_is_seated(session);
    bool white = seated ? seating_plays(session, RK_WHITE)
                        : me_plays(session->app, &session->game->file, RK_WHITE);
    bool black = seated ? seating_plays(session, RK_BLACK)
                        : me_plays(session->app, &session->game->file, RK_BLACK);
    self->own[RK_WHITE] = white || !black;
    self->own[RK_BLACK] = black || !white;
}

bool review_open(rk_session *session, rk_problem *problem)
{
    const record *kept = session_record(session);
    mode_leave(mode_find(session, &review_kind));
    review_mode *self = mode_enter(session, &review_kind, sizeof *self, problem);
    if (!self)
        return false;
    find_own_sides(self);
    self->revealed = calloc((size_t)kept->line.ply + 1, sizeof *self->revealed);
    if (self->revealed || rk_out_of_memory(problem))
        self->review = review_and_harvest(session, on_step, self, problem);
    if (self->review)
        return true;
    mode_leave(&self->base);
    return false;
}

void review_reveal(rk_session *session, uint32_t ply)
{
    ((review_mode *)mode_find(session, &review_kind))->revealed[ply] = true;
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
