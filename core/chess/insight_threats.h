/* What a side can win by taking. Unlike the search's estimate, it plays only legal captures. */
#ifndef CHESS_INSIGHT_THREATS_H
#define CHESS_INSIGHT_THREATS_H

#include "position.h"

/* The position with `side` to move. The other king may be in check, and must not be taken. */
chess_position threats_with_turn(const chess_position *position, rk_side side);

/* The squares that a piece bears on; none from an empty square. */
rk_bitboard threats_attacks(const chess_position *position, rk_square from);

/* The mover's pieces that may legally take the enemy on `target`, which is no king. */
rk_bitboard threats_capturers(const chess_position *position, rk_square target);

/* The points that one of those wins when both sides go on taking for as long as it pays. */
int threats_gain(const chess_position *position, rk_square from, rk_square target);

/* Whether nothing could take back after one of those has taken. */
bool threats_is_free(const chess_position *position, rk_square from, rk_square target);

/* The enemies that the mover's piece on `from` takes with gain, and the king if it attacks it. */
rk_bitboard threats_of_piece(const chess_position *position, rk_square from);

#endif
