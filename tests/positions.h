/* Positions and moves of any game, from text that the test trusts. */
#ifndef TESTS_POSITIONS_H
#define TESTS_POSITIONS_H

#include "unit.h"

#include <rookery/rules.h>

static inline rk_position from_fen(const rk_rules *rules, const char *fen)
{
    rk_position position;
    rk_problem problem = {0};
    if (!rules->read_fen(rules, fen, &position, &problem))
        fail_msg("%s: %s", fen, problem.detail);
    return position;
}

static inline rk_move from_text(const rk_rules *rules, const rk_position *position,
                                const char *text)
{
    rk_move move = RK_NO_MOVE;
    rk_problem problem = {0};
    if (!rules->read_move(rules, position, text, &move, &problem))
        fail_msg("%s: %s", text, problem.detail);
    return move;
}

#endif
