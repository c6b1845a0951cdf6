#include "match/scripted.h"

#include "seats/move_job.h"
#include "seats/scripts.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct scripted_contestant {
    contestant base;
    app *owner;
    rk_stored_player player;
    int32_t milliseconds;
} scripted_contestant;

typedef struct scripted_seat {
    seat base;
    const scripted_contestant *sitter;
    uint64_t seed;
    rk_text memory;
    move_job *choosing;
    int64_t asked_at;
    move_handler *handler;
    void *context;
} scripted_seat;

static void on_chosen(void *context, move_job *done)
{
    scripted_seat *self = context;
    rk_text_free(&self->memory);
    self->memory = done->reply.memory;
    done->reply.memory = (rk_text){0};
    self->choosing = NULL;
    int64_t microseconds = rk_now_microseconds() - self->asked_at;
    move_report report = {
        .move = done->reply.move,
        .scored = done->reply.depth > 0,
        .score = done->reply.score,
        .microseconds = microseconds,
        .nodes = (int64_t)done->reply.nodes,
        .node_microseconds = microseconds,
    };
    self->handler(self->context, &report, done->failed ? &done->problem : NULL);
    move_job_release(done);
}

static bool start_move(seat *base, const game *played, move_handler *handler, void *context,
                       rk_problem *problem)
{
    scripted_seat *self = (scripted_seat *)base;
    move_request request = {
        .game = played,
        .player = self->sitter->player,
        .seed = self->seed,
        .memory = &self->memory,
        .milliseconds = self->sitter->milliseconds,
    };
    self->handler = handler;
    self->context = context;
    self->asked_at = rk_now_microseconds();
    self->choosing = move_job_start(self->sitter->owner, &request, on_chosen, self);
    return self->choosing || rk_out_of_memory(problem);
}

static void leave(seat *base)
{
    scripted_seat *self = (scripted_seat *)base;
    move_job_release(self->choosing);
    rk_text_free(&self->memory);
    free(self);
}

static seat *sit(contestant *sitter, uint64_t seed, rk_problem *problem)
{
    scripted_seat *self = malloc(sizeof *self);
    if (!self) {
        rk_fail_for_memory(problem);
        return NULL;
    }
    *self = (scripted_seat){{start_move, leave}, (const scripted_contestant *)sitter, .seed = seed};
    return &self->base;
}

static void destroy(contestant *self)
{
    free(self);
}

contestant *scripted_create(app *owner, rk_stored_player player, int32_t milliseconds,
                            rk_problem *problem)
{
    scripted_contestant *self = malloc(sizeof *self);
    if (!self) {
        rk_fail_for_memory(problem);
        return NULL;
    }
    *self = (scripted_contestant){{.sit = sit, .destroy = destroy}, owner, player, milliseconds};
    rk_text name = {0};
    rk_text_add(&name, script_title(player.level, NULL));
    if (strcmp(player.personality, setting_specs[SETTING_PERSONALITY].fallback) != 0)
        rk_text_printf(&name, ":%s", script_title(player.personality, NULL));
    rk_copy(self->base.name, sizeof self->base.name, rk_text_get(&name));
    rk_text_free(&name);
    return &self->base;
}
