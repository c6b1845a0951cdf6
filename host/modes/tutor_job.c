#include "modes/tutor_job.h"

#include "modes/unclaimed.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* The same for every topic, so that the coach and a review agree. The generic search goes through
 * a game's rules for each position, which is many times slower. */
enum { STUDY_NODES = 56000, GENERIC_STUDY_NODES = 8000 };

static const rk_adviser *find_adviser(const app *owner)
{
    for (const loaded_component *each = owner->plugins.components; each; each = each->next)
        if (each->component->kind == RK_KIND_TUTOR && ((const rk_tutor *)each->component)->adviser)
            return ((const rk_tutor *)each->component)->adviser;
    return NULL;
}

bool has_adviser(const app *owner, const rk_rules *rules, rk_problem *problem)
{
    if (!find_adviser(owner))
        return RK_FAIL(problem, "not_found",
                       "No tutor plugin is loaded, so there are no hints or reviews.");
    return app_search(owner, rules, problem) != NULL;
}

static void destroy(tutor_job *self)
{
    game_free(&self->game);
    free(self->judgements);
    free(self->unclaimed);
    free(self);
}

static bool is_stopped(void *context)
{
    return atomic_load(&((job *)context)->stop);
}

static void judge_next(tutor_job *self)
{
    rk_move move = self->game.moves[self->ply];
    rk_judgement *judgement = &self->judgements[self->judged];
    judgement->size = sizeof *judgement;
    position_title_move(self->game.rules, &self->position, move, self->study.voice,
                        self->last_title);
    if (move != RK_NO_MOVE)
        self->adviser->judge(&self->study, move, judgement);
    else
        judgement->chances = self->judged > 0 ? 1 - judgement[-1].chances : 0.5;
    position_advance(self->game.rules, &self->position, move);
    self->ply++;
}

/* Where the players take no notice of a draw, the adviser is not shown what would make one. */
static void set_position(tutor_job *self)
{
    bool goes_on = self->unclaimed[self->ply];
    self->studied = self->position;
    self->study.history_length = goes_on ? 0 : self->ply;
    if (goes_on)
        unclaimed_restart_count(self->game.rules, &self->studied);
}

static void take_step(job *work, worker *runner)
{
    tutor_job *self = (tutor_job *)work;
    self->study.searcher = worker_searcher(runner, self->study.search);
    set_position(self);
    if (!self->study.searcher)
        self->starved = true;
    else if (self->topic == TOPIC_HINT)
        self->adviser->hint(&self->study, &self->hint);
    else if (self->topic == TOPIC_THREAT)
        self->adviser->threat(&self->study, &self->threat);
    else if (self->judged < self->to_judge)
        judge_next(self);
}

static void finish_step(job *work)
{
    tutor_job *self = (tutor_job *)work;
    if (is_stopped(work)) {
        destroy(self);
        return;
    }
    if (!self->starved && self->judged < self->to_judge)
        self->judged++;
    self->done = self->starved || self->judged == self->to_judge;
    if (!self->done)
        workers_submit(&self->owner->workers, work); /* has a thread, so it cannot fail */
    if (self->handler)
        self->handler(self->context, self);
}

static bool prepare(tutor_job *self, const game *played)
{
    self->to_judge = self->topic == TOPIC_REVIEW ? played->ply : self->topic == TOPIC_LAST_MOVE;
    self->judgements = calloc((size_t)self->to_judge + 1, sizeof *self->judgements);
    self->unclaimed = unclaimed_find(played, self->to_judge == 0);
    if (!self->judgements || !self->unclaimed || !game_copy(&self->game, played))
        return false;
    self->ply = played->ply - self->to_judge;
    game_position_at(played, self->ply, &self->position);
    self->hint.size = sizeof self->hint;
    self->threat.size = sizeof self->threat;
    const rk_search *search = app_search(self->owner, played->rules, NULL);
    bool generic = strcmp(search->component.name, RK_GENERIC_SEARCH) == 0;
    self->study = (rk_study){
        .size = sizeof self->study,
        .rules = played->rules,
        .position = &self->studied,
        .history = self->game.keys,
        .voice = self->voice,
        .search = search,
        .nodes = generic ? GENERIC_STUDY_NODES : STUDY_NODES,
        .context = &self->job,
        .should_stop = is_stopped,
    };
    return true;
}

tutor_job *tutor_job_start(app *owner, const game *played, topic about, tutor_job_handler *handler,
                           void *context, rk_problem *problem)
{
    if (!has_adviser(owner, played->rules, problem))
        return NULL;
    tutor_job *self = calloc(1, sizeof *self);
    if (self) {
        self->job.run = take_step;
        self->job.finish = finish_step;
        self->topic = about;
        self->voice = rk_voice_of(problem);
        self->owner = owner;
        self->adviser = find_adviser(owner);
        self->handler = handler;
        self->context = context;
        if (prepare(self, played) && workers_submit(&owner->workers, &self->job))
            return self;
        destroy(self);
    }
    rk_out_of_memory(problem);
    return NULL;
}

bool tutor_job_succeeded(const tutor_job *self, rk_problem *problem)
{
    return !self->starved || rk_out_of_memory(problem);
}

tutor_job *tutor_job_await(app *owner, const game *played, topic about, tutor_job_handler *progress,
                           rk_problem *problem)
{
    tutor_job *self = tutor_job_start(owner, played, about, progress, NULL, problem);
    while (self && !self->done)
        events_dispatch(&owner->events, -1);
    if (self && tutor_job_succeeded(self, problem))
        return self;
    tutor_job_release(self);
    return NULL;
}

void tutor_job_release(tutor_job *self)
{
    if (self && self->done)
        destroy(self);
    else if (self)
        job_cancel(&self->job);
}
