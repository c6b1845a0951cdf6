/* Stepping through an engine's line, in a mode over analysis that stores nothing; and adding one to
 * the tree.
 *
 * The subject of either action is a line's number, or its moves in RK_NOTATION_UCI from the
 * position shown. Those may follow "3:", to go to the third. Boards send the moves, because the
 * lines may have changed since a person saw them. */
#ifndef HOST_MODES_ENGINE_PREVIEW_H
#define HOST_MODES_ENGINE_PREVIEW_H

#include "session/door.h"

/* No more of a line is shown, for its end is mostly guesswork. */
enum { MOST_SHOWN_PLIES = 12 };

/* How many of a line's moves are shown, stepped through and added. A forced win has all. */
uint32_t shown_length(const rk_line *line);

action_function preview_line, add_line;

#endif
