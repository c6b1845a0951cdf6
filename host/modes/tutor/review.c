#include "modes/tutor/review.h"

#include "modes/tutor/advice.h"
#include "modes/tutor/puzzle.h"
#include "modes/tutor/verdicts.h"

#include <rookery/support/words.h>

void review_close(counsel *self)
{
    puzzle_close(self);
    consultation_release(self->review);
    self->review = NULL;
}

bool review_translate(pressing *press)
{
    counsel *self = press->counsel;
    consultation *asked = consultation_start(self->session->app, &self->session->game, TOPIC_REVIEW,
                                             counsel_report_step, self, press->problem);
    if (!asked)
        return false;
    review_close(self);
    self->review = asked;
    return true;
}

bool review_open(pressing *press)
{
    if (!review_translate(press))
        return false;
    advice_close(press->counsel);
    press->ply = 0;
    return true;
}

bool review_dismiss(pressing *press)
{
    review_close(press->counsel);
    press->ply = RK_LATEST_PLY;
    return true;
}

/* The next mistake or blunder after `ply`, or else the first, or else 0. Someone who played the
 * computer is led only to their own. */
static uint32_t find_mistake(const counsel *self, uint32_t ply)
{
    const rk_stored_player *players = self->session->setup.players;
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

bool review_go_to_mistake(pressing *press)
{
    press->ply = find_mistake(press->counsel, press->ply);
    return true;
}

static void add_judgements(const consultation *review, card_draft *card)
{
    rk_view_judgement *all = arena_array(card->memory, review->judged, sizeof *all);
    for (reviewed_move move = {0}; all && review_next(review, &move);) {
        rk_verdict verdict = move.judgement->verdict;
        all[move.ply - 1] =
            (rk_view_judgement){verdict, verdict_sign(verdict), verdict_title(verdict, card->voice),
                                whites_chances(&move)};
    }
    card->view->judgements = all;
    card->view->judgement_count = review->judged;
}

static void describe_progress(const consultation *review, card_draft *card)
{
    RK_SAY(&card->title, card->voice, "Review");
    RK_SAY(&card->text, card->voice, "Going through the game…");
    card->card.busy = true;
    card->card.done = review->judged;
    card->card.total = review->to_judge;
    card_add_button(card, "cancel", RK_N("Cancel"), RK_BUTTON_PLAIN);
}

static void describe_summary(const consultation *review, card_draft *card)
{
    RK_SAY(&card->title, card->voice, "Review");
    say_summary(&card->text, review, RK_WHITE, card->voice);
    rk_text_add(&card->text, " ");
    say_summary(&card->text, review, RK_BLACK, card->voice);
}

/* Returns whether there is a better move to look for. */
static bool describe_move(const consultation *review, card_draft *card)
{
    reviewed_move move = review_move_at(review, card->view->ply);
    const rk_judgement *judgement = move.judgement;
    say_reviewed_move(&card->title, &move);
    rk_text_printf(&card->title, " · %s", verdict_title(judgement->verdict, card->voice));
    card->card.tone = is_fault(judgement->verdict) ? RK_TONE_BAD : RK_TONE_GOOD;
    say_why(&card->text, &move, review->voice);
    card_point(card, &judgement->fault);
    if (move.better[0])
        card_draw_move(card, review->game.rules, &move.before, judgement->better, RK_TONE_GOOD);
    return move.better[0] != '\0';
}

static void describe_findings(const counsel *self, card_draft *card)
{
    uint32_t ply = card->view->ply;
    bool can_retry = false;
    if (ply == 0 || ply > self->review->judged)
        describe_summary(self->review, card);
    else
        can_retry = describe_move(self->review, card);

    uint32_t mistake = find_mistake(self, ply);
    if (mistake != 0 && mistake != ply)
        card_add_button(card, "next-mistake",
                        ply > 0 && mistake > ply ? RK_N("Next mistake") : RK_N("First mistake"),
                        RK_BUTTON_MAIN);
    if (can_retry)
        card_add_button(card, "retry", RK_N("Try again"), RK_BUTTON_PLAIN);
    card_offer_translation(card, self->review);
    card_add_button(card, "close", RK_N("Close"), RK_BUTTON_PLAIN);
}

void review_describe(const counsel *self, card_draft *card)
{
    add_judgements(self->review, card);
    if (card->card.kind != RK_CARD_NONE)
        return;
    card->card.kind = RK_CARD_REVIEW;
    if (!self->review->done)
        describe_progress(self->review, card);
    else if (card_check_answer(card, self->review))
        describe_findings(self, card);
}
