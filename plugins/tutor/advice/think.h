/* The searches that advice rests on. Each scene here has a legal move. */
#ifndef TUTOR_THINK_H
#define TUTOR_THINK_H

#include "scene.h"

typedef struct thought {
    rk_line best;
    uint32_t depth;        /* the last finished; RK_MAX_DEPTH once a win or loss is proven */
    int32_t earlier_score; /* as it stood two depths before */
} thought;

/* Every search ends by nodes, and starts afresh unless it shares a `memory`. So what it finds
 * depends on nothing but the scene, this, and the searches that came before with that memory. */
typedef struct limits {
    uint32_t percent; /* of the study's nodes */
    uint32_t depth;   /* 0 is no limit */
    uint64_t memory;  /* 0 for none */
} limits;

/* One that no search has had. Any search without it ends it. */
uint64_t think_new_memory(void);

thought think(const scene *at, limits most);

/* The best line that starts with one of `moves`. */
thought think_among(const scene *at, const rk_move *moves, size_t count, limits most);

#endif
