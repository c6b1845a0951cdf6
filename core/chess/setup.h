/* Where positions come from: the start, or FEN. */
#ifndef CHESS_SETUP_H
#define CHESS_SETUP_H

#include "position.h"

enum { CHESS960_STARTS = 960, STANDARD_START = 518 };

/* One of the starts of Chess960, by Scharnagl's numbering. */
void position_start(chess_position *position, unsigned number);

/* Reads castling rights as X-FEN or Shredder-FEN. Rights and en passant squares that cannot be are
 * dropped; a position that cannot be is refused, and `position` is left alone. */
bool position_read_fen(const rk_rules *rules, const char *text, chess_position *position,
                       rk_problem *problem);

/* The same, but it takes any placement. Such a position is for editing, not for play. */
bool position_read_draft(const rk_rules *rules, const char *text, chess_position *position,
                         rk_problem *problem);

static inline bool position_has_one_king(const chess_position *position, rk_side side)
{
    return rk_bb_count(position_pieces(position, side, KING)) == 1;
}

/* The rooks that could have the right to castle with a side's one king. */
rk_bitboard position_possible_castling(const chess_position *position, rk_side side, bool chess960);

/* Whether a pawn may just have crossed that square, and could then be taken. */
bool position_allows_en_passant(const chess_position *position, rk_square crossed);

/* Writes X-FEN, which for standard chess is plain FEN. */
void position_write_fen(const rk_rules *rules, const chess_position *position,
                        char text[RK_FEN_SIZE]);

#endif
