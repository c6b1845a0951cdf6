#include "modes/engine/lines_job.h"

#include "modes/tutor_job.h"

#include <rookery/support/clock.h>

#include <stdlib.h>
#include <string.h>

/* However busy the workers are, a new position is searched for so many milliseconds. */
enum { FIRST_LOOK = 40 };

typedef struct searching {
    lines_job *job;
    int64_t started;
} searching;

static void destroy(lines_job *self)
{
    game_free(&self->game);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

static void finish(job *work)
{
    lines_job *self = (lines_job *)work;
    self->finished = true;
    if (self->released)
        destroy(self);
}

static bool is_stopped(void *work)
{
    return atomic_load(&((job *)work)->stop);
}

static bool should_stop(void *context)
{
    const searching *run = context;
    lines_job *self = run->job;
    self->gave_way |=
        rk_now_milliseconds() - run->started > FIRST_LOOK && workers_are_crowded(self->pool, 0);
    return self->gave_way || is_stopped(&self->job);
}

static void keep_lines(void *context, const rk_search_report *report)
{
    lines_job *self = ((searching *)context)->job;
    uint32_t count =
        report->line_count < self->order.lines ? report->line_count : self->order.lines;
    pthread_mutex_lock(&self->lock);
    self->found.depth = report->depth;
    self->found.count = count;
    memcpy(self->found.lines, report->lines, count * sizeof *report->lines);
    pthread_mutex_unlock(&self->lock);
}

static void run_search(job *work, worker *runner)
{
    lines_job *self = (lines_job *)work;
    rk_searcher *searcher = worker_searcher(runner, self->search);
    rk_search_request request = {
        .size = sizeof request,
        .rules = self->game.rules,
        .position = &self->game.position,
        .history = self->game.keys,
        .history_length = self->game.ply,
        .milliseconds = self->order.milliseconds,
        .lines = self->order.lines,
        .threads = self->order.threads,
        .owner = self->order.owner,
        .context = &(searching){self, rk_now_milliseconds()},
        .should_stop = should_stop,
        .progress = keep_lines,
    };
    if (searcher)
        self->search->run(searcher, &request);
}

static void run_explaining(job *work, worker *runner)
{
    lines_job *self = (lines_job *)work;
    self->study.searcher = worker_searcher(runner, self->search);
    for (uint32_t i = 0; self->study.searcher && i < self->found.count && !is_stopped(work); i++) {
        self->ideas[i].size = sizeof self->ideas[i];
        self->adviser->explain(&self->study, &self->found.lines[i], &self->ideas[i]);
    }
}

static lines_job *make_job(app *owner, const game *played)
{
    const rk_search *search = app_search(owner, played->rules, NULL);
    lines_job *self = search ? calloc(1, sizeof *self) : NULL;
    if (!self)
        return NULL;
    self->job.finish = finish;
    self->pool = &owner->workers;
    self->search = search;
    pthread_mutex_init(&self->lock, NULL);
    if (game_copy(&self->game, played))
        return self;
    destroy(self);
    return NULL;
}

static lines_job *submit(lines_job *self, void (*run)(job *, worker *))
{
    self->job.run = run;
    if (workers_submit(self->pool, &self->job))
        return self;
    destroy(self);
    return NULL;
}

lines_job *lines_job_search(app *owner, const game *played, lines_order order)
{
    lines_job *self = make_job(owner, played);
    if (!self)
        return NULL;
    self->order = order;
    return submit(self, run_search);
}

lines_job *lines_job_explain(app *owner, const game *played, const findings *found,
                             const rk_voice *voice)
{
    const rk_adviser *adviser = find_adviser(owner);
    lines_job *self = adviser && adviser->explain ? make_job(owner, played) : NULL;
    if (!self)
        return NULL;
    self->adviser = adviser;
    self->found = *found;
    self->study = study_for(owner, played->rules, voice, &self->job);
    self->study.position = &self->game.position;
    self->study.history = self->game.keys;
    self->study.history_length = self->game.ply;
    return submit(self, run_explaining);
}

findings lines_job_findings(lines_job *self)
{
    pthread_mutex_lock(&self->lock);
    findings copy = self->found;
    pthread_mutex_unlock(&self->lock);
    return copy;
}

void lines_job_release(lines_job *self)
{
    if (self && self->finished) {
        destroy(self);
    } else if (self) {
        self->released = true;
        job_cancel(&self->job);
    }
}
