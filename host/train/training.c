#include "train/training.h"

#include "base/networks.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <math.h>
#include <stdlib.h>

enum {
    FIRST_POSITIONS = 200000,
    POSITIONS_PER_NEW_ONE = 2, /* a generation adds half as many as there were */
    MATCH_PAIRS = 800,
    TIME_PER_LAST_MATCH = 10,
    FITTED_A_MILLISECOND = 250, /* a guess, until it has been measured */
    TOLERATED_ELO = 15          /* by which a winner may yet be the weaker */
};

uint32_t trial_pair_count(const trial *self)
{
    uint32_t count = 0;
    for (size_t i = 0; i < PAIR_OUTCOMES; i++)
        count += self->pairs[i];
    return count;
}

double trial_elo(const trial *self)
{
    const rating *rated = &self->rated;
    if (isfinite(rated->elo))
        return rated->elo;
    return rated->elo > 0 ? rated->low : rated->high;
}

static bool goes_on(const training *self)
{
    return !self->stopped && !self->failed;
}

static const rk_search *challenger_of(const training *self)
{
    return self->stage == STAGE_MATCH ? &self->fitted->search : NULL;
}

static void on_batch(job *work)
{
    batch_job *batch = (batch_job *)work;
    training *self = batch->owner;
    self->batches--;
    self->failed = self->failed ||
                   !games_file_append(self->games, &batch->games, batch->positions, self->problem);
    for (size_t i = 0; i < PAIR_OUTCOMES && batch->challenger == challenger_of(self); i++)
        self->last.pairs[i] += batch->pairs[i];
    rk_text_free(&batch->games);
    free(batch);
}

static void start_batch(training *self)
{
    batch_job *batch = malloc(sizeof *batch);
    if (batch)
        *batch = (batch_job){{.run = batch_job_run, .finish = on_batch},
                             .owner = self,
                             .rules = self->games->rules,
                             .holder = self->holder ? &self->holder->search : self->search,
                             .challenger = challenger_of(self),
                             .nodes = self->nodes,
                             .seed = rk_random(&self->owner->random)};
    if (batch && workers_submit(&self->owner->workers, &batch->base)) {
        self->batches++;
        return;
    }
    free(batch);
    self->failed = !rk_out_of_memory(self->problem);
}

/* Keeps every core at play, and waits for some job to end. */
static void play_on(training *self)
{
    while (goes_on(self) && self->batches + self->fitting < self->owner->workers.limit)
        start_batch(self);
    self->on_progress(self);
    events_dispatch(&self->owner->events, 500);
}

static void on_fitted(job *work)
{
    ((training *)((fit_job *)work)->owner)->fitting = false;
}

/* The other cores play meanwhile. */
static void fit(training *self)
{
    fit_job work = {{.run = fit_job_run, .finish = on_fitted},
                    .owner = self,
                    .search = self->search,
                    .start = self->bundled,
                    .games_path = self->games->path,
                    .fitted = network_new(self->games->rules, self->search),
                    .seed = rk_random(&self->owner->random)};
    uint64_t positions = self->games->positions;
    self->stage = STAGE_FITTING;
    if (work.fitted) {
        work.fitted->next = self->fitted;
        self->fitted = work.fitted;
        self->fitting = workers_submit(&self->owner->workers, &work.base);
    }
    while (self->fitting) {
        if (!goes_on(self))
            job_cancel(&work.base);
        play_on(self);
    }
    if (goes_on(self) && !work.succeeded)
        self->failed = !rk_out_of_memory(self->problem);
    self->last = (trial){positions, work.report, .foreign_games = work.foreign_games};
}

static int64_t time_left(const training *self)
{
    return self->started + self->milliseconds - rk_now_milliseconds();
}

/* A loser is written too, under another name, for those who want to try it. */
static void judge(training *self)
{
    trial *last = &self->last;
    last->rated = rating_of_pairs(last->pairs);
    last->won = trial_elo(last) >= 1 && last->rated.low > -TOLERATED_ELO;
    int32_t gained = (int32_t)lround(trial_elo(last));
    network_descend(self->fitted, self->holder, network_positions(self->bundled) + last->positions,
                    gained);

    char *path = path_of_trained(self->games->rules, last->won ? ".net" : ".lost.net");
    self->failed =
        path ? !network_write(self->fitted, path, self->problem) : !rk_out_of_memory(self->problem);
    if (self->failed || (!last->won && self->elo_gained > 0)) {
        free(path);
    } else {
        free(self->file);
        self->file = path;
    }
    if (self->failed)
        return;
    if (last->won) {
        self->holder = self->fitted;
        self->elo_gained += gained;
    }
    self->trial_count++;
    self->on_trial(self);
}

/* Its games are learnt from like any others, so a long match wastes nothing. */
static void hold_match(training *self)
{
    int64_t least_end = rk_now_milliseconds() + self->milliseconds / TIME_PER_LAST_MATCH;
    self->stage = STAGE_MATCH;
    while (goes_on(self) && trial_pair_count(&self->last) < MATCH_PAIRS &&
           (!self->milliseconds || time_left(self) > 0 || rk_now_milliseconds() < least_end ||
            trial_pair_count(&self->last) == 0))
        play_on(self);
    if (goes_on(self))
        judge(self);
}

/* What the next generation's fitting and match will take, judging by the last. */
typedef struct costs {
    double fitting; /* milliseconds a position */
    int64_t match;
} costs;

static int64_t time_to_spare(const training *self, costs expected)
{
    int64_t most = self->milliseconds / TIME_PER_LAST_MATCH;
    return time_left(self) - (int64_t)(expected.fitting * (double)self->games->positions) -
           (expected.match < most ? expected.match : most);
}

static void run_generation(training *self, uint64_t wanted, costs *expected)
{
    self->stage = STAGE_PLAYING;
    while (goes_on(self) && self->games->positions < wanted && time_to_spare(self, *expected) > 0)
        play_on(self);

    int64_t began = rk_now_milliseconds();
    if (goes_on(self))
        fit(self);
    int64_t fitted = rk_now_milliseconds();
    if (goes_on(self))
        hold_match(self);
    *expected = (costs){(double)(fitted - began) / (double)(self->last.positions + 1),
                        rk_now_milliseconds() - fitted};
}

bool training_run(training *self, rk_problem *problem)
{
    self->problem = problem;
    self->started = rk_now_milliseconds();
    self->holder = networks_choose(self->owner->networks, NETWORK_AUTO, self->games->rules,
                                   self->search, rk_voice_of(problem));
    self->bundled = network_read_bundled(self->games->rules, self->search);

    /* So that a seed does not play the same games again when training is resumed. */
    self->owner->random = rk_mix(self->owner->random, self->games->positions);
    costs expected = {1.0 / FITTED_A_MILLISECOND, INT64_MAX};
    uint64_t positions = self->games->positions;
    do {
        uint64_t wanted = positions + positions / POSITIONS_PER_NEW_ONE;
        run_generation(self, wanted > FIRST_POSITIONS ? wanted : FIRST_POSITIONS, &expected);
        positions = self->last.positions;
    } while (goes_on(self) && time_to_spare(self, expected) > 0);

    while (self->batches > 0)
        events_dispatch(&self->owner->events, -1);
    return !self->failed;
}

void training_free(training *self)
{
    while (self->fitted) {
        network *newest = self->fitted;
        self->fitted = newest->next;
        free(newest);
    }
    free(self->bundled);
    free(self->file);
}
