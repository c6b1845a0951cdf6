#include "advice.h"

#include "scene.h"

int32_t material_gain(const rk_rules *rules, const rk_position *position, const rk_move *moves,
                      size_t count)
{
    rk_position_info info;
    rules->inspect(rules, position, &info);
    rk_position end = *position;
    for (size_t ply = 0; ply < count; ply++) {
        rk_position before = end;
        rules->play(rules, &before, moves[ply], &end);
    }
    return rk_lead(rules, &end, info.turn) - rk_lead(rules, position, info.turn);
}

size_t material_moves(const rk_rules *rules, const rk_position *position,
                      rk_move moves[RK_MAX_MOVES])
{
    size_t all = rules->moves(rules, position, moves), count = 0;
    for (size_t i = 0; i < all; i++)
        if (material_gain(rules, position, &moves[i], 1) > 0)
            moves[count++] = moves[i];
    return count;
}

size_t material_captures(const rk_rules *rules, const rk_position *position, rk_square square,
                         rk_move moves[RK_MAX_MOVES])
{
    size_t all = material_moves(rules, position, moves), count = 0;
    for (size_t i = 0; i < all; i++)
        if (rk_has(board_move(rules, position, moves[i]).captures, square))
            moves[count++] = moves[i];
    return count;
}
