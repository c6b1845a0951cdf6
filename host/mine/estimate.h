/* A puzzle's rating, from how hard its moves are to see and how deep a search must go for them.
 * The weights are a player's guesses, and are fitted to nobody's ratings. */
#ifndef HOST_MINE_ESTIMATE_H
#define HOST_MINE_ESTIMATE_H

#include "mine/probe.h"

/* The solver is to move in `start`, and `moves` are legal from there. */
int32_t estimate_rating(const probe *with, const rk_position *start, const rk_move *moves,
                        uint32_t count);

#endif
