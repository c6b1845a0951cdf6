#include "mine/mining.h"

#include "base/interrupts.h"
#include "base/progress_line.h"
#include "mine/sieve.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>

/* Weaker players leave odd positions, and stronger ones are slow. */
enum { WEAKEST = 1100, STRONGEST = 1600, MOST_APART = 100, PAIRS_A_BOARD = 2 };

typedef struct sieve_job {
    job base;
    mining *owner;
    struct sieve_job *next;
    game game;
    sieve sieve;
    bool starved;
} sieve_job;

static void run_job(job *work, worker *runner)
{
    (void)runner; /* its searcher is the players', whose search may be another */
    sieve_job *self = (sieve_job *)work;
    probe with;
    self->starved = !probe_open(&with, self->owner->rules, self->owner->search, &work->stop);
    if (!self->starved)
        sieve_game(&self->sieve, &with, &self->game);
    probe_close(&with);
}

static void free_job(sieve_job *self)
{
    game_free(&self->game);
    free(self);
}

static void show_progress(const mining *self)
{
    const spread *counts = &self->puzzles->counts;
    rk_text words = {0};
    RK_SAY(&words, app_voice(self->owner), "{1} of {2} puzzles, game {3}",
           rk_number(counts->total).text, rk_number(counts->wanted).text,
           rk_number(self->games + 1).text);
    progress_line_show((double)counts->total / counts->wanted, &words);
}

static bool is_done(const mining *self)
{
    return self->failed || collection_is_full(self->puzzles) ||
           rk_now_milliseconds() >= self->deadline;
}

static void finish_job(job *work)
{
    sieve_job *done = (sieve_job *)work;
    mining *self = done->owner;
    if (done->starved)
        self->failed = !rk_out_of_memory(self->problem);
    for (uint32_t i = 0; i < done->sieve.found_count && !self->failed; i++)
        self->failed = !collection_offer(self->puzzles, &done->sieve.found[i], self->problem);
    self->games += !atomic_load(&work->stop);
    self->round.stopped |= is_done(self);
    show_progress(self);

    sieve_job **link = &self->jobs;
    while (*link != done)
        link = &(*link)->next;
    *link = done->next;
    free_job(done);
}

/* The players' moves queue behind these jobs, so games never pile up. */
static bool on_game(void *context, const finished_game *finished, rk_problem *problem)
{
    mining *self = context;
    sieve_job *work = malloc(sizeof *work);
    if (!work)
        return rk_out_of_memory(problem);
    *work = (sieve_job){{.run = run_job, .finish = finish_job}, self, .next = self->jobs};
    work->sieve = (sieve){self->adviser, self->nodes, self->puzzles->counts,
                          .random = rk_random(&self->random)};
    if (game_copy(&work->game, finished->game) &&
        workers_submit(&self->owner->workers, &work->base)) {
        self->jobs = work;
        return true;
    }
    free_job(work);
    return rk_out_of_memory(problem);
}

static bool play_round(mining *self, openings *book)
{
    uint64_t *random = &self->random;
    int64_t first = WEAKEST + (int64_t)rk_random_below(random, STRONGEST - WEAKEST + 1);
    rk_short_text levels[] = {rk_number(first),
                              rk_number(first + (int64_t)rk_random_below(random, MOST_APART))};
    uint32_t boards = (uint32_t)self->owner->workers.limit;
    self->round = (match){
        .contestants = {{.player.level = levels[0].text}, {.player.level = levels[1].text}},
        .contestant_count = 2,
        .openings = book,
        .pair_count = PAIRS_A_BOARD * boards,
        .jobs = boards,
        .seed = rk_random(random),
        .adjudicates = true,
        .on_game = on_game,
        .context = self,
    };
    return match_play(&self->round, self->owner, self->problem);
}

bool mining_run(mining *self, rk_problem *problem)
{
    self->problem = problem;
    self->deadline = rk_now_milliseconds() + self->milliseconds;

    /* So that a seed does not play the same games again when mining is resumed. */
    self->random = rk_mix(self->owner->random, self->puzzles->counts.total);
    openings book = {.rules = self->rules, .search = self->search};
    interrupts caught;
    self->failed = !interrupts_catch(&caught, &self->owner->events, &self->round.stopped, problem);
    while (!self->round.stopped && !is_done(self))
        if (!play_round(self, &book))
            self->failed = true;
    self->interrupted = !is_done(self);

    for (sieve_job *each = self->jobs; each; each = each->next)
        job_conclude(&each->base);
    while (self->jobs)
        events_dispatch(&self->owner->events, -1);
    interrupts_release(&caught);
    openings_free(&book);
    progress_line_clear();
    return !self->failed;
}
