/* Where the games of a match begin: at listed positions, or else after a few random moves. */
#ifndef HOST_MATCH_OPENINGS_H
#define HOST_MATCH_OPENINGS_H

#include "base/app.h"
#include "base/game.h"

#include <rookery/search.h>

typedef struct openings {
    const rk_rules *rules;
    const rk_search *search;
    rk_position *listed;
    size_t count, capacity;
    rk_searcher *searcher;
} openings;

/* With none listed. */
openings openings_of(const app *owner, const rk_rules *rules);

bool openings_add(openings *self, const char *fen, rk_problem *problem);

/* Lists the positions in a file, which has a FEN a line, and comments that start with #. */
bool openings_read(openings *self, const char *path, rk_problem *problem);

/* Starts a game at a listed position, or else where the rules do. */
void openings_set_out(const openings *self, uint32_t number, uint64_t seed, game *started);

/* Unless positions are listed, it adds random moves. It starts a game that is not over: the same
 * for the same number and seed. Free it either way. */
bool openings_start(openings *self, uint32_t number, uint64_t seed, game *started,
                    rk_problem *problem);

void openings_free(openings *self);

#endif
