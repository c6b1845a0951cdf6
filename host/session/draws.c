#include "session/draws.h"

enum { LEVEL_SCORE = 50, LATE_MOVE = 30 };

/* In a level game with much still to play for, it expects its chance to come. */
bool computer_takes_draw(const game *played, rk_side computer, int32_t score)
{
    const rk_rules *rules = played->rules;
    rk_position_info info = position_inspect(rules, &played->position);
    int32_t own = info.turn == computer ? score : -score;
    rk_position start;
    rules->start(rules, 0, &start);
    bool late = info.move_number >= LATE_MOVE ||
                2 * rk_all_points(rules, &played->position) <= rk_all_points(rules, &start);
    return own <= (late ? LEVEL_SCORE : -2 * LEVEL_SCORE);
}
