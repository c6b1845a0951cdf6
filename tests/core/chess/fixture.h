/* The chess rules, used through their vtable as the host uses them. */
#ifndef TESTS_CHESS_FIXTURE_H
#define TESTS_CHESS_FIXTURE_H

#include "unit.h"

#include "position.h"
#include "rules.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"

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
