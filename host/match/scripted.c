#include "match/scripted.h"

#include "session/move_job.h"
#include "settings/scripts.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct scripted_seat {
    seat base;
    const scripted_contestant *sitter;
    uint64_t seed;
    rk_text memory;
    move_job *choosing;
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
    self->handler(self->context, done->reply.move, done->failed ? &done->problem : NULL);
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

static seat *sit(const contestant *sitter, uint64_t seed, rk_problem *problem)
{
    scripted_seat *self = malloc(sizeof *self);
    if (!self) {
        rk_fail_for_memory(problem);
        return NULL;
    }
    *self = (scripted_seat){{start_move, leave}, (const scripted_contestant *)sitter, .seed = seed};
    return &self->base;
}

scripted_contestant scripted_contestant_of(app *owner, rk_stored_player player,
                                           int32_t milliseconds)
{
    scripted_contestant self = {{.sit = sit}, owner, player, milliseconds};
    rk_text name = {0};
    rk_text_add(&name, script_title(player.level, NULL));
    if (strcmp(player.personality, setting_specs[SETTING_PERSONALITY].fallback) != 0)
        rk_text_printf(&name, ":%s", script_title(player.personality, NULL));
    rk_copy(self.base.name, sizeof self.base.name, rk_text_get(&name));
    rk_text_free(&name);
    return self;
}
