#include "modes/tutor/advice.h"

#include "session/turn.h"

#include <rookery/support/words.h>

enum { HINT_STEPS = 3 };

void advice_close(counsel *self)
{
    consultation_release(self->advice);
    self->advice = NULL;
    self->hint_step = 0;
    self->session->turn_held = false;
}

static void let_play_go_on(counsel *self)
{
    advice_close(self);
    turn_begin(self->session);
    session_changed(self->session);
}

static bool is_about(const counsel *self, topic about)
{
    return self->advice && self->advice->topic == about;
}

static void on_answer(void *context, consultation *asked)
{
    if (asked->topic == TOPIC_LAST_MOVE && asked->judgements[0].verdict != RK_BLUNDER)
        let_play_go_on(context);
    counsel_report_step(context, NULL);
}

static bool ask(counsel *self, topic about, rk_problem *problem)
{
    rk_session *session = self->session;
    consultation *asked =
        consultation_start(session->app, &session->game, about, on_answer, self, problem);
    if (!asked)
        return false;
    consultation_release(self->advice);
    self->advice = asked;
    return true;
}

bool advice_hint(pressing *press)
{
    counsel *self = press->counsel;
    if (!is_about(self, TOPIC_HINT)) {
        self->hint_step = 0;
        return ask(self, TOPIC_HINT, press->problem);
    }
    if (self->advice->done && self->hint_step + 1 < HINT_STEPS)
        self->hint_step++;
    return true;
}

bool advice_threat(pressing *press)
{
    return ask(press->counsel, TOPIC_THREAT, press->problem);
}

bool advice_translate(pressing *press)
{
    return ask(press->counsel, press->counsel->advice->topic, press->problem);
}

bool advice_take_back(pressing *press)
{
    press->ply = RK_LATEST_PLY;
    return session_undo(press->counsel->session, press->problem);
}

bool advice_dismiss(pressing *press)
{
    press->ply = RK_LATEST_PLY;
    let_play_go_on(press->counsel);
    return true;
}

void advice_switch_coach(counsel *self, bool on, const rk_voice *voice)
{
    self->coach = on ? COACH_ON : COACH_OFF;
    self->coach_voice = voice;
    if (!on && is_about(self, TOPIC_LAST_MOVE))
        let_play_go_on(self);
}

/* The setting is for people: a program that did not ask for the coach would wait for ever. */
static bool is_coached(const counsel *self)
{
    const rk_session *session = self->session;
    if (self->coach != COACH_AS_SET)
        return self->coach == COACH_ON;
    bool for_a_program =
        session->flags & RK_SESSION_REMOTE || session->computers_rest || session->app->host.json;
    return !for_a_program && settings_boolean(&session->app->settings, SETTING_COACH);
}

void advice_coach(counsel *self)
{
    rk_session *session = self->session;
    rk_problem unsaid = {.voice = self->coach_voice ? self->coach_voice : app_voice(session->app)};
    if (is_coached(self) && ask(self, TOPIC_LAST_MOVE, &unsaid))
        session->turn_held = session_awaits_computer(session);
}

static void describe_hint(const counsel *self, card_draft *card)
{
    const game *played = &self->advice->game;
    const rk_hint *hint = &self->advice->hint;
    const rk_advice *steps[HINT_STEPS] = {&hint->idea, &hint->piece, &hint->why};
    rk_text_add(&card->text, steps[self->hint_step]->text);
    card_point(card, steps[self->hint_step]);
    if (self->hint_step + 1 == HINT_STEPS)
        card_draw_move(card, played->rules, &played->position, hint->move, RK_TONE_GOOD);
    else
        card_add_button(card, "more",
                        self->hint_step == 0 ? RK_N("Which piece?") : RK_N("Show the move"),
                        RK_BUTTON_MAIN);
}

static void describe_answer(const counsel *self, card_draft *card)
{
    const consultation *asked = self->advice;
    bool is_hint = asked->topic == TOPIC_HINT;
    card->card.kind = RK_CARD_ADVICE;
    card->card.busy = !asked->done;
    rk_text_add(&card->title, RK_TR(card->voice, is_hint ? RK_N("Hint") : RK_N("Threats")));
    if (!asked->done) {
        RK_SAY(&card->text, card->voice, "Looking at the position…");
    } else if (!card_check_answer(card, asked)) {
        return;
    } else if (is_hint) {
        describe_hint(self, card);
    } else {
        rk_text_add(&card->text, asked->threat.text);
        card_point(card, &asked->threat);
    }
    card_offer_translation(card, asked);
    card_add_button(card, "close", RK_N("Close"), RK_BUTTON_PLAIN);
}

/* It shows in every position, because the game waits for it. */
static void describe_warning(const counsel *self, card_draft *card)
{
    rk_view *view = card->view;
    const rk_advice *fault = &self->advice->judgements[0].fault;
    card->card.kind = RK_CARD_ADVICE;
    card->card.tone = RK_TONE_BAD;
    RK_SAY(&card->title, card->voice, "Careful: {1} is a blunder",
           view->moves[view->move_count - 1].san);
    rk_text_add(&card->text, fault->text);
    card_add_button(card, "take-back", RK_N("Take it back"), RK_BUTTON_MAIN);
    card_add_button(card, "play-on", RK_N("Play on"), RK_BUTTON_PLAIN);
    card_offer_translation(card, self->advice);
    if (view->ply < view->move_count)
        return;
    card_point(card, fault);
    if (self->session->turn_held)
        view->status = RK_TR(card->voice, "The computer waits for you to decide.");
}

void advice_describe(const counsel *self, card_draft *card)
{
    if (!is_about(self, TOPIC_LAST_MOVE)) {
        if (card->view->ply == card->view->move_count)
            describe_answer(self, card);
    } else if (self->advice->done) {
        describe_warning(self, card);
    } else {
        /* A good move is not interrupted by a card: the computer only seems to think longer. */
        card->view->thinking = self->session->turn_held;
    }
}
