/* What is going on now, for all who share the store: a server runs, a player is at a board. A hold
 * ends with its process, so none is ever stale. These count the holders within this one. */
#ifndef HOST_SAVING_PEOPLE_HOLDS_H
#define HOST_SAVING_PEOPLE_HOLDS_H

#include "base/app.h"

typedef struct hold_name {
    char text[RK_HOLD_NAME_SIZE];
} hold_name;

/* A server holds these for a game while it thinks in it, and while it keeps its clock. */
#define HOLD_OF_TURN "turn"
#define HOLD_OF_CLOCK "clock"

/* "kind/id" */
hold_name hold_of(const char *kind, const char *id);

/* `*held` is the holder's own note of whether it holds. Returns whether that changed. */
bool hold_set(app *owner, hold_name name, bool *held, bool wanted);

/* Holds it only if nobody else does, and returns whether. The store must be shared. */
bool hold_claim(app *owner, hold_name name, bool *held);

/* Whether anybody holds it, besides a holder here if `held`. */
bool hold_has_other(app *owner, hold_name name, bool held);

/* Says that this process is a server at that address. */
void server_announce(app *owner, const char *address);
void server_withdraw(app *owner);

bool server_is_running(app *owner);

/* Adds nothing if none runs. */
void server_say_address(rk_text *address, app *owner);

#endif
