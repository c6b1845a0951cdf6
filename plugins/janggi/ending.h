/* How a game ends, for the rules and the search alike. */
#ifndef JANGGI_ENDING_H
#define JANGGI_ENDING_H

#include "position.h"

/* Two moves each: the least that can repeat a position. */
enum { SHORTEST_CYCLE = 4 };

/* Whether a side, and not the other, checked with each of its moves in the last `span` plies. */
JANGGI_INLINE bool checked_throughout(const janggi_position *position, rk_side side, uint32_t span)
{
    return position->checks[side] >= span / 2 && position->checks[rk_other(side)] < span / 2;
}

JANGGI_INLINE rk_side winner_of_repetition(const janggi_position *position, uint32_t span)
{
    rk_side leader = position_leader(position);
    return checked_throughout(position, leader, span) ? rk_other(leader) : leader;
}

JANGGI_INLINE rk_side winner_without_moves(const janggi_position *position)
{
    return position_is_passed_out(position) ? position_leader(position) : rk_other(position->turn);
}

#endif
