/* Where a piece reaches on a board of eight by eight, by table look-up. */
#ifndef ROOKERY_SUPPORT_ATTACKS_H
#define ROOKERY_SUPPORT_ATTACKS_H

#include <rookery/support/squares.h>

RK_BEGIN_C

/* A set of squares of such a board, which is quicker than rk_squares and converts to it. */
typedef uint64_t rk_bitboard;

static inline rk_bitboard rk_bb_bit(rk_square square)
{
    return (rk_bitboard)1 << square;
}

static inline bool rk_bb_has(rk_bitboard set, rk_square square)
{
    return (set >> square & 1) != 0;
}

static inline int rk_bb_count(rk_bitboard set)
{
    return __builtin_popcountll(set);
}

/* Here and in rk_bb_take_first(), the set is not empty. */
static inline rk_square rk_bb_first(rk_bitboard set)
{
    return __builtin_ctzll(set);
}

static inline rk_square rk_bb_take_first(rk_bitboard *set)
{
    rk_square square = rk_bb_first(*set);
    *set &= *set - 1;
    return square;
}

/* The two structs, rk_attacks and rk_slider_index() are here only so that look-ups are inlined.
 * They are private, and may change. */

/* A magic bitboard: the multiplication gathers the squares that matter into an index. */
typedef struct rk_slider {
    rk_bitboard blockers; /* the squares on which a piece cuts the reach short */
    uint64_t magic;
    const rk_bitboard *reach;
    uint32_t shift;
} rk_slider;

typedef struct rk_attack_tables {
    rk_slider diagonal[RK_SQUARE_COUNT], straight[RK_SQUARE_COUNT];
    rk_bitboard king[RK_SQUARE_COUNT], knight[RK_SQUARE_COUNT];
    rk_bitboard between[RK_SQUARE_COUNT][RK_SQUARE_COUNT], line[RK_SQUARE_COUNT][RK_SQUARE_COUNT];
    uint8_t king_steps[RK_SQUARE_COUNT][RK_SQUARE_COUNT];
} rk_attack_tables;

extern __attribute__((visibility("hidden"))) rk_attack_tables rk_attacks;

/* Each plugin has its own tables, and fills them in its init() before any look-up. */
void rk_attacks_init(void);

static inline size_t rk_slider_index(const rk_slider *slider, rk_bitboard occupied)
{
    return (size_t)((occupied & slider->blockers) * slider->magic >> slider->shift);
}

/* A slider reaches up to and including the first occupied square in each direction. */
static inline rk_bitboard rk_bishop_attacks(rk_square from, rk_bitboard occupied)
{
    const rk_slider *slider = &rk_attacks.diagonal[from];
    return slider->reach[rk_slider_index(slider, occupied)];
}

static inline rk_bitboard rk_rook_attacks(rk_square from, rk_bitboard occupied)
{
    const rk_slider *slider = &rk_attacks.straight[from];
    return slider->reach[rk_slider_index(slider, occupied)];
}

static inline rk_bitboard rk_queen_attacks(rk_square from, rk_bitboard occupied)
{
    return rk_bishop_attacks(from, occupied) | rk_rook_attacks(from, occupied);
}

static inline rk_bitboard rk_king_attacks(rk_square from)
{
    return rk_attacks.king[from];
}

static inline rk_bitboard rk_knight_attacks(rk_square from)
{
    return rk_attacks.knight[from];
}

/* The squares strictly between two on one rank, file or diagonal; otherwise none. */
static inline rk_bitboard rk_between(rk_square one, rk_square other)
{
    return rk_attacks.between[one][other];
}

/* The whole rank, file or diagonal through two squares; otherwise none. */
static inline rk_bitboard rk_line_through(rk_square one, rk_square other)
{
    return rk_attacks.line[one][other];
}

/* How many moves a king needs on an empty board. */
static inline int rk_king_steps(rk_square from, rk_square to)
{
    return rk_attacks.king_steps[from][to];
}

static inline rk_bitboard rk_file_squares(int file)
{
    return (rk_bitboard)0x0101010101010101U << file;
}

static inline rk_bitboard rk_rank_squares(int rank)
{
    return (rk_bitboard)0xff << rank * RK_BOARD_SIDE;
}

static inline bool rk_several(rk_bitboard set)
{
    return (set & (set - 1)) != 0;
}

RK_END_C

#endif
