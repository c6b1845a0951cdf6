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
    model model; /* first, so that a board leads back here */
    errand errands[ERRAND_COUNT];
    char store_path[96], settings_path[96];
    uint64_t random;
} world;

static inline uint32_t roll(world *self, size_t bound)
{
    return (uint32_t)rk_random_below(&self->random, bound);
}

#define PICK(self, choices) ((choices)[roll(self, RK_COUNT(choices))])

/* world.c */
void world_open(world *self, const char *folder, uint64_t seed);
void world_step(world *self);
void world_close(world *self);

/* intents.c: what a front end does with one board, between events or as a listener. */
void intend(world *self, board *at);

/* Puts a session on the board, and closes the one that was there. */
void sit_down(world *self, board *at, rk_session *session);

/* actions.c: all that goes through act(). */
void try_move(world *self, board *at);
void try_nonsense(world *self, board *at);
void try_menu(world *self, board *at);
void try_button(world *self, board *at);
void try_any_name(world *self, board *at);
void try_import(world *self, board *at);

/* errands.c */
void errand_start(world *self, board *at);
void errand_stop(world *self, board *at);

#endif
