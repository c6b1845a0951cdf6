/* Looks up a view's actions by their squares. */
#ifndef COMMON_ACTIONS_H
#define COMMON_ACTIONS_H

#include "common/board.h"

/* Lists what a drop from one square on another can mean, most valuable choice first, and returns
 * how many. An action on the spot is never among them. */
uint32_t find_actions(const rk_view *view, rk_square from, rk_square to,
                      const rk_view_action *found[RK_MAX_PIECE_KINDS]);

/* The first of those, or NULL. */
const rk_view_action *find_action(const rk_view *view, rk_square from, rk_square to);

#endif
