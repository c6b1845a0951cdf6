/* What a puzzle's card says of the last try or as a hint, and what that marks on the board. */
#ifndef HOST_MODES_PUZZLES_FEEDBACK_H
#define HOST_MODES_PUZZLES_FEEDBACK_H

#include "modes/puzzles/solving.h"

void feedback_describe(const solving *self, card *draft);

#endif
