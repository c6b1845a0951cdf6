/* The squares of a board of any size. */
#ifndef ROOKERY_SUPPORT_GRID_H
#define ROOKERY_SUPPORT_GRID_H

#include <rookery/support/squares.h>

RK_BEGIN_C

typedef struct rk_grid {
    int files, ranks;
    int width; /* from one rank to the next; see rk_square */
} rk_grid;

static inline rk_grid rk_grid_of(uint32_t files, uint32_t ranks)
{
    bool small = files <= RK_BOARD_SIDE && ranks <= RK_BOARD_SIDE;
    rk_grid grid = {(int)files, (int)ranks, small ? RK_BOARD_SIDE : (int)files};
    return grid;
}

/* Of rules, or of a view. */
#define RK_GRID(board) rk_grid_of((board)->files, (board)->ranks)

/* RK_NO_SQUARE off the board. */
static inline rk_square rk_grid_square(rk_grid grid, int file, int rank)
{
    bool inside = file >= 0 && file < grid.files && rank >= 0 && rank < grid.ranks;
    return inside ? rank * grid.width + file : RK_NO_SQUARE;
}

static inline int rk_grid_file(rk_grid grid, rk_square square)
{
    return square % grid.width;
}

static inline int rk_grid_rank(rk_grid grid, rk_square square)
{
    return square / grid.width;
}

static inline bool rk_grid_has(rk_grid grid, rk_square square)
{
    return square >= 0 && square < grid.ranks * grid.width &&
           rk_grid_file(grid, square) < grid.files;
}

rk_squares rk_grid_all(rk_grid grid);

/* For programs: "e4", "i10". */
rk_short_text rk_grid_name(rk_grid grid, rk_square square);

/* The square that `*text` starts with, in either case, which it then steps past; or RK_NO_SQUARE.
 */
rk_square rk_grid_read(rk_grid grid, const char **text);

RK_END_C

#endif
