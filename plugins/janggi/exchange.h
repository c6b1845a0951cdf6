/* Static exchange evaluation (SEE): what comes of taking and retaking on one point. */
#ifndef JANGGI_EXCHANGE_H
#define JANGGI_EXCHANGE_H

#include "move.h"

enum { GENERAL_POINTS = 200 };

JANGGI_INLINE int points_at_stake(piece_kind kind)
{
    if (kind == NO_KIND)
        return 0;
    return kind == GENERAL ? GENERAL_POINTS : janggi_pieces[kind].points;
}

/* `pieces` is not empty. */
JANGGI_INLINE rk_square least_valuable(const janggi_position *position, rk_squares pieces)
{
    for (int kind = SOLDIER; kind < GENERAL; kind++)
        if (pieces & position->kinds[kind])
            return rk_first(pieces & position->kinds[kind]);
    return rk_first(pieces);
}

/* In points, for the owner of the piece on `from`. Pins are overlooked. */
static inline int exchange_result(const janggi_position *position, rk_square from, rk_square to)
{
    int gains[2 * PIECES_A_SIDE + 1] = {points_at_stake(position_kind_on(position, to))};
    int count = 1;
    rk_side side = position_side_on(position, from);
    for (occupancy board = occupancy_after(position, from, to);; count++) {
        side = rk_other(side);
        rk_squares takers = attackers_of(position, side, to, board);
        if (!takers)
            break;
        gains[count] = points_at_stake(position_kind_on(position, from)) - gains[count - 1];
        from = least_valuable(position, takers);
        board.pieces ^= only(from);
        board.cannons &= ~(only(from) | only(to));
        if (position_kind_on(position, from) == CANNON)
            board.cannons |= only(to);
    }
    while (--count > 0)
        if (-gains[count] < gains[count - 1])
            gains[count - 1] = -gains[count];
    return gains[0];
}

#endif
