/* What the parts of the evaluation share: its state, and the geometry of the board. The parts are
 * headers so that each is compiled into evaluate.c once for each side. */
#ifndef CHESS_EVALUATE_BOARD_H
#define CHESS_EVALUATE_BOARD_H

#include "evaluate.h"
#include "evaluate_parameters.h"

#include <stdlib.h>

typedef struct evaluation {
    const chess_position *position;
    rk_bitboard occupied;
    rk_bitboard attacks_by[2][KIND_COUNT];
    rk_bitboard attacks[2], attacks_twice[2];
    rk_bitboard king_ring[2];
    phased danger[2];         /* that each side makes for the other's king */
    phased terms[TERM_COUNT]; /* for White */
} evaluation;

CHESS_INLINE phased for_white(rk_side side, phased score)
{
    return side == RK_WHITE ? score : -score;
}

CHESS_INLINE void credit(phased *score, rk_side side, const phased *parameter, int times)
{
    *score += for_white(side, counted(side, parameter, times));
}

CHESS_INLINE void add(evaluation *eval, rk_side side, chess_term term, const phased *parameter,
                      int times)
{
    credit(&eval->terms[term], side, parameter, times);
}

/* Once for each of the squares. */
CHESS_INLINE void add_each(evaluation *eval, rk_side side, chess_term term, const phased *parameter,
                           rk_bitboard squares)
{
    add(eval, side, term, parameter, rk_bb_count(squares));
}

CHESS_INLINE void add_danger(evaluation *eval, rk_side side, const phased *parameter, int times)
{
    eval->danger[side] += counted_danger(side, parameter, times);
}

CHESS_INLINE int at_most(int most, int value)
{
    return value < most ? value : most;
}

CHESS_INLINE int rank_for(rk_side side, rk_square square)
{
    return side == RK_WHITE ? rk_rank_of(square) : RANK_8 - rk_rank_of(square);
}

CHESS_INLINE int steps_from_edge(int line)
{
    return at_most(line, FILE_H - line);
}

/* The two wings share their values. */
CHESS_INLINE const phased *placement_of(rk_side side, piece_kind kind, rk_square square)
{
    int mirrored = rank_for(side, square) * HALF_FILES + steps_from_edge(rk_file_of(square));
    return &parameters.placement[kind][mirrored];
}

CHESS_INLINE rk_bitboard beside(rk_bitboard squares)
{
    return west_of(squares) | east_of(squares);
}

CHESS_INLINE rk_bitboard widened(rk_bitboard squares)
{
    return squares | beside(squares);
}

/* These squares, and all in front of them. */
CHESS_INLINE rk_bitboard onwards(rk_side side, rk_bitboard squares)
{
    squares |= side == RK_WHITE ? squares << 8 : squares >> 8;
    squares |= side == RK_WHITE ? squares << 16 : squares >> 16;
    return squares | (side == RK_WHITE ? squares << 32 : squares >> 32);
}

CHESS_INLINE rk_bitboard ahead_of(rk_side side, rk_bitboard squares)
{
    return advanced(side, onwards(side, squares));
}

CHESS_INLINE rk_bitboard files_of(rk_bitboard squares)
{
    return (onwards(RK_BLACK, squares) & rk_rank_squares(RANK_1)) * rk_file_squares(FILE_A);
}

CHESS_INLINE rk_bitboard own_ranks(rk_side side, int first, int last)
{
    return onwards(side, own_rank(side, first)) & onwards(rk_other(side), own_rank(side, last));
}

CHESS_INLINE rk_bitboard files_between(int first, int last)
{
    return rk_file_squares(FILE_A) * ((2U << last) - (1U << first));
}

CHESS_INLINE rk_bitboard colour_of(rk_bitboard square)
{
    return square & LIGHT_SQUARES ? LIGHT_SQUARES : ~LIGHT_SQUARES;
}

CHESS_INLINE rk_bitboard double_pawn_attacks(rk_side side, rk_bitboard pawns)
{
    return advanced(side, west_of(pawns) & east_of(pawns));
}

/* All but the king and the pawns. */
CHESS_INLINE rk_bitboard officers_of(const chess_position *position, rk_side side)
{
    return position->sides[side] & ~(position->kinds[PAWN] | position->kinds[KING]);
}

#endif
