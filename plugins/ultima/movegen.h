/* Lists and counts moves. With no check, every move that a piece can make is legal. */
#ifndef ULTIMA_MOVEGEN_H
#define ULTIMA_MOVEGEN_H

#include "move.h"

/* No piece reaches more squares than a queen in the centre. */
enum { MAX_REACH = 27, MAX_ULTIMA_MOVES = PIECES_A_SIDE * MAX_REACH };

typedef enum move_class { ALL_MOVES, CAPTURES_ONLY, QUIET_ONLY } move_class;

/* Each of these returns the new end of the list. */
ULTIMA_INLINE ultima_move *add_moves(ultima_move *end, rk_square from, rk_bitboard targets,
                                     move_type type)
{
    while (targets)
        *end++ = move_new(from, rk_bb_take_first(&targets), type);
    return end;
}

ULTIMA_INLINE ultima_move *add_moves_of(ultima_move *end, const ultima_position *position,
                                        piece_kind kind, rk_bitboard unfrozen, move_class wanted)
{
    for (rk_bitboard pieces = unfrozen & position->kinds[kind]; pieces;) {
        mover piece = {position, position->turn, kind, rk_bb_take_first(&pieces)};
        rk_bitboard reach = mover_reach(piece);
        rk_bitboard capturing = mover_capturing_squares(piece, reach);
        if (wanted != QUIET_ONLY)
            end = add_moves(end, piece.from, capturing, CAPTURE);
        if (wanted != CAPTURES_ONLY)
            end = add_moves(end, piece.from, reach & ~capturing, QUIET);
    }
    return end;
}

/* Here and below, the loop over kinds is unrolled so that each kind gets code of its own. */
ULTIMA_INLINE size_t movegen_list(const ultima_position *position, move_class wanted,
                                  ultima_move *moves)
{
    if (!position_is_in_play(position))
        return 0;
    rk_bitboard frozen = position_frozen(position, position->turn);
    ultima_move *end = moves;
#pragma GCC unroll 7
    for (piece_kind kind = PINCER; kind <= KING; kind++)
        end = add_moves_of(end, position, kind, position->sides[position->turn] & ~frozen, wanted);
    for (frozen &= ~position->kinds[KING]; frozen && wanted != CAPTURES_ONLY;) {
        rk_square square = rk_bb_take_first(&frozen);
        *end++ = move_new(square, square, SELF_REMOVAL);
    }
    return (size_t)(end - moves);
}

ULTIMA_INLINE size_t movegen_count(const ultima_position *position)
{
    if (!position_is_in_play(position))
        return 0;
    rk_side us = position->turn;
    rk_bitboard frozen = position_frozen(position, us);
    int count = rk_bb_count(frozen & ~position->kinds[KING]);
#pragma GCC unroll 7
    for (piece_kind kind = PINCER; kind <= KING; kind++)
        for (rk_bitboard pieces = position_pieces(position, us, kind) & ~frozen; pieces;)
            count +=
                rk_bb_count(mover_reach((mover){position, us, kind, rk_bb_take_first(&pieces)}));
    return (size_t)count;
}

/* Accepts any sixteen bits, such as a move from the hash table. */
static inline bool movegen_is_legal(const ultima_position *position, ultima_move move)
{
    rk_square from = move_from(move), to = move_to(move);
    if (!position_is_in_play(position) || !rk_bb_has(position->sides[position->turn], from))
        return false;
    mover piece = mover_on(position, position->turn, from);
    if (rk_bb_has(position_frozen(position, position->turn), from))
        return piece.kind != KING && move == move_new(from, from, SELF_REMOVAL);
    rk_bitboard reach = mover_reach(piece);
    bool captures = rk_bb_has(mover_capturing_squares(piece, reach), to);
    return rk_bb_has(reach, to) && move_is(move, captures ? CAPTURE : QUIET);
}

#endif
