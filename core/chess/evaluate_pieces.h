/* Where the pieces stand and what they reach. This fills in the attacks for the other parts. */
#ifndef CHESS_EVALUATE_PIECES_H
#define CHESS_EVALUATE_PIECES_H

#include "evaluate_board.h"

CHESS_INLINE void start_attacks(evaluation *eval, rk_side us)
{
    rk_bitboard pawns = position_pieces(eval->position, us, PAWN);
    rk_square king = position_king(eval->position, us);
    rk_bitboard *by = eval->attacks_by[us];
    by[PAWN] = pawn_attacks(us, pawns);
    by[KING] = rk_king_attacks(king);
    eval->attacks[us] = by[PAWN] | by[KING];
    eval->attacks_twice[us] = (by[PAWN] & by[KING]) | double_pawn_attacks(us, pawns);
    eval->danger[us] = 0;

    /* A king at the edge has as wide a ring as one a step further in. */
    int file = rk_file_of(king), rank = rk_rank_of(king);
    rk_square centre = rk_square_at(file + (file == FILE_A) - (file == FILE_H),
                                    rank + (rank == RANK_1) - (rank == RANK_8));
    eval->king_ring[us] =
        (rk_king_attacks(centre) | rk_bb_bit(centre)) & ~double_pawn_attacks(us, pawns);
}

CHESS_INLINE rk_bitboard blocked_pawns(const evaluation *eval, rk_side us)
{
    return position_pieces(eval->position, us, PAWN) & advanced(rk_other(us), eval->occupied);
}

/* Bishops and rooks see through queens, and rooks through each other, as they work in batteries. */
CHESS_INLINE rk_bitboard obstacles_for(const evaluation *eval, rk_side us, piece_kind kind)
{
    if (kind == QUEEN)
        return eval->occupied;
    return eval->occupied ^ eval->position->kinds[QUEEN] ^
           (kind == ROOK ? position_pieces(eval->position, us, ROOK) : 0);
}

CHESS_INLINE const phased *mobility_of(piece_kind kind)
{
    return kind == KNIGHT   ? parameters.knight_mobility
           : kind == BISHOP ? parameters.bishop_mobility
           : kind == ROOK   ? parameters.rook_mobility
                            : parameters.queen_mobility;
}

CHESS_INLINE void add_bishop(evaluation *eval, rk_side us, rk_square square)
{
    rk_bitboard hindering =
        position_pieces(eval->position, us, PAWN) & colour_of(rk_bb_bit(square));
    rk_bitboard centre = files_between(FILE_D, FILE_E) & own_ranks(us, RANK_4, RANK_5);
    add_each(eval, us, TERM_PIECES, &parameters.bishop_own_pawn, hindering);
    add_each(eval, us, TERM_PIECES, &parameters.bishop_blocked_pawn,
             hindering & blocked_pawns(eval, us) & files_between(FILE_C, FILE_F));
    add(eval, us, TERM_PIECES, &parameters.bishop_long_diagonal,
        rk_several(rk_bishop_attacks(square, eval->position->kinds[PAWN]) & centre));
    add(eval, us, TERM_KING_SAFETY, &parameters.bishop_far_from_king,
        rk_king_steps(square, position_king(eval->position, us)) - 3);
}

CHESS_INLINE void add_rook(evaluation *eval, rk_side us, rk_square square)
{
    const chess_position *position = eval->position;
    rk_bitboard pawns = position->kinds[PAWN] & rk_file_squares(rk_file_of(square));
    add(eval, us, TERM_PIECES, &parameters.rook_on_open_file, !pawns);
    add(eval, us, TERM_PIECES, &parameters.rook_without_own_pawn, !(pawns & position->sides[us]));
    add(eval, us, TERM_PIECES, &parameters.rook_behind_blocked_pawn,
        (pawns & blocked_pawns(eval, us)) != 0);
}

CHESS_INLINE void add_pieces(evaluation *eval, rk_side us, piece_kind kind, rk_bitboard room)
{
    rk_side them = rk_other(us);
    rk_bitboard obstacles = obstacles_for(eval, us, kind);
    rk_bitboard pieces = position_pieces(eval->position, us, kind);
    int pawns_over_five = rk_bb_count(position_pieces(eval->position, us, PAWN)) - 5;

    add_each(eval, us, TERM_MATERIAL, &parameters.material[kind], pieces);
    add(eval, us, TERM_PIECES, &parameters.with_each_pawn[kind],
        rk_bb_count(pieces) * pawns_over_five);
    eval->attacks_by[us][kind] = 0;
    while (pieces) {
        rk_square square = rk_bb_take_first(&pieces);
        rk_bitboard reach = piece_attacks(kind, square, obstacles);
        eval->attacks_twice[us] |= eval->attacks[us] & reach;
        eval->attacks[us] |= reach;
        eval->attacks_by[us][kind] |= reach;

        add(eval, us, TERM_PLACEMENT, placement_of(us, kind, square), 1);
        add(eval, us, TERM_MOBILITY, &mobility_of(kind)[rk_bb_count(reach & room)], 1);
        add_danger(eval, us, &parameters.danger_attacker[kind],
                   (reach & eval->king_ring[them]) != 0);
        add_danger(eval, us, &parameters.danger_ring_attack,
                   rk_bb_count(reach & eval->attacks_by[them][KING]));
        if (kind == KNIGHT)
            add(eval, us, TERM_KING_SAFETY, &parameters.knight_far_from_king,
                rk_king_steps(square, position_king(eval->position, us)) - 3);
        if (kind == BISHOP)
            add_bishop(eval, us, square);
        if (kind == ROOK)
            add_rook(eval, us, square);
    }
}

CHESS_INLINE void add_posts(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    rk_side them = rk_other(us);
    rk_bitboard knights = position_pieces(position, us, KNIGHT);
    rk_bitboard bishops = position_pieces(position, us, BISHOP);
    rk_bitboard outposts = own_ranks(us, RANK_4, RANK_6) & eval->attacks_by[us][PAWN] &
                           ~onwards(them, eval->attacks_by[them][PAWN]);
    bool king_confined = (position_pieces(position, them, KING) & own_rank(us, RANK_8)) != 0;

    add_each(eval, us, TERM_PIECES, &parameters.knight_outpost, knights & outposts);
    add_each(eval, us, TERM_PIECES, &parameters.bishop_outpost, bishops & outposts);
    add_each(eval, us, TERM_PIECES, &parameters.knight_near_outpost,
             eval->attacks_by[us][KNIGHT] & outposts & ~position->sides[us]);
    add_each(eval, us, TERM_PIECES, &parameters.minor_behind_pawn,
             (knights | bishops) & advanced(them, position->kinds[PAWN]));
    add(eval, us, TERM_PIECES, &parameters.bishop_pair,
        ((bishops & LIGHT_SQUARES) != 0) & ((bishops & ~LIGHT_SQUARES) != 0));
    add(eval, us, TERM_PIECES, &parameters.rook_on_seventh,
        king_confined * rk_bb_count(position_pieces(position, us, ROOK) & own_rank(us, RANK_7)));
}

CHESS_INLINE void add_army(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    rk_bitboard pawns = position_pieces(position, us, PAWN);
    /* Mobility leaves out what enemy pawns guard, and our own men that will not soon make way. */
    rk_bitboard room = ~(eval->attacks_by[rk_other(us)][PAWN] | blocked_pawns(eval, us) |
                         (pawns & own_rank(us, RANK_2)) | position_pieces(position, us, KING));

    add_each(eval, us, TERM_MATERIAL, &parameters.material[PAWN], pawns);
    add_pieces(eval, us, KNIGHT, room);
    add_pieces(eval, us, BISHOP, room);
    add_pieces(eval, us, ROOK, room);
    add_pieces(eval, us, QUEEN, room);
    add_posts(eval, us);
}

#endif
