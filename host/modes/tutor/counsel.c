#include "modes/tutor/counsel.h"

#include "modes/tutor/advice.h"
#include "modes/tutor/puzzle.h"
#include "modes/tutor/review.h"
#include "view/card.h"
#include "view/view.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct button_action {
    rk_card_kind card; /* RK_CARD_NONE for an offer */
    const char *name;
    bool (*act)(pressing *press);
} button_action;

static const button_action actions[] = {
    {RK_CARD_NONE, "hint", advice_hint},
    {RK_CARD_NONE, "threat", advice_threat},
    {RK_CARD_NONE, "review", review_open},
    {RK_CARD_ADVICE, "more", advice_hint},
    {RK_CARD_ADVICE, "close", advice_dismiss},
    {RK_CARD_ADVICE, "play-on", advice_dismiss},
    {RK_CARD_ADVICE, "take-back", advice_take_back},
    {RK_CARD_ADVICE, "translate", advice_translate},
    {RK_CARD_REVIEW, "cancel", review_dismiss},
    {RK_CARD_REVIEW, "close", review_dismiss},
    {RK_CARD_REVIEW, "next-mistake", review_go_to_mistake},
    {RK_CARD_REVIEW, "retry", puzzle_open},
    {RK_CARD_REVIEW, "translate", review_translate},
    {RK_CARD_LESSON, "hint", puzzle_hint},
    {RK_CARD_LESSON, "back", puzzle_dismiss},
};

static void add_offers(const counsel *self, rk_view *view, arena *memory, const rk_voice *voice)
{
    const rk_session *session = self->session;
    if (session->computers_rest || !can_consult(session->app, session->game.rules, NULL))
        return;
    rk_button offers[3];
    uint32_t count = 0;
    if (view->can_move) {
        offers[count++] = (rk_button){"hint", RK_TR(voice, "Hint"), RK_BUTTON_PLAIN};
        offers[count++] = (rk_button){"threat", RK_TR(voice, "Threats"), RK_BUTTON_PLAIN};
    }
    uint32_t reviewed = self->review ? self->review->to_judge : 0;
    if (reviewed < view->move_count && !session->turn_held)
        offers[count++] = (rk_button){"review", RK_TR(voice, "Review"),
                                      session_is_over(session) ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN};
    view_set_offers(view, memory, offers, count);
}

static void describe(rk_session *session, rk_view *view, arena *memory, const rk_voice *voice)
{
    const counsel *self = session->guidance;
    card_draft card = {view, memory, .voice = voice};
    if (self->puzzle) {
        puzzle_describe(self, &card);
    } else {
        add_offers(self, view, memory, voice);
        if (self->advice)
            advice_describe(self, &card);
        if (self->review)
            review_describe(self, &card);
    }
    card_finish(&card);
}

static bool has_button(const rk_button *buttons, uint32_t count, const char *name)
{
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(buttons[i].name, name) == 0)
            return true;
    return false;
}

static const button_action *find_action(const rk_view *view, const char *name)
{
    bool on_card = has_button(view->card.buttons, view->card.button_count, name);
    if (!on_card && !has_button(view->offers, view->offer_count, name))
        return NULL;
    rk_card_kind card = on_card ? view->card.kind : RK_CARD_NONE;
    for (const button_action *each = actions; each < actions + RK_COUNT(actions); each++)
        if (each->card == card && strcmp(each->name, name) == 0)
            return each;
    return NULL;
}

static bool press(rk_session *session, const char *button, uint32_t *ply, rk_problem *problem)
{
    bool coach_on = strcmp(button, "coach-on") == 0;
    if (coach_on || strcmp(button, "coach-off") == 0) {
        advice_switch_coach(session->guidance, coach_on, rk_voice_of(problem));
        return true;
    }

    /* The view decides what can be pressed, so the two never disagree. */
    const rk_view *view = view_of_session(session, *ply, rk_voice_of(problem));
    if (!view)
        return rk_out_of_memory(problem);
    const button_action *action = find_action(view, button);
    view_free(view);
    if (!action)
        return fail_as_no_button(button, problem);
    pressing pressed = {session->guidance, *ply, problem};
    if (!action->act(&pressed))
        return false;
    *ply = pressed.ply;
    session_changed(session);
    return true;
}

static void close_all(counsel *self)
{
    advice_close(self);
    review_close(self);
}

/* The computer may answer while the moves before are reviewed. */
static void moved(rk_session *session, moves_change change)
{
    counsel *self = session->guidance;
    if (change == CHANGE_COMPUTER_MOVED)
        advice_close(self);
    else
        close_all(self);
    if (change == CHANGE_PERSON_MOVED)
        advice_coach(self);
}

static void release(rk_session *session)
{
    close_all(session->guidance);
    free(session->guidance);
}

static const session_guide guide = {
    .describe = describe,
    .press = press,
    .play = puzzle_play,
    .moved = moved,
    .release = release,
};

bool counsel_attach(rk_session *session)
{
    counsel *self = calloc(1, sizeof *self);
    if (!self)
        return false;
    self->session = session;
    session_set_guide(session, &guide, self);
    return true;
}

counsel *counsel_of(const rk_session *session)
{
    return session->guide == &guide ? session->guidance : NULL;
}

void counsel_report_step(void *context, consultation *asked)
{
    (void)asked;
    rk_session *session = ((counsel *)context)->session;
    session_changed(session);
    session_notify(session);
}
