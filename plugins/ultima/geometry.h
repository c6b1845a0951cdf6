/* Steps and lines, on whole sets of squares at once. */
#ifndef ULTIMA_GEOMETRY_H
#define ULTIMA_GEOMETRY_H

#include "pieces.h"

#include <rookery/support/attacks.h>

ULTIMA_INLINE rk_bitboard north_of(rk_bitboard squares)
{
    return squares << RK_BOARD_SIDE;
}

ULTIMA_INLINE rk_bitboard south_of(rk_bitboard squares)
{
    return squares >> RK_BOARD_SIDE;
}

ULTIMA_INLINE rk_bitboard east_of(rk_bitboard squares)
{
    return squares << 1 & ~rk_file_squares(0);
}

ULTIMA_INLINE rk_bitboard west_of(rk_bitboard squares)
{
    return (squares & ~rk_file_squares(0)) >> 1;
}

/* The squares and all their neighbours. */
ULTIMA_INLINE rk_bitboard around(rk_bitboard squares)
{
    rk_bitboard row = west_of(squares) | squares | east_of(squares);
    return north_of(row) | row | south_of(row);
}

/* What lies past `through` as seen from `from`; nothing unless the two share a line. */
ULTIMA_INLINE rk_bitboard beyond(rk_square from, rk_square through)
{
    rk_bitboard lower = rk_bb_bit(through) - 1;
    return rk_line_through(from, through) & (through > from ? ~lower << 1 : lower);
}

ULTIMA_INLINE rk_bitboard rook_lines(rk_square square)
{
    return rk_file_squares(rk_file_of(square)) | rk_rank_squares(rk_rank_of(square));
}

#endif
