/* Telling a beginner why a move is illegal. Articles are those of the FIDE Laws of Chess of 2023.
 */
#ifndef CHESS_REFUSAL_H
#define CHESS_REFUSAL_H

#include "position.h"
#include "typed_move.h"

/* No legal move fits `typed`. `movers` are the pieces that it could speak of. */
void refuse_move(const chess_position *position, const typed_move *typed, rk_bitboard movers,
                 rk_problem *problem);

/* The right to castle on that wing is gone. */
void refuse_lost_castling(const chess_position *position, bool kingside, rk_problem *problem);

/* The right is there, but cannot be used now. */
void refuse_castling(const chess_position *position, chess_move castling, rk_problem *problem);

#endif
