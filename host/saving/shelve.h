/* Stores a recorded game that is only being looked at. */
#ifndef HOST_SAVING_SHELVE_H
#define HOST_SAVING_SHELVE_H

#include "saving/saver.h"

/* Gives a game that is not stored yet the id of its untouched copy, which is made if there is none.
 * The profile's last game stays so. If the store fails, the game is left unstored. Returns whether
 * it made the copy. */
bool shelve_game(saver *self);

/* Whether it is an import that nobody has played on. */
static inline bool is_shelved(const rk_stored_game *stored)
{
    return stored->origin == RK_ORIGIN_IMPORTED && stored->revision == 1;
}

#endif
