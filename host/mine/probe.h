/* What the parts of the miner ask about a position. A probe is used by one thread. */
#ifndef HOST_MINE_PROBE_H
#define HOST_MINE_PROBE_H

#include "base/game.h"

#include <rookery/search.h>

#include <stdatomic.h>

typedef struct probe {
    const rk_rules *rules;
    const rk_search *search;
    rk_searcher *searcher;
    atomic_bool *stop; /* once it is raised, answers mean nothing */
    uint64_t memory;   /* searches share what they learn until this changes */
} probe;

/* False when out of memory. Close it either way. */
bool probe_open(probe *self, const rk_rules *rules, const rk_search *search, atomic_bool *stop);
void probe_close(probe *self);

bool probe_is_stopped(const probe *self);

/* The same for `should_stop`, whose context is `stop`. */
bool probe_should_stop(void *stop);

/* The request has only limits, and perhaps lines and first moves. The position has a legal move. A
 * puzzle has no history, so none is taken. */
const rk_search_report *probe_report(const probe *self, const rk_position *position,
                                     rk_search_request limits);

/* Only the best line. */
rk_line probe_search(const probe *self, const rk_position *position, rk_search_request limits);

/* Limits that come to about so many nodes, and seldom cut a depth short. */
rk_search_request about_nodes(uint64_t nodes);

rk_outcome probe_outcome(const probe *self, const rk_position *position);
bool probe_wins_at_once(const probe *self, const rk_position *position, rk_move move);

/* In a game with no marks, none does. */
bool move_attacks_king(const rk_rules *rules, const rk_position *position, rk_move move);

/* By how much material a side leads, counted in the game's least piece. */
double probe_lead(const probe *self, const rk_position *position, rk_side side);

#endif
