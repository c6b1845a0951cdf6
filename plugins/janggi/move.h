/* A move in sixteen bits, which is also the rk_move, and how it changes a position. A pass goes
 * from the general's point to the same. */
#ifndef JANGGI_MOVE_H
#define JANGGI_MOVE_H

#include "attacks.h"

typedef uint16_t janggi_move;

enum { NO_MOVE = 0, MOVE_FROM_SHIFT = 7 };

JANGGI_INLINE janggi_move move_new(rk_square from, rk_square to)
{
    return (janggi_move)(from << MOVE_FROM_SHIFT | to);
}

JANGGI_INLINE rk_square move_from(janggi_move move)
{
    return move >> MOVE_FROM_SHIFT;
}

JANGGI_INLINE rk_square move_to(janggi_move move)
{
    return move & ((1 << MOVE_FROM_SHIFT) - 1);
}

JANGGI_INLINE bool move_is_pass(janggi_move move)
{
    return move_from(move) == move_to(move);
}

/* Or NO_KIND. */
JANGGI_INLINE piece_kind move_victim(const janggi_position *position, janggi_move move)
{
    return move_is_pass(move) ? NO_KIND : position_kind_on(position, move_to(move));
}

JANGGI_INLINE bool pass_ends_game(const janggi_position *position)
{
    return position->facing || position->passes > 0;
}

JANGGI_INLINE void move_play(const janggi_position *position, janggi_move move,
                             janggi_position *next)
{
    rk_side us = position->turn;
    rk_side them = rk_other(us);
    piece_kind victim = move_victim(position, move);
    *next = *position;
    next->quiet_plies++;
    if (victim != NO_KIND) {
        position_lift(next, them, move_to(move));
        next->points[them] = (int16_t)(next->points[them] - janggi_pieces[victim].points);
        next->quiet_plies = 0;
    }
    position_lift(next, us, move_from(move));
    position_put(next, us, position_kind_on(position, move_from(move)), move_to(move));
    position_set_passes(next, !move_is_pass(move)        ? 0
                              : pass_ends_game(position) ? PASSES_TO_END
                                                         : 1);
    position_end_turn(next);
    position_find_threats(next);
    if (!next->in_check)
        next->checks[us] = 0;
    else if (next->checks[us] < UINT8_MAX)
        next->checks[us]++;
}

#endif
