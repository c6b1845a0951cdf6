/* A move in sixteen bits: six for each square and four for its type. It is also the rk_move. */
#ifndef CHESS_MOVE_H
#define CHESS_MOVE_H

#include "pieces.h"

typedef uint16_t chess_move;

enum { NO_MOVE = 0, MOVE_TO_SHIFT = 6, MOVE_TYPE_SHIFT = 12 };

/* Castling goes from the king to its rook, which suits Chess960 too.
 * A promotion's type is PROMOTION plus the new kind. */
typedef enum move_type { ORDINARY, DOUBLE_STEP, EN_PASSANT, CASTLING, PROMOTION = 8 } move_type;

CHESS_INLINE chess_move move_new(rk_square from, rk_square to, unsigned type)
{
    return (chess_move)((unsigned)from | (unsigned)to << MOVE_TO_SHIFT | type << MOVE_TYPE_SHIFT);
}

CHESS_INLINE rk_square move_from(chess_move move)
{
    return move % RK_SQUARE_COUNT;
}

CHESS_INLINE rk_square move_to(chess_move move)
{
    return (move >> MOVE_TO_SHIFT) % RK_SQUARE_COUNT;
}

CHESS_INLINE bool move_is(chess_move move, move_type type)
{
    unsigned own_type = (unsigned)move >> MOVE_TYPE_SHIFT;
    return type == PROMOTION ? own_type >= PROMOTION : own_type == type;
}

/* What the pawn becomes, or NO_KIND. */
CHESS_INLINE piece_kind move_promotion(chess_move move)
{
    return move_is(move, PROMOTION) ? (piece_kind)((move >> MOVE_TYPE_SHIFT) - PROMOTION) : NO_KIND;
}

CHESS_INLINE bool castling_is_kingside(chess_move castling)
{
    return move_to(castling) > move_from(castling);
}

CHESS_INLINE rk_square castling_king_to(chess_move castling)
{
    int file = castling_is_kingside(castling) ? FILE_G : FILE_C;
    return rk_square_at(file, rk_rank_of(move_from(castling)));
}

CHESS_INLINE rk_square castling_rook_to(chess_move castling)
{
    int file = castling_is_kingside(castling) ? FILE_F : FILE_D;
    return rk_square_at(file, rk_rank_of(move_from(castling)));
}

#endif
