/* The library's actions on a board: the explorer, and saying which player one is. */
#ifndef HOST_MODES_LIBRARY_H
#define HOST_MODES_LIBRARY_H

#include "saving/library/search.h"
#include "session/door.h"

#include <rookery/support/words.h>

#define EXPLORER_ACTION "explorer"
#define EXPLORER_SIDE_ACTION "explorer-side"
#define GAMES_HERE_ACTION "games-here"

/* Its form has a switch for each side whose player has a name, called as side_name() has it. */
#define ME_ACTION                                                                              \
    {                                                                                          \
        "me", RK_N("This player is me"), RK_N("Me"),                                           \
            RK_N("Says which player of this game you are, so that all your games are found."), \
            .kind = RK_ACTION_FORM, .group = RK_GROUP_GAMES                                    \
    }

/* For every mode that shows a game. */
extern const action library_actions[];

bool explorer_is_shown(const rk_session *session);
whose_games explorer_whose(const rk_session *session);

/* Adds the name that a recorded game gives that side. Returns whether there is one. */
bool say_recorded_name(rk_text *name, const rk_session *session, rk_side side);
bool has_recorded_names(const rk_session *session);

#endif
