/* When the computer agrees to a draw. */
#ifndef HOST_SESSION_DRAWS_H
#define HOST_SESSION_DRAWS_H

#include "base/game.h"

enum { DRAW_THOUGHT_MILLISECONDS = 150 };

/* `score` is the search's, for the side to move. */
bool computer_takes_draw(const game *played, rk_side computer, int32_t score);

#endif
