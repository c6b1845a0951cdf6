#include "modes/lessons/lesson.h"

#include "modes/lessons/sitting.h"
#include "view/card.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

#define NEXT_LESSON "next-lesson"

static void show_card(const sitting *self, const rk_step *step, rk_view *view, arena *memory,
                      const rk_voice *voice)
{
    rk_button onward = {NEXT_LESSON, RK_TR(voice, "Next lesson"), RK_BUTTON_MAIN};
    rk_view_card card = {
        .kind = RK_CARD_LESSON,
        .lesson = rk_text_get(&self->id),
        .title = step->title,
        .text = step->text,
        .feedback = step->feedback,
        .tone = step->tone,
        .done = step->finished ? step->count : step->index,
        .total = step->count,
        .buttons = step->finished ? &onward : step->buttons,
        .button_count = step->finished ? self->sequel.length > 0 : step->button_count,
    };
    view_set_card(view, memory, &card);
}

static void show_warning(const sitting *self, rk_view *view, arena *memory, const rk_voice *voice)
{
    rk_text words = {0};
    sitting_warn(self, &words, voice);
    if (words.length > 0)
        view->warning = arena_text(memory, rk_text_get(&words));
    rk_text_free(&words);
}

static void describe(rk_session *session, rk_view *view, arena *memory, const rk_voice *voice)
{
    const sitting *self = session->guidance;
    const rk_step *step = self->teacher->show(self->lesson, voice);
    if (!step) {
        memory->failed = true;
        return;
    }
    show_card(self, step, view, memory, voice);
    view->bottom = step->bottom;
    view->thinking = self->reply != NULL;
    show_warning(self, view, memory, voice);
    if (step->task != RK_TASK_MOVE) {
        view->can_move = false;
        view->legal_count = 0;
    }
    if (view->ply < view->move_count)
        return;
    view->can_point = step->task == RK_TASK_SQUARE;
    view_mark(view, step->pointed, RK_MARK_POINTED);
    view_mark(view, step->goals, RK_MARK_GOAL);
    view_add_arrows(view, memory, step->arrows, step->arrow_count);
}

static bool press(rk_session *session, const char *button, uint32_t *ply, rk_problem *problem)
{
    sitting *self = session->guidance;
    const rk_step *step = self->teacher->show(self->lesson, rk_voice_of(problem));
    if (!step)
        return rk_out_of_memory(problem);
    *ply = RK_LATEST_PLY;
    if (step->finished && self->sequel.length > 0 && strcmp(button, NEXT_LESSON) == 0)
        return sitting_begin(self, rk_text_get(&self->sequel), problem);
    for (uint32_t i = 0; i < step->button_count && !step->finished; i++)
        if (strcmp(step->buttons[i].name, button) == 0)
            return self->teacher->press(self->lesson, button, problem) &&
                   sitting_follow(self, problem);
    return fail_as_no_button(button, problem);
}

static bool play(rk_session *session, const char *text, rk_problem *problem)
{
    sitting *self = session->guidance;
    if (self->reply)
        return RK_FAIL(problem, "not_your_turn", "It is the computer's turn.");
    return self->teacher->play(self->lesson, text, problem) && sitting_follow(self, problem);
}

static void release(rk_session *session)
{
    sitting_end(session->guidance);
    free(session->guidance);
}

static const session_guide lesson_guide = {
    .describe = describe, .press = press, .play = play, .release = release};

/* The session's own game is never shown or played. It gives the lesson a profile and a seed. */
static rk_session *open_blank(app *owner, const char *profile, uint32_t flags, rk_problem *problem)
{
    rk_game_request request = {
        .size = sizeof request,
        .flags = flags | RK_SESSION_UNSTORED | SESSION_LAUNCHED,
        .profile = profile,
        .white = "human",
        .black = "human",
    };
    rk_session *session = session_new(owner, &request, problem);
    if (session) {
        session_make_id(session);
        session->revision = 0; /* until its first step is shown */
    }
    return session;
}

rk_session *lesson_session(app *owner, const char *id, const char *profile, uint32_t flags,
                           rk_problem *problem)
{
    rk_session *session = open_blank(owner, profile, flags, problem);
    if (!session)
        return NULL;
    sitting *self = calloc(1, sizeof *self);
    if (self) {
        self->session = session;
        session_set_guide(session, &lesson_guide, self);
    }
    if (self ? sitting_begin(self, id, problem) : rk_out_of_memory(problem))
        return session;
    session_close(session);
    return NULL;
}
