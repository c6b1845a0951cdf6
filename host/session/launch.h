/* Which game a launch opens. */
#ifndef HOST_LAUNCH_H
#define HOST_LAUNCH_H

#include "session/session.h"

/* The game that the command line asks for; or else the profile's last game, if it is unfinished
 * and the command line asks for nothing different; or else a new one. */
rk_session *session_launch(app *owner, uint32_t flags, rk_problem *problem);

#endif
