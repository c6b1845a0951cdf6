/* The attack on a king. Its parts are summed and the sum squared, since they multiply each other.
 */
#ifndef CHESS_EVALUATE_KING_H
#define CHESS_EVALUATE_KING_H

#include "evaluate_board.h"

/* Squares that we attack and that at most their king or queen defends. */
CHESS_INLINE rk_bitboard weak_squares(const evaluation *eval, rk_side us)
{
    rk_side them = rk_other(us);
    const rk_bitboard *by = eval->attacks_by[them];
    return eval->attacks[us] & ~eval->attacks_twice[them] &
           (~eval->attacks[them] | by[KING] | by[QUEEN]);
}

CHESS_INLINE void add_checks(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    rk_side them = rk_other(us);
    rk_square king = position_king(position, them);
    const rk_bitboard *by = eval->attacks_by[us];
    rk_bitboard safe = ~position->sides[us] &
                       (~eval->attacks[them] | (weak_squares(eval, us) & eval->attacks_twice[us]));
    rk_bitboard diagonal = rk_bishop_attacks(king, eval->occupied);
    rk_bitboard straight = rk_rook_attacks(king, eval->occupied);
    rk_bitboard knight = by[KNIGHT] & rk_knight_attacks(king);
    rk_bitboard bishop = by[BISHOP] & diagonal;
    rk_bitboard rook = by[ROOK] & straight;
    rk_bitboard queen = by[QUEEN] & (diagonal | straight) & ~eval->attacks_by[them][QUEEN];

    add_danger(eval, us, &parameters.danger_safe_check[KNIGHT], rk_bb_count(knight & safe));
    add_danger(eval, us, &parameters.danger_safe_check[BISHOP], rk_bb_count(bishop & safe));
    add_danger(eval, us, &parameters.danger_safe_check[ROOK], rk_bb_count(rook & safe));
    add_danger(eval, us, &parameters.danger_safe_check[QUEEN], rk_bb_count(queen & safe));
    add_danger(eval, us, &parameters.danger_unsafe_check,
               rk_bb_count((knight | bishop | rook) & ~safe & ~position->sides[us]));
    add_danger(eval, us, &parameters.danger_open_line,
               rk_bb_count((diagonal | straight) & ~own_rank(them, RANK_1)));
}

/* Their side of the board, on the files near their king. */
CHESS_INLINE void add_flank(evaluation *eval, rk_side us)
{
    rk_side them = rk_other(us);
    rk_bitboard files = files_of(eval->king_ring[them] | eval->attacks_by[them][KING]);
    rk_bitboard flank = files & own_ranks(them, RANK_1, RANK_5);
    rk_bitboard cover =
        position_pieces(eval->position, them, PAWN) & own_ranks(them, RANK_2, RANK_4);
    int attacks =
        rk_bb_count(flank & eval->attacks[us]) + rk_bb_count(flank & eval->attacks_twice[us]);

    add(eval, us, TERM_KING_ATTACK, &parameters.flank_attack, attacks);
    add_danger(eval, us, &parameters.danger_flank_attack, attacks);
    add_danger(eval, us, &parameters.danger_flank_defence,
               rk_bb_count(flank & eval->attacks[them]));
    add_danger(eval, us, &parameters.danger_missing_shelter, 3 - rk_bb_count(flank & cover));
}

CHESS_INLINE void add_king_attack(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    rk_side them = rk_other(us);
    const rk_bitboard *theirs = eval->attacks_by[them];
    rk_bitboard pinned = position_pinned(position, them);

    add_each(eval, us, TERM_KING_SAFETY, &parameters.castling_right,
             position->castling_rooks & position->sides[us]);
    add_each(eval, us, TERM_THREATS, &parameters.pinned_piece, pinned & ~position->kinds[PAWN]);
    add_danger(eval, us, &parameters.danger_base, 1);
    add_danger(eval, us, &parameters.danger_without_queen, !position_pieces(position, us, QUEEN));
    add_danger(eval, us, &parameters.danger_attacker[PAWN],
               rk_bb_count(eval->king_ring[them] & eval->attacks_by[us][PAWN]));
    add_danger(eval, us, &parameters.danger_weak_square,
               rk_bb_count(eval->king_ring[them] & weak_squares(eval, us)));
    add_danger(eval, us, &parameters.danger_minor_defence,
               rk_bb_count(eval->king_ring[them] & (theirs[KNIGHT] | theirs[BISHOP])));
    add_danger(eval, us, &parameters.danger_pin, rk_bb_count(pinned));
    add_checks(eval, us);
    add_flank(eval, us);
    eval->terms[TERM_KING_ATTACK] += for_white(us, danger_score(eval->danger[us]));
}

#endif
