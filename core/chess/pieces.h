/* The six kinds of piece, and what each attacks. */
#ifndef CHESS_PIECES_H
#define CHESS_PIECES_H

#include <rookery/rules.h>
#include <rookery/support/attacks.h>

/* For hot code whose constant arguments must fold away, and which must take on the instruction set
 * of its caller. */
#define CHESS_INLINE static inline __attribute__((always_inline))

typedef enum piece_kind { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_KIND } piece_kind;
enum { KIND_COUNT = NO_KIND };

extern const rk_piece_kind chess_pieces[KIND_COUNT];

/* Names for people, in the language of `voice`. */
const char *kind_title(const rk_voice *voice, piece_kind kind);
const char *side_title(const rk_voice *voice, rk_side side);

#define ALL_SQUARES (~(rk_bitboard)0)
#define LIGHT_SQUARES ((rk_bitboard)0x55aa55aa55aa55aaU)

enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };
enum { PAWN_POINTS = 1, MINOR_POINTS = 3, ROOK_POINTS = 5, QUEEN_POINTS = 9 };

enum { RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8 };

/* A rank counted from that side's edge: Black's RANK_1 is the eighth. */
CHESS_INLINE rk_bitboard own_rank(rk_side side, int rank)
{
    return rk_rank_squares(side == RK_WHITE ? rank : RANK_8 - rank);
}

/* What a step forward adds to a square. */
CHESS_INLINE int forward(rk_side side)
{
    return side == RK_WHITE ? RK_BOARD_SIDE : -RK_BOARD_SIDE;
}

CHESS_INLINE rk_bitboard advanced(rk_side side, rk_bitboard squares)
{
    return side == RK_WHITE ? squares << RK_BOARD_SIDE : squares >> RK_BOARD_SIDE;
}

/* West is towards the a-file, for both sides. */
CHESS_INLINE rk_bitboard west_of(rk_bitboard squares)
{
    return (squares & ~rk_file_squares(FILE_A)) >> 1;
}

CHESS_INLINE rk_bitboard east_of(rk_bitboard squares)
{
    return (squares & ~rk_file_squares(FILE_H)) << 1;
}

CHESS_INLINE rk_bitboard pawn_attacks(rk_side side, rk_bitboard pawns)
{
    rk_bitboard ahead = advanced(side, pawns);
    return west_of(ahead) | east_of(ahead);
}

/* For every kind but the pawn. */
CHESS_INLINE rk_bitboard piece_attacks(piece_kind kind, rk_square from, rk_bitboard occupied)
{
    switch (kind) {
    case KNIGHT:
        return rk_knight_attacks(from);
    case BISHOP:
        return rk_bishop_attacks(from, occupied);
    case ROOK:
        return rk_rook_attacks(from, occupied);
    case QUEEN:
        return rk_queen_attacks(from, occupied);
    default:
        return rk_king_attacks(from);
    }
}

#endif
