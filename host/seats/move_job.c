#include "seats/move_job.h"

#include <rookery/support/clock.h>

#include <stdlib.h>

/* With fewer milliseconds than this on the clock, no script is run: even ending one takes too long.
 * The native search then gets a thousandth or so of what is left. */
enum { SCRAMBLE_MILLISECONDS = 250, SCRAMBLE_NODES_PER_MILLISECOND = 2 };

static void destroy(move_job *self)
{
    opponent_reply_free(&self->reply);
    turn_copy_free(&self->copy);
    free(self);
}

static bool keep_pace(void *context, const rk_search_report *report)
{
    return pace_goes_on(context, report);
}

/* The clock may have run while the job waited for a worker. */
static void plan_time(move_job *self)
{
    opponent_turn *turn = &self->copy.turn;
    int64_t now = rk_now_milliseconds();
    int64_t left = self->clock.time - (now - self->asked);
    self->clock.time = left > 0 ? (uint32_t)left : 1;
    self->pace = pace_plan(&self->clock, 0);
    turn->cutoff = now + self->pace.hard;
    turn->orders = (search_orders){.progress = keep_pace, .context = &self->pace};
    if (left < SCRAMBLE_MILLISECONDS) {
        turn->level_path = turn->personality_path = NULL;
        turn->orders.most_nodes = (uint64_t)SCRAMBLE_NODES_PER_MILLISECOND * self->clock.time;
    }
    if (!turn->level_path && !turn->milliseconds)
        turn->milliseconds = (int32_t)self->pace.hard;
}

static void think(job *work, worker *runner)
{
    move_job *self = (move_job *)work;
    self->failed = !turn_copy_equip(&self->copy, runner, &self->problem);
    if (self->failed)
        return;
    int64_t start = rk_now_microseconds();
    if (self->clock.time)
        plan_time(self);
    self->failed = !opponent_move(&self->copy.turn, &self->reply, &self->problem);
    self->microseconds = rk_now_microseconds() - start;
}

static void finish(job *work)
{
    move_job *self = (move_job *)work;
    self->finished = true;
    if (atomic_load(&work->stop))
        destroy(self);
    else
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
    self->clock = request->clock;
    self->asked = rk_now_milliseconds();
    self->handler = handler;
    self->context = context;
    if (turn_copy_make(&self->copy, owner, request, &self->job.stop) &&
        workers_submit(&owner->workers, &self->job))
        return self;
    destroy(self);
    return NULL;
}

void move_job_release(move_job *self)
{
    if (self && self->finished)
        destroy(self);
    else if (self)
        job_cancel(&self->job);
}
