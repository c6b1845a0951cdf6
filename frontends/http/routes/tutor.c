/* Whole hints and reviews. */
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <string.h>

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
