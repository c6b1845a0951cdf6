#include "common/motion.h"

#include <rookery/support/grid.h>

#include <limits.h>

static bool alike(const rk_view_square *a, const rk_view_square *b)
{
    return a->kind == b->kind && (a->kind == RK_NO_PIECE || a->side == b->side);
}

static int distance_squared(rk_grid grid, rk_square a, rk_square b)
{
    int files = rk_grid_file(grid, a) - rk_grid_file(grid, b);
    int ranks = rk_grid_rank(grid, a) - rk_grid_rank(grid, b);
    return files * files + ranks * ranks;
}

static void join(board_motion *motion, rk_square from, rk_square to)
{
    motion->vanished &= ~rk_bit(from);
    motion->arrived |= rk_bit(to);
    motion->origin[to] = from;
}

static rk_squares pieces_of(const rk_view_square *squares, rk_side side)
{
    rk_squares set = 0;
    for (rk_square square = 0; square < RK_MAX_SQUARES; square++)
        if (squares[square].kind != RK_NO_PIECE && squares[square].side == side)
            set |= rk_bit(square);
    return set;
}

/* Joins the nearest two like pieces of which one has gone and the other is among `come`. */
static bool join_nearest(board_motion *motion, rk_grid grid, const rk_view_square *before,
                         const rk_view_square *after, rk_squares come)
{
    int least = INT_MAX;
    rk_square best_from = RK_NO_SQUARE;
    rk_square best_to = RK_NO_SQUARE;
    for (rk_squares ends = come & ~motion->arrived; ends;) {
        rk_square to = rk_take_first(&ends);
        for (rk_squares starts = motion->vanished; starts;) {
            rk_square from = rk_take_first(&starts);
            if (!alike(&before[from], &after[to]) || distance_squared(grid, from, to) >= least)
                continue;
            least = distance_squared(grid, from, to);
            best_from = from;
            best_to = to;
        }
    }
    if (best_to == RK_NO_SQUARE)
        return false;
    join(motion, best_from, best_to);
    return true;
}

board_motion board_motion_between(rk_grid grid, const rk_view_square before[RK_MAX_SQUARES],
                                  const rk_view_square after[RK_MAX_SQUARES])
{
    board_motion motion = {0};
    for (rk_square square = 0; square < RK_MAX_SQUARES; square++)
        if (!alike(&before[square], &after[square]))
            motion.changed |= rk_bit(square);

    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_squares gone = pieces_of(before, side) & motion.changed;
        rk_squares come = pieces_of(after, side) & motion.changed;
        motion.vanished |= gone;
        while (join_nearest(&motion, grid, before, after, come))
            continue;

        /* One piece gone and one of another kind come is a promotion, or the undoing of one. */
        gone &= motion.vanished;
        come &= ~motion.arrived;
        if (rk_count(gone) == 1 && rk_count(come) == 1)
            join(&motion, rk_first(gone), rk_first(come));
    }
    return motion;
}
