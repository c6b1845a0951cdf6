/* Three hosts, and all that front ends could ask of them, in an order that a seed decides. */
#ifndef TESTS_INTENTS_WORLD_H
#define TESTS_INTENTS_WORLD_H

#include "model.h"
#include "witness.h"

#include <rookery/support/random.h>

enum { ERRAND_COUNT = 4 };

/* A job that a front end holds: an analysis, a hint or a review. `job` is NULL while it is free. */
typedef struct errand {
    app *owner;
    rk_job *job;
    const rk_rules *rules;
    rk_position position;
    bool signs; /* its answer names `position` */
} errand;

typedef struct world {
    model model; /* first, so that a seat leads back here */
    errand errands[ERRAND_COUNT];
    char store_path[96];
    uint64_t random;
} world;

static inline uint32_t roll(world *self, size_t bound)
{
    return (uint32_t)rk_random_below(&self->random, bound);
}

/* world.c */
void world_open(world *self, const char *folder, uint64_t seed);
void world_step(world *self);
void world_close(world *self);

/* intents.c: what a front end does with one seat, between events or as a listener. */
void intend(world *self, seat *at);

/* errands.c */
void errand_start(world *self, seat *at);
void errand_stop(world *self, seat *at);

#endif
