/* The game and the position to search. Whatever fails here leaves both as they were. */
#ifndef UCI_POSITION_H
#define UCI_POSITION_H

#include "state.h"

/* The `position` command. */
bool position_set(uci_state *self, char *words, rk_problem *problem);

/* Puts options in force. Another game, or the first, begins at its start position. */
bool position_adopt_options(uci_state *self, const uci_options *options, rk_problem *problem);

#endif
