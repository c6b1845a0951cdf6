/* Moves of several games that a server stores in one commit. Each has been made in memory, and is
 * taken back if the store refuses it. */
#ifndef HOST_SAVING_GATHERED_H
#define HOST_SAVING_GATHERED_H

#include "saving/saver.h"

/* Whether the change that has just been applied can wait, and now does. `before` and `length` are
 * the record and the unsaved edits as they were. */
bool gathered_add(saver *self, const checkpoint *before, size_t length);

void gathered_commit(app *owner);

/* Whether the saver's last gathered move stands. It answers once. */
bool gathered_was_stored(saver *self, rk_problem *problem);

#endif
