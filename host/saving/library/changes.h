/* When what was found in the library no longer holds. */
#ifndef HOST_SAVING_LIBRARY_CHANGES_H
#define HOST_SAVING_LIBRARY_CHANGES_H

#include "base/app.h"

/* Frees the last answer of library_explore(). */
void library_forget(app *owner);

/* After a deletion, or another change that no new entry tells of. */
void library_changed(app *owner);

/* A number that changes with those, and with whatever another process stores. */
uint64_t library_stamp(const app *owner);

#endif
