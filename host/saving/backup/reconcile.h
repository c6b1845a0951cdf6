/* A game of a backup whose id is in the store already. Neither of the two loses anything. */
#ifndef HOST_SAVING_BACKUP_RECONCILE_H
#define HOST_SAVING_BACKUP_RECONCILE_H

#include "saving/game_file.h"

/* Adds to the stored game whatever that lacks. If the two cannot be one game, the offered one is
 * stored beside it, under an id that the next import finds again. `taken` is whether the store has
 * gained anything. */
bool reconcile_game(app *owner, rk_stored_game offered, bool *taken, rk_problem *problem);

#endif
