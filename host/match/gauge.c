#include "match/gauge.h"

#include "base/interrupts.h"
#include "base/progress_line.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <math.h>
#include <string.h>

enum { USUAL_MILLISECONDS = 60000 };

/* One draw at the first guess keeps the rating finite after a clean sweep. */
static rating estimate(const gauge *self)
{
    encounter all[1 + GAUGE_LEVELS] = {{self->guess, .games = 1, .points = 0.5}};
    memcpy(all + 1, self->met, sizeof self->met);
    return rating_of_encounters(all, RK_COUNT(all));
}

static encounter *nearest_level(gauge *self)
{
    double elo = fmax(RK_LEAST_RATING, fmin(self->rated.elo, RK_MOST_RATING));
    return &self->met[lround((elo - RK_LEAST_RATING) / GAUGE_STEP)];
}

static bool play_round(gauge *self, app *owner, rk_problem *problem)
{
    match *round = &self->round;
    encounter *next = nearest_level(self);
    rk_short_text level = rk_number(lround(next->opponent));
    uint32_t pairs_left = (self->most_games - self->games) / 2;
    round->contestants[1].player.level = level.text;
    round->pair_count = self->most_games && pairs_left < round->jobs ? pairs_left : round->jobs;
    bool played = match_play(round, owner, problem);
    round->contestants[1].player.level = NULL;
    round->seed = rk_mix(round->seed, self->games);

    const match_tally *tally = round->tallies;
    self->games += tally_games(tally);
    next->games += tally_games(tally);
    next->points += tally->wins + tally->draws / 2.0;
    self->rated = estimate(self);
    return played;
}

static void show_progress(const gauge *self, double share)
{
    rk_text words = {0};
    if (self->games > 0)
        rk_text_printf(&words, "%u  %.0f ±%.0f", self->games, self->rated.elo,
                       self->rated.high - self->rated.elo);
    progress_line_show(share, &words);
}

/* A round is never cut short, since the games that end soonest are no fair sample. */
static bool play_rounds(gauge *self, app *owner, rk_problem *problem)
{
    int64_t began = rk_now_milliseconds();
    for (double share = 0; share < 1 && !self->round.stopped;) {
        show_progress(self, share);
        if (!play_round(self, owner, problem))
            return false;
        share = self->most_games ? (double)self->games / self->most_games
                                 : (double)(rk_now_milliseconds() - began) / USUAL_MILLISECONDS;
    }
    return true;
}

/* Who won every game may be any amount stronger. */
static void open_limits(gauge *self)
{
    double points = 0;
    for (size_t i = 0; i < GAUGE_LEVELS; i++)
        points += self->met[i].points;
    if (points == 0)
        self->rated.low = -INFINITY;
    if (points == self->games)
        self->rated.high = INFINITY;
    if (points == 0 || points == self->games)
        self->rated.elo = NAN;
}

bool gauge_play(gauge *self, app *owner, rk_problem *problem)
{
    for (int i = 0; i < GAUGE_LEVELS; i++)
        self->met[i] = (encounter){.opponent = RK_LEAST_RATING + i * GAUGE_STEP};
    self->rated = estimate(self);
    self->round.contestant_count = 2;
    interrupts caught;
    bool played = interrupts_catch(&caught, &owner->events, &self->round.stopped, problem) &&
                  play_rounds(self, owner, problem);
    interrupts_release(&caught);
    progress_line_clear();
    open_limits(self);
    return played;
}
