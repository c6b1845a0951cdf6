/* Which rule stands in the way of a move. */
#ifndef CHESS_FAULT_H
#define CHESS_FAULT_H

#include "position.h"

/* In the order in which a move is examined: the later its fault, the closer it is to being legal.
 */
typedef enum fault {
    NO_MOVER,
    WRONG_PATTERN,
    NOTHING_TO_CAPTURE, /* for a pawn that moves diagonally */
    OWN_PIECE,
    BLOCKED,
    EN_PASSANT_EXPIRED,
    KING_UNSAFE,
    NO_FAULT /* though a promotion may still be missing, or out of place */
} fault;

/* The one of `movers`, which is not empty, that comes closest to going to `to`. */
rk_square closest_mover(const chess_position *position, rk_bitboard movers, rk_square to);

/* The fault of that piece's move. Castling is not considered. */
fault move_fault(const chess_position *position, rk_bitboard movers, rk_square to);

/* The first piece in the way, or RK_NO_SQUARE. */
rk_square move_obstacle(const chess_position *position, rk_square from, rk_square to);

/* The enemies that would attack the mover's king afterwards. */
rk_bitboard move_king_attackers(const chess_position *position, rk_square from, rk_square to);

#endif
