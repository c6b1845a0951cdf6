/* What keys and clicks do to the tree, the engine's lines, the explorer and the shapes. Each
 * returns whether the input was its own. */
#ifndef ROOKERY_SCREEN_STUDY_H
#define ROOKERY_SCREEN_STUDY_H

#include "state.h"

/* On an empty prompt. */
bool study_take_key(screen *self, const event *input);

bool study_take_click(screen *self, const event *input, target clicked);

/* A line such as "glyph !?", as line mode takes it. */
bool study_take_line(screen *self, const char *line);

/* A press, drag or release on the board, at a square or RK_NO_SQUARE. */
bool study_take_pointer(screen *self, const event *input, rk_square square);

#endif
