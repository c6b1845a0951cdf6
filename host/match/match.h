/* Pairs of games between each two contestants, several at once. No game is stored.
 * Main thread only. */
#ifndef HOST_MATCH_MATCH_H
#define HOST_MATCH_MATCH_H

#include "base/time_control.h"
#include "match/openings.h"
#include "match/rating.h"
#include "match/sprt.h"
#include "match/style.h"
#include "seats/seat.h"

enum {
    MOST_CONTESTANTS = MOST_RATED,
    MOST_PAIRINGS = MOST_CONTESTANTS * (MOST_CONTESTANTS - 1) / 2
};

typedef struct contestant {
    rk_stored_player player; /* borrowed */
    char name[128];
    rk_text *journal; /* borrowed, and rewritten as it learns; NULL for an empty one of its own */
} contestant;

/* How a player used its time, and what it did wrong. */
typedef struct conduct {
    int64_t moves, microseconds, longest_microseconds;
    int64_t nodes, node_microseconds;
    uint32_t faults[FAULT_KINDS];
} conduct;

/* The games of two contestants. Results are the first one's. */
typedef struct match_tally {
    uint32_t between[2];
    uint32_t wins, draws, losses;
    uint32_t pairs[PAIR_OUTCOMES];
    uint32_t adjudicated;
    int64_t plies;
    style styles[2];
    conduct conducts[2];
} match_tally;

typedef struct finished_game {
    const game *game;
    uint32_t number; /* from 1; the earlier contestant is White in the odd ones */
    const contestant *sides[2];
    rk_result result;
    bool adjudicated;
    const move_report *last; /* may have a fault or the resignation of the side to move */
} finished_game;

typedef struct match {
    contestant contestants[MOST_CONTESTANTS];
    uint32_t contestant_count;
    time_control control;
    move_order limits; /* of every move; it has no game */
    openings *openings;
    uint32_t pair_count; /* for each two contestants */
    uint32_t jobs;       /* games at once, from 1 to MAX_WORKERS; those who learn play one */
    uint64_t seed;
    bool adjudicates;
    const sprt *sprt; /* ends a match of two with its verdict; may be NULL */

    /* Called when a game has been counted. A failure ends the match. May be NULL. */
    bool (*on_game)(void *context, const finished_game *finished, rk_problem *problem);
    void *context;

    bool stopped; /* any handler may raise it, which abandons the unfinished games */
    match_tally tallies[MOST_PAIRINGS];
} match;

/* Runs the event loop until the match is over, stopped, or has failed. */
bool match_play(match *self, app *owner, rk_problem *problem);

static inline uint32_t tally_games(const match_tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

static inline uint32_t match_pairings(const match *self)
{
    return self->contestant_count * (self->contestant_count - 1) / 2;
}

static inline uint32_t match_planned_games(const match *self)
{
    return 2 * self->pair_count * match_pairings(self);
}

uint32_t match_games(const match *self);

/* As many games as the cores can play at once. */
uint32_t match_usual_jobs(const app *owner);

/* That of --seed, or one that is short enough to type again. */
uint64_t match_usual_seed(const app *owner);

/* Names it for tables and PGN: "easy:trader", or an engine's name. */
contestant contestant_of(rk_stored_player player);

#endif
