/* Lessons, the tutor's buttons, and whole hints and reviews. */
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/json.h>

#include <string.h>

typedef struct listing {
    rk_host *host;
    rk_text json;
} listing;

static void add_lesson(void *context, const rk_lesson_summary *lesson)
{
    listing *list = context;
    json_reopen(&list->json, NULL, list->host->lesson_json(lesson));
    rk_json_end_object(&list->json);
}

bool get_lessons(exchange *self)
{
    listing list = {.host = self->host};
    rk_json_begin_array(&list.json, NULL);
    bool whole = self->host->lessons(self->host, query_text(self, "profile", API_PROFILE),
                                     self->problem.voice, add_lesson, &list, &self->problem);
    rk_json_end_array(&list.json);
    if (whole)
        return reply_json(self, &list.json);
    rk_text_free(&list.json);
    return false;
}

/* Only the host knows which buttons start a search, so a full queue refuses all but a lesson's. */
bool post_press(exchange *self)
{
    const char *button = NULL;
    int64_t seen = RK_LATEST_PLY;
    if (!INPUT_OBJECT(self, "button", "ply") || !member_required(self, "button") ||
        !member_text(self, "button", &button) ||
        !member_integer(self, "ply", 0, INT32_MAX, &seen) || !state_read_options(self))
        return false;
    open_game *game = state_open_game(self);
    if (!game || (!game->is_lesson && !state_queue_has_room(self, 1)))
        return false;
    self->ply = (uint32_t)seen;
    bool pressed = self->host->press(game->session, button, &self->ply, &self->problem);
    open_game_publish(game);
    return pressed && state_reply(self, game);
}

static void on_answer(void *context, const char *json, const rk_problem *problem)
{
    exchange *self = context;
    self->job = NULL;
    if (json) {
        reply_bytes(self, MHD_HTTP_OK, TYPE_JSON, json, strlen(json));
    } else {
        self->problem = *problem;
        reply_problem(self);
    }
}

static bool ask(exchange *self, rk_question question)
{
    open_game *game = state_open_game(self);
    if (!game || !state_queue_has_room(self, 1) || !exchange_reserve(self))
        return false;
    self->job = rk_jobs(self->host)->ask(game->session, question, on_answer, self, &self->problem);
    if (self->job)
        exchange_wait(self);
    return self->job != NULL;
}

bool get_hint(exchange *self)
{
    return ask(self, RK_ASK_HINT);
}

bool get_review(exchange *self)
{
    return ask(self, RK_ASK_REVIEW);
}
