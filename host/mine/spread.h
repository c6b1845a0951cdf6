/* Keeps a collection varied: it counts the puzzles of each kind, and says which are still wanted.
 * Start with `spread counts = {.wanted = N}`. Any thread. */
#ifndef HOST_MINE_SPREAD_H
#define HOST_MINE_SPREAD_H

#include "saving/puzzles/puzzle.h"

enum { LOWEST_MINED = 500, HIGHEST_MINED = 2400, RATING_BANDS = 10, MOST_KINDS = 96 };

typedef struct spread {
    uint32_t wanted, total;
    struct {
        char name[PUZZLE_THEME_SIZE];
        uint32_t count;
    } kinds[MOST_KINDS];
} spread;

void spread_count(spread *self, const puzzle *added);

/* A kind that has its share still takes a few, so that a game with few kinds gets its number. */
bool spread_wants(const spread *self, const puzzle *offered);

#endif
