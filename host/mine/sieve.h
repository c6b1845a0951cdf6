/* Finds the puzzles in one game. A game has few, so quick sidelines are played from it as well.
 * Tiny searches show where a move loses, and such a position must then pass ever larger ones. */
#ifndef HOST_MINE_SIEVE_H
#define HOST_MINE_SIEVE_H

#include "mine/probe.h"
#include "mine/spread.h"

#include <rookery/tutor.h>

enum { MOST_FROM_A_GAME = 4 };

typedef struct sieve {
    const rk_adviser *adviser; /* names the themes; may be NULL */
    uint64_t nodes;            /* of the proof, as solution_find() takes them */
    spread counts;
    uint64_t random;

    uint32_t surplus; /* puzzles of several moves that were not wanted */
    puzzle found[MOST_FROM_A_GAME];
    uint32_t found_count;
} sieve;

/* [any thread] Whatever it has found is proved, also if the probe is stopped. */
void sieve_game(sieve *self, const probe *with, const game *played);

#endif
