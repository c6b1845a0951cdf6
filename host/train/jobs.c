#include "train/jobs.h"

#include "train/games_file.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>

enum { BATCH_MILLISECONDS = 400 };

static bool play_and_keep(batch_job *self, const self_play_terms *terms, uint64_t seed,
                          float *whites_share)
{
    played_game game;
    if (!self_play(terms, seed, &game))
        return false;
    games_encode(&self->games, &game);
    self->positions += game.length;
    *whites_share = whites_points(game.result);
    return true;
}

static void play_batch(batch_job *self, self_player holder, self_player challenger)
{
    int64_t end = rk_now_milliseconds() + BATCH_MILLISECONDS;
    const self_play_terms first = {self->rules, {challenger, holder}, self->nodes, .owner = 1};
    const self_play_terms second = {self->rules, {holder, challenger}, self->nodes, .owner = 1};
    while (rk_now_milliseconds() < end && !atomic_load(&self->base.stop)) {
        uint64_t seed = rk_random(&self->seed);
        float as_white, holders;
        if (play_and_keep(self, &first, seed, &as_white) && self->challenger &&
            play_and_keep(self, &second, seed, &holders))
            self->pairs[(int)(2 * (as_white + 1 - holders))]++;
    }
}

void batch_job_run(job *work, worker *runner)
{
    (void)runner;
    batch_job *self = (batch_job *)work;
    self_player players[] = {{self->holder, NULL}, {self->challenger, NULL}};
    size_t count = self->challenger ? 2 : 1;
    for (size_t i = 0; i < count; i++) {
        players[i].searcher = players[i].search->create(players[i].search, SELF_PLAY_HASH_BYTES);
        self->games.failed |= !players[i].searcher;
    }
    if (!self->games.failed)
        play_batch(self, players[0], players[count - 1]);
    for (size_t i = 0; i < count; i++)
        if (players[i].searcher)
            players[i].search->destroy(players[i].searcher);
}

void fit_job_run(job *work, worker *runner)
{
    (void)runner;
    fit_job *self = (fit_job *)work;
    byte_span games;
    if (!binary_map(self->games_path, &games))
        return;
    samples gathered;
    self->succeeded = samples_gather(&gathered, games, self->fitted->rules, self->search,
                                     &self->fitted->values.shape, &work->stop);
    binary_unmap(games);
    self->succeeded = self->succeeded && fit_network(self->fitted, self->start, &gathered,
                                                     self->seed, &work->stop, &self->report);
    self->foreign_games = gathered.foreign_games;
    samples_free(&gathered);
}
