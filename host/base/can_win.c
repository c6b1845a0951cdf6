#include "base/can_win.h"

#include "base/game.h"

bool position_can_win(const rk_rules *rules, const rk_position *position, rk_side side)
{
    const rk_can_win_extension *extension = rk_extension(&rules->component, RK_CAN_WIN_EXTENSION);
    return extension ? extension->can_win(rules, position, side)
                     : rk_points(rules, position, side) > 0;
}
