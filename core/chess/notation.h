/* Writing a legal move. */
#ifndef CHESS_NOTATION_H
#define CHESS_NOTATION_H

#include "position.h"

/* e7e8q. Castling is e1g1, or in Chess960 from the king to its rook. */
void move_write_uci(chess_move move, bool chess960, char text[RK_MOVE_TEXT_SIZE]);

/* Standard algebraic notation: Nbd2, exd8=Q+, O-O. */
void move_write_san(const chess_position *position, chess_move move, char text[RK_MOVE_TEXT_SIZE]);

#endif
