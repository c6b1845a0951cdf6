#include "fault.h"

#include <stdlib.h>

/* Where a piece could go if nothing stood in its way, and a pawn had something to capture. */
static rk_bitboard pattern_of(const chess_position *position, rk_square from)
{
    rk_side us = position->turn;
    piece_kind kind = position_kind_on(position, from);
    if (kind != PAWN)
        return piece_attacks(kind, from, 0);
    rk_bitboard step = advanced(us, rk_bb_bit(from));
    return step | advanced(us, step & own_rank(us, RANK_3)) | pawn_attacks(us, rk_bb_bit(from));
}

static bool is_pawn_capture_of_nothing(const chess_position *position, rk_square from, rk_square to)
{
    return position_kind_on(position, from) == PAWN && rk_file_of(from) != rk_file_of(to) &&
           position_kind_on(position, to) == NO_KIND;
}

/* The enemy pawn that the move tries to capture en passant, or none. */
static rk_bitboard en_passant_victim(const chess_position *position, rk_square from, rk_square to)
{
    rk_side them = rk_other(position->turn);
    if (!is_pawn_capture_of_nothing(position, from, to))
        return 0;
    return advanced(them, rk_bb_bit(to)) & own_rank(them, RANK_4) &
           position_pieces(position, them, PAWN);
}

rk_square move_obstacle(const chess_position *position, rk_square from, rk_square to)
{
    rk_bitboard path = rk_between(from, to);
    if (position_kind_on(position, from) == PAWN && rk_file_of(from) == rk_file_of(to))
        path |= rk_bb_bit(to);

    rk_square nearest = RK_NO_SQUARE;
    for (rk_bitboard obstacles = path & position_occupied(position); obstacles;) {
        rk_square square = rk_bb_take_first(&obstacles);
        if (nearest == RK_NO_SQUARE || abs(square - from) < abs(nearest - from))
            nearest = square;
    }
    return nearest;
}

rk_bitboard move_king_attackers(const chess_position *position, rk_square from, rk_square to)
{
    return position_checkers_after(position, from, to,
                                   rk_bb_bit(to) | en_passant_victim(position, from, to));
}

static fault fault_from(const chess_position *position, rk_square from, rk_square to)
{
    bool in_passing = en_passant_victim(position, from, to) != 0;
    if (!rk_bb_has(pattern_of(position, from), to))
        return WRONG_PATTERN;
    if (is_pawn_capture_of_nothing(position, from, to) && !in_passing)
        return NOTHING_TO_CAPTURE;
    if (rk_bb_has(position->sides[position->turn], to))
        return OWN_PIECE;
    if (move_obstacle(position, from, to) != RK_NO_SQUARE)
        return BLOCKED;

    /* A position forgets a double step that cannot be answered, so unless the last move was a quiet
     * one, the danger to the king is the only sure reason. */
    if (in_passing && to != position->en_passant && position->quiet_plies > 0)
        return EN_PASSANT_EXPIRED;
    if (move_king_attackers(position, from, to))
        return KING_UNSAFE;
    return in_passing && to != position->en_passant ? EN_PASSANT_EXPIRED : NO_FAULT;
}

rk_square closest_mover(const chess_position *position, rk_bitboard movers, rk_square to)
{
    rk_square closest = rk_bb_take_first(&movers);
    while (movers) {
        rk_square from = rk_bb_take_first(&movers);
        if (fault_from(position, from, to) > fault_from(position, closest, to))
            closest = from;
    }
    return closest;
}

fault move_fault(const chess_position *position, rk_bitboard movers, rk_square to)
{
    return movers ? fault_from(position, closest_mover(position, movers, to), to) : NO_MOVER;
}
