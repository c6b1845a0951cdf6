/* Pairs of games between two contestants, several at once. Nothing is stored. Main thread only. */
#ifndef HOST_MATCH_H
#define HOST_MATCH_H

#include "match/openings.h"
#include "match/rating.h"
#include "match/sprt.h"
#include "match/style.h"
#include "seats/seat.h"

typedef struct contestant {
    rk_stored_player player; /* borrowed */
    char name[128];
} contestant;

/* How a player used its time, and what it did wrong. */
typedef struct conduct {
    int64_t moves, microseconds, longest_microseconds;
    int64_t nodes, node_microseconds;
    uint32_t faults[FAULT_KINDS];
} conduct;

/* Results are the first contestant's. */
typedef struct match_tally {
    uint32_t wins, draws, losses;
    uint32_t pairs[PAIR_OUTCOMES];
    uint32_t adjudicated;
    int64_t plies;
    style styles[2];
    conduct conducts[2];
} match_tally;

typedef struct finished_game {
    const game *game;
    uint32_t number; /* from 1; the first contestant is White in the odd ones */
    const contestant *sides[2];
    rk_result result;
    bool adjudicated;
    const move_report *last; /* may have a fault of the side to move */
} finished_game;

typedef struct match {
    contestant contestants[2];
    move_order limits; /* of every move; it has no game */
    openings *openings;
    uint32_t pair_count;
    uint32_t jobs; /* games at once, from 1 to MAX_WORKERS */
    uint64_t seed;
    bool adjudicates;
    const sprt *sprt; /* ends the match with its verdict; may be NULL */

    /* Called when a game has been counted. A failure ends the match. */
    bool (*on_game)(void *context, const finished_game *finished, rk_problem *problem);
    void *context;

    bool stopped; /* any handler may raise it, which abandons the unfinished games */
    match_tally tally;
} match;

/* Runs the event loop until the match is over, stopped, or has failed. */
bool match_play(match *self, app *owner, rk_problem *problem);

static inline uint32_t tally_games(const match_tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

#endif
