/* Tells the personalities of a game that it has ended, and stores what they learn. That goes on
 * after the session is closed. One journal hears of its games one at a time, in order. */
#ifndef HOST_SESSION_FINISH_H
#define HOST_SESSION_FINISH_H

#include "saving/journals.h"

/* Whether a personality plays that side of the session's game. */
bool finish_concerns(const rk_session *session, rk_side side);

/* The game has just ended here. A second ending, after an undo, is not told. */
void finish_tell(rk_session *session);

/* Whether that journal has yet to hear of a game. Once it has, every turn that `awaits_finish` is
 * begun anew. */
bool finish_is_due(const app *owner, journal_name name);

/* As the program ends: runs the event loop until all has been told. */
void finish_await_all(app *owner);

#endif
