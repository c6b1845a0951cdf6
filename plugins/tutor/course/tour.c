#include "tour.h"

#include <rookery/support/squares.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_STOPS = 1 << 16, SEEN_SLOTS = 2 * MAX_STOPS };

/* A position is found again by replaying the moves to it, which keeps a stop small. */
typedef struct stop {
    rk_move move;
    rk_squares stars;
    uint32_t parent, depth;
} stop;

/* A breadth-first search that leaves out what cannot finish within `bound`. */
typedef struct planner {
    const board *start;
    rk_squares enemies;
    uint32_t bound, count;
    bool cut_short;
    stop stops[MAX_STOPS];
    uint64_t seen[SEEN_SLOTS];
} planner;

rk_squares tour_visits(const board *at, rk_move move)
{
    rk_move_info info = board_describe(at, move);
    return rk_bit(info.to) | info.captures;
}

static board board_at(const planner *plan, uint32_t index)
{
    if (index == 0)
        return *plan->start;
    board before = board_at(plan, plan->stops[index].parent);
    return board_after(&before, plan->stops[index].move);
}

static bool is_new(planner *plan, const board *at, rk_squares stars)
{
    uint64_t mixed = ((uint64_t)stars ^ (uint64_t)(stars >> 64) * 3) * 0x9e3779b97f4a7c15U;
    uint64_t key = (board_info(at).key ^ mixed ^ (mixed >> 32) * 0xd1b54a32d192ed03U) | 1;
    size_t slot = (key >> 32) % SEEN_SLOTS;
    while (plan->seen[slot] && plan->seen[slot] != key)
        slot = (slot + 1) % SEEN_SLOTS;
    bool unseen = !plan->seen[slot];
    plan->seen[slot] = key;
    return unseen;
}

/* A move lands on one square, but may capture on many. */
static uint32_t fewest_moves(const planner *plan, rk_squares stars)
{
    rk_squares empty = stars & ~plan->enemies;
    return empty ? (uint32_t)rk_count(empty) : 1;
}

static rk_move first_move(const planner *plan, stop last)
{
    while (last.parent)
        last = plan->stops[last.parent];
    return last.move;
}

static tour_result expand(planner *plan, uint32_t index, rk_move *first)
{
    board at = board_at(plan, index);
    const stop *from = &plan->stops[index];
    rk_move legal[RK_MAX_MOVES];
    for (size_t i = 0, count = board_moves(&at, legal); i < count; i++) {
        stop next = {legal[i], from->stars & ~tour_visits(&at, legal[i]), index, from->depth + 1};
        if (!next.stars) {
            *first = first_move(plan, next);
            return TOUR_FOUND;
        }
        if (next.depth + fewest_moves(plan, next.stars) > plan->bound) {
            plan->cut_short = true;
            continue;
        }
        if (plan->count == MAX_STOPS)
            return TOUR_TOO_HARD;
        board after = board_after(&at, legal[i]);
        if (is_new(plan, &after, next.stars))
            plan->stops[plan->count++] = next;
    }
    return TOUR_IMPOSSIBLE;
}

tour_result tour_plan(const board *start, rk_squares stars, uint32_t most_moves, rk_move *first)
{
    planner *plan = malloc(sizeof *plan);
    if (!plan)
        return TOUR_TOO_HARD;
    plan->start = start;
    plan->enemies = board_pieces(start, rk_other(board_info(start).turn));
    plan->stops[0] = (stop){.stars = stars};
    plan->cut_short = true;

    tour_result result = TOUR_IMPOSSIBLE;
    for (plan->bound = fewest_moves(plan, stars);
         plan->bound <= most_moves && plan->cut_short && result == TOUR_IMPOSSIBLE; plan->bound++) {
        memset(plan->seen, 0, sizeof plan->seen);
        plan->cut_short = false;
        plan->count = 1;
        for (uint32_t i = 0; i < plan->count && result == TOUR_IMPOSSIBLE; i++)
            result = expand(plan, i, first);
    }
    free(plan);
    return result;
}
