/* A move in sixteen bits, which is also the rk_move, and how it changes a position. */
#ifndef ULTIMA_MOVE_H
#define ULTIMA_MOVE_H

#include "captures.h"

typedef uint16_t ultima_move;

enum { NO_MOVE = 0, MOVE_TO_SHIFT = 6, MOVE_TYPE_SHIFT = 12 };

typedef enum move_type { QUIET, CAPTURE, SELF_REMOVAL } move_type;

ULTIMA_INLINE ultima_move move_new(rk_square from, rk_square to, move_type type)
{
    return (ultima_move)(from | to << MOVE_TO_SHIFT | (int)type << MOVE_TYPE_SHIFT);
}

ULTIMA_INLINE rk_square move_from(ultima_move move)
{
    return move % RK_SQUARE_COUNT;
}

ULTIMA_INLINE rk_square move_to(ultima_move move)
{
    return (move >> MOVE_TO_SHIFT) % RK_SQUARE_COUNT;
}

ULTIMA_INLINE bool move_is(ultima_move move, move_type type)
{
    return (move_type)(move >> MOVE_TYPE_SHIFT) == type;
}

ULTIMA_INLINE rk_bitboard move_victims(const ultima_position *position, ultima_move move)
{
    if (!move_is(move, CAPTURE))
        return 0;
    return mover_victims(mover_on(position, position->turn, move_from(move)), move_to(move));
}

ULTIMA_INLINE void move_play(const ultima_position *position, ultima_move move,
                             ultima_position *next)
{
    rk_side us = position->turn;
    *next = *position;
    for (rk_bitboard victims = move_victims(position, move); victims;)
        position_remove(next, rk_other(us), rk_bb_take_first(&victims));
    position_remove(next, us, move_from(move));
    if (!move_is(move, SELF_REMOVAL))
        position_put(next, us, position_kind_on(position, move_from(move)), move_to(move));
    next->quiet_plies = move_is(move, QUIET) ? position->quiet_plies + 1 : 0;
    position_end_turn(next);
}

#endif
