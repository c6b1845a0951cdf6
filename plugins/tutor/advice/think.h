/* The searches that advice rests on. Each scene here has a legal move. */
#ifndef TUTOR_THINK_H
#define TUTOR_THINK_H

#include "scene.h"

typedef struct thought {
    rk_line best;
    uint32_t depth; /* the last finished; RK_MAX_DEPTH once a win or loss is proven */
} thought;

/* Every search starts afresh and ends by nodes, so what it finds depends on nothing but the scene
 * and this. */
typedef struct limits {
    uint32_t percent; /* of the study's nodes */
    uint32_t depth;   /* 0 is no limit */
} limits;

thought think(const scene *at, limits most);

/* The best line that starts with one of `moves`. */
thought think_among(const scene *at, const rk_move *moves, size_t count, limits most);

#endif
