/* Opening a game: a new one, a recorded one, a stored one, or the one that a launch asks for.
 * Each gives a session in play, to be released with session_close(), or NULL. */
#ifndef HOST_MODES_OPEN_H
#define HOST_MODES_OPEN_H

#include "record/pgn/read.h"
#include "session/setup.h"

rk_session *session_new(app *owner, const rk_game_request *request, rk_problem *problem);

/* Takes over the setup and the record, also if it fails. */
rk_session *session_start(app *owner, game_setup *setup, record *kept, uint32_t flags,
                          rk_problem *problem);

/* The same under that id, which fails with "stale_revision" if it is taken. */
rk_session *session_start_as(app *owner, const char *id, game_setup *setup, record *kept,
                             uint32_t flags, rk_problem *problem);

/* Takes the record of a good game. The request's `pgn` is not looked at. */
rk_session *session_from_pgn(app *owner, const rk_game_request *request, pgn_game *recorded,
                             rk_problem *problem);

/* Unless it is remote or unstored, the game becomes the profile's last. */
rk_session *session_resume_as(app *owner, const char *id, const char *profile, uint32_t flags,
                              rk_problem *problem);

/* As the profile of the settings. */
rk_session *session_resume(app *owner, const char *id, uint32_t flags, rk_problem *problem);

/* A profile's last game if that is unfinished, or else a new one. */
rk_session *session_of_profile(app *owner, const char *profile, uint32_t flags,
                               rk_problem *problem);

/* The game that the command line asks for; or else the profile's last game, if it is unfinished
 * and the command line asks for nothing different; or else a new one. */
rk_session *session_launch(app *owner, uint32_t flags, rk_problem *problem);

/* The source of --pgn if it holds several games and --game named none, or else NULL. */
const rk_pgn_source *launch_pgn(const app *owner);

/* For a session that takes this one's place. A guest keeps their seat. */
static inline uint32_t flags_for_next(const rk_session *session)
{
    uint32_t own = SESSION_LAUNCHED | SESSION_TENTATIVE | SESSION_LOOKING | SESSION_MADE_COPY |
                   SESSION_INVITES | SESSION_PAIRED;
    return session->flags & ~own &
           ~(session->flags & SESSION_GUEST ? 0U : SESSION_AWAY | SESSION_WATCHING);
}

#endif
