/* The last resort for a game that the store would not take before the program ends. */
#ifndef HOST_SAVING_RESCUE_H
#define HOST_SAVING_RESCUE_H

#include "saving/game_file.h"

/* Writes it to a file of its own, or else to standard error, and tells the player. */
void rescue_game(const game_file *unsaved, const rk_problem *cause);

#endif
