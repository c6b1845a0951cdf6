#ifndef HOST_BASE_CAN_WIN_H
#define HOST_BASE_CAN_WIN_H

#include <rookery/rules.h>

/* Whether a side could still win by some series of legal moves. If not, the other side's flag is a
 * draw (FIDE 6.9). */
bool position_can_win(const rk_rules *rules, const rk_position *position, rk_side side);

#endif
