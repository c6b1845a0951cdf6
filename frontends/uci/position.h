/* The game and the position to search. */
#ifndef UCI_POSITION_H
#define UCI_POSITION_H

#include "state.h"

/* The `position` command. If it fails there is no position, until another is set. */
bool position_set(uci_state *self, char *words, rk_problem *problem);

/* Puts all the options in force, or none. Another game, or the first, begins at its start position.
 */
bool position_adopt_options(uci_state *self, const uci_options *options, rk_problem *problem);

#endif
