/* What follows from who controls which square: threats, space, and the way of a passed pawn. */
#ifndef CHESS_EVALUATE_THREATS_H
#define CHESS_EVALUATE_THREATS_H

#include "evaluate_board.h"

/* Squares that a side guards with a pawn, or more often than the other attacks them. */
CHESS_INLINE rk_bitboard held_by(const evaluation *eval, rk_side side)
{
    return eval->attacks_by[side][PAWN] |
           (eval->attacks_twice[side] & ~eval->attacks_twice[rk_other(side)]);
}

CHESS_INLINE void add_victims(evaluation *eval, rk_side us, const phased by_kind[KIND_COUNT],
                              rk_bitboard victims)
{
    const rk_bitboard *kinds = eval->position->kinds;
    add_each(eval, us, TERM_THREATS, &by_kind[PAWN], victims & kinds[PAWN]);
    add_each(eval, us, TERM_THREATS, &by_kind[KNIGHT], victims & kinds[KNIGHT]);
    add_each(eval, us, TERM_THREATS, &by_kind[BISHOP], victims & kinds[BISHOP]);
    add_each(eval, us, TERM_THREATS, &by_kind[ROOK], victims & kinds[ROOK]);
    add_each(eval, us, TERM_THREATS, &by_kind[QUEEN], victims & kinds[QUEEN]);
}

CHESS_INLINE void add_pawn_threats(evaluation *eval, rk_side us)
{
    rk_side them = rk_other(us);
    rk_bitboard officers = officers_of(eval->position, them);
    rk_bitboard pawns = position_pieces(eval->position, us, PAWN);
    rk_bitboard safe = eval->attacks[us] | ~eval->attacks[them];
    rk_bitboard steps = advanced(us, pawns) & ~eval->occupied;
    steps |= advanced(us, steps & own_rank(us, RANK_3)) & ~eval->occupied;

    add_each(eval, us, TERM_THREATS, &parameters.pawn_threat,
             officers & pawn_attacks(us, pawns & safe));
    add_each(eval, us, TERM_THREATS, &parameters.pawn_push_threat,
             officers & pawn_attacks(us, steps & safe & ~eval->attacks_by[them][PAWN]));
}

CHESS_INLINE void add_queen_hunt(evaluation *eval, rk_side us)
{
    rk_bitboard queens = position_pieces(eval->position, rk_other(us), QUEEN);
    if (!queens || rk_several(queens))
        return;
    rk_square queen = rk_bb_first(queens);
    const rk_bitboard *by = eval->attacks_by[us];
    rk_bitboard safe = ~(eval->position->sides[us] | held_by(eval, rk_other(us)));
    rk_bitboard slides = (by[BISHOP] & rk_bishop_attacks(queen, eval->occupied)) |
                         (by[ROOK] & rk_rook_attacks(queen, eval->occupied));

    add_each(eval, us, TERM_THREATS, &parameters.knight_may_hit_queen,
             by[KNIGHT] & rk_knight_attacks(queen) & safe);
    add_each(eval, us, TERM_THREATS, &parameters.slider_may_hit_queen,
             slides & safe & eval->attacks_twice[us]);
}

CHESS_INLINE void add_threats(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    rk_side them = rk_other(us);
    const rk_bitboard *by = eval->attacks_by[us];
    rk_bitboard officers = officers_of(position, them);
    rk_bitboard weak = position->sides[them] & eval->attacks[us] & ~held_by(eval, them);
    rk_bitboard undefended = weak & ~eval->attacks[them];

    add_victims(eval, us, parameters.minor_threat, (weak | officers) & (by[KNIGHT] | by[BISHOP]));
    add_victims(eval, us, parameters.rook_threat,
                (weak | (officers & position->kinds[QUEEN])) & by[ROOK]);
    add_each(eval, us, TERM_THREATS, &parameters.king_threat, weak & by[KING]);
    add_each(eval, us, TERM_THREATS, &parameters.hanging_pawn, undefended & position->kinds[PAWN]);
    add_each(eval, us, TERM_THREATS, &parameters.hanging_piece,
             officers & (undefended | (weak & eval->attacks_twice[us])));
    add_pawn_threats(eval, us);
    add_queen_hunt(eval, us);
}

/* Room behind the centre pawns matters more the more pieces there are to use it. */
CHESS_INLINE void add_space(evaluation *eval, rk_side us)
{
    rk_side them = rk_other(us);
    rk_bitboard behind = ahead_of(them, position_pieces(eval->position, us, PAWN)) &
                         files_between(FILE_C, FILE_F) & own_ranks(us, RANK_2, RANK_4);
    add(eval, us, TERM_MOBILITY, &parameters.space,
        rk_bb_count(behind & ~eval->attacks[them]) * rk_bb_count(officers_of(eval->position, us)) /
            4);
    add_each(eval, us, TERM_MOBILITY, &parameters.contested_square,
             eval->attacks[us] & eval->attacks[them] & ~held_by(eval, them));
}

/* The rule of the square. */
CHESS_INLINE bool outruns_king(const chess_position *position, rk_side us, rk_square pawn)
{
    rk_square goal = rk_square_at(rk_file_of(pawn), us == RK_WHITE ? RANK_8 : RANK_1);
    int moves = at_most(RANK_8 - RANK_3, RANK_8 - rank_for(us, pawn));
    return moves <
           rk_king_steps(position_king(position, rk_other(us)), goal) - (position->turn != us);
}

CHESS_INLINE void add_passer_way(evaluation *eval, rk_side us, rk_square square)
{
    const chess_position *position = eval->position;
    rk_side them = rk_other(us);
    int rank = rank_for(us, square);
    rk_bitboard stop = rk_bb_bit(square + forward(us));
    rk_bitboard way = onwards(us, stop);
    rk_bitboard rooks_behind = rk_rook_attacks(square, eval->occupied) &
                               ahead_of(them, rk_bb_bit(square)) & position->kinds[ROOK];
    rk_bitboard barred =
        eval->occupied | eval->attacks[them] | (rooks_behind & position->sides[them] ? way : 0);

    add(eval, us, TERM_PASSED_PAWNS, &parameters.passer_blocked[rank],
        (stop & eval->occupied) != 0);
    add(eval, us, TERM_PASSED_PAWNS, &parameters.passer_may_step[rank], !(stop & barred));
    add(eval, us, TERM_PASSED_PAWNS, &parameters.passer_may_run[rank], !(way & barred));
    add(eval, us, TERM_PASSED_PAWNS, &parameters.passer_step_guarded[rank],
        (stop & eval->attacks[us] & ~eval->occupied) != 0);
    add_each(eval, us, TERM_PASSED_PAWNS, &parameters.passer_before_rook,
             rooks_behind & position->sides[us]);
    if (!officers_of(position, them))
        add(eval, us, TERM_PASSED_PAWNS, &parameters.passer_unstoppable,
            !(way & eval->occupied) && outruns_king(position, us, square));
}

CHESS_INLINE void add_passer_ways(evaluation *eval, rk_side us, rk_bitboard passers)
{
    for (rk_bitboard left = passers & eval->position->sides[us]; left;)
        add_passer_way(eval, us, rk_bb_take_first(&left));
}

#endif
