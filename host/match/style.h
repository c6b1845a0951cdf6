/* Counts of what a player does on the board, summed over games. */
#ifndef HOST_MATCH_STYLE_H
#define HOST_MATCH_STYLE_H

#include "base/game.h"

typedef struct style {
    int64_t moves;
    int64_t checks;
    int64_t captures;
    int64_t trades; /* captures that the reply took back, point for point */

    /* Summed over the positions after its moves. */
    int64_t advanced; /* its pieces in the enemy's half */
    int64_t frozen;   /* the enemy's frozen pieces */
    int64_t gap;      /* the points between the sides, whoever leads */

    int64_t early_lead; /* the points won in the first moves of each game */
} style;

/* Adds a game's moves from `first_ply` on to the style of each side. */
void style_add_game(style *const sides[2], const game *played, uint32_t first_ply);

#endif
