/* The pieces of a position, in any game. */
#ifndef ROOKERY_SUPPORT_ARMY_H
#define ROOKERY_SUPPORT_ARMY_H

#include <rookery/rules.h>

/* Where one side's pieces stand. */
static inline rk_squares rk_army(const rk_rules *rules, const rk_position *position, rk_side side)
{
    rk_squares army = 0;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        army |= rules->squares_of(rules, position, side, kind);
    return army;
}

#endif
