/* Sides and sets of squares, on any board; and the squares of boards up to 8 by 8. */
#ifndef ROOKERY_SUPPORT_SQUARES_H
#define ROOKERY_SUPPORT_SQUARES_H

#include <rookery/base.h>

static inline rk_side rk_other(rk_side side)
{
    return (rk_side)(side ^ 1U);
}

static inline rk_result rk_win_for(rk_side side)
{
    return side == RK_WHITE ? RK_WHITE_WINS : RK_BLACK_WINS;
}

static inline rk_squares rk_bit(rk_square square)
{
    return (rk_squares)1 << square;
}

static inline bool rk_has(rk_squares set, rk_square square)
{
    return (set >> square & 1) != 0;
}

static inline int rk_count(rk_squares set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

/* Here and in rk_take_first(), the set is not empty. */
static inline rk_square rk_first(rk_squares set)
{
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
                         : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

static inline rk_square rk_take_first(rk_squares *set)
{
    rk_square square = rk_first(*set);
    *set &= *set - 1;
    return square;
}

/* A few characters returned by value: `rk_square_name(square).text` lasts for its expression. */
typedef struct rk_short_text {
    char text[24];
} rk_short_text;

/* The rest is only for a game whose board is no larger than 8 by 8. What serves every game uses
 * <rookery/support/grid.h>. */
enum { RK_BOARD_SIDE = 8, RK_SQUARE_COUNT = 64 };

static inline rk_square rk_square_at(int file, int rank)
{
    return rank * RK_BOARD_SIDE + file;
}

static inline int rk_file_of(rk_square square)
{
    return square & 7;
}

static inline int rk_rank_of(rk_square square)
{
    return square >> 3;
}

static inline rk_short_text rk_square_name(rk_square square)
{
    rk_short_text name = {{(char)('a' + rk_file_of(square)), (char)('1' + rk_rank_of(square))}};
    return name;
}

/* The square that `text` starts with, in either case, or RK_NO_SQUARE. */
static inline rk_square rk_read_square(const char *text)
{
    int file = (text[0] | ('a' ^ 'A')) - 'a';
    if (file < 0 || file >= RK_BOARD_SIDE || text[1] < '1' || text[1] > '8')
        return RK_NO_SQUARE;
    return rk_square_at(file, text[1] - '1');
}

#endif
