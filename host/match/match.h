/* Pairs of games between two contestants, several at once. Nothing is stored. Main thread only. */
#ifndef HOST_MATCH_H
#define HOST_MATCH_H

#include "match/contestant.h"
#include "match/openings.h"
#include "match/rating.h"
#include "match/style.h"
#include "system/workers.h"

/* Results are the first contestant's. */
typedef struct match_tally {
    uint32_t wins, draws, losses;
    uint32_t pairs[PAIR_OUTCOMES];
    int64_t plies;
    style styles[2];
} match_tally;

typedef struct finished_game {
    const game *game;
    uint32_t number; /* from 1; the first contestant is White in the odd ones */
    const contestant *sides[2];
    rk_result result;
} finished_game;

typedef struct match {
    const contestant *contestants[2];
    openings *openings;
    uint32_t pair_count;
    uint32_t jobs; /* games at once, from 1 to MAX_WORKERS */
    uint64_t seed;

    /* Called when a game has been counted. A failure ends the match. */
    bool (*on_game)(void *context, const finished_game *finished, rk_problem *problem);
    void *context;

    bool stopped; /* any handler may raise it, which abandons the unfinished games */
    match_tally tally;
} match;

/* Runs the event loop until the match is over, stopped, or has failed. */
bool match_play(match *self, events *loop, rk_problem *problem);

static inline uint32_t tally_games(const match_tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

#endif
