#include "seats/move_job.h"

#include <stdlib.h>

static void destroy(move_job *self)
{
    opponent_reply_free(&self->reply);
    turn_copy_free(&self->copy);
    free(self);
}

static void think(job *work, worker *runner)
{
    move_job *self = (move_job *)work;
    self->failed = !turn_copy_equip(&self->copy, runner, &self->problem) ||
                   !opponent_move(&self->copy.turn, &self->reply, &self->problem);
}

static void finish(job *work)
{
    move_job *self = (move_job *)work;
    self->finished = true;
    if (atomic_load(&work->stop))
        destroy(self);
    else if (self->handler)
        self->handler(self->context, self);
}

move_job *move_job_start(app *owner, const move_request *request, move_job_handler *handler,
                         void *context)
{
    move_job *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->job.run = think;
    self->job.finish = finish;
    self->problem.voice = app_voice(owner);
    self->handler = handler;
    self->context = context;
    if (turn_copy_make(&self->copy, owner, request, &self->job.stop) &&
        workers_submit(&owner->workers, &self->job))
        return self;
    destroy(self);
    return NULL;
}

move_job *move_job_await(app *owner, const move_request *request)
{
    move_job *self = move_job_start(owner, request, NULL, NULL);
    while (self && !self->finished)
        events_dispatch(&owner->events, -1);
    return self;
}

void move_job_release(move_job *self)
{
    if (self && self->finished)
        destroy(self);
    else if (self)
        job_cancel(&self->job);
}
