/* The actions that every mode has, and those that several show. */
#ifndef HOST_MODES_GENERAL_H
#define HOST_MODES_GENERAL_H

#include "modes/people/class.h"
#include "modes/people/friends.h"
#include "modes/people/profiles.h"

#include <rookery/support/words.h>

extern const action general_actions[];

/* The tables that every mode lists first. */
#define COMMON_ACTIONS profile_actions, class_actions, general_actions, challenge_actions

/* For a mode with a board of its own. They keep their places on a board, and cannot be taken unless
 * the mode's card has such a button. */
extern const action idle_actions[];

/* What a list's rows offer. */
extern const rk_action resume_action, delete_action, learn_action, open_game_action;

/* What a list may offer as a whole. */
extern const rk_action pgn_games_action;

bool fail_as_nothing_to_undo(acting *act);
bool fail_as_nothing_to_redo(acting *act);

/* For PASS_ACTION: whether the game on the board has passes, and whether one is legal now. */
bool has_pass(acting *act);
bool pass_is_legal(acting *act);

/* That pass, for a mode that takes its moves as text. */
void write_pass(const acting *act, char text[RK_MOVE_TEXT_SIZE]);

#define UNDO_KEYS \
    .key = "F3", .shortcut = "<Control>z", .icon = "undo", .group = RK_GROUP_PLAY, .pinned = true
#define UNDO_ACTION                                                               \
    {                                                                             \
        "undo", RK_N("Undo"), NULL, RK_N("Takes back your last move."), UNDO_KEYS \
    }

#define REDO_KEYS                                                            \
    .key = "^R", .shortcut = "<Control><Shift>z <Control>y", .icon = "redo", \
    .group = RK_GROUP_PLAY, .pinned = true
#define REDO_ACTION                                                                    \
    {                                                                                  \
        "redo", RK_N("Redo"), NULL, RK_N("Plays again what you took back."), REDO_KEYS \
    }

#define PASS_ACTION                                                                       \
    {                                                                                     \
        "pass", RK_N("Pass"), NULL, RK_N("Gives up your turn."),                          \
            .key = "^P", .shortcut = "<Control>m", .group = RK_GROUP_PLAY, .pinned = true \
    }

#define PLAY_FROM_HERE_ACTION                                                                   \
    {                                                                                           \
        "play-from-here", RK_N("Play on from here"), RK_N("Play from here"),                    \
            RK_N("Starts another game from the position shown, and leaves this one as it is."), \
            .shortcut = "<Control>p", .icon = "plus", .kind = RK_ACTION_FORM,                   \
            .group = RK_GROUP_PLAY                                                              \
    }

#define HINT_ACTION                                                                        \
    {                                                                                      \
        "hint", RK_N("Hint"), NULL, RK_N("Gives a hint. Ask again to hear more."),         \
            .key = "?", .shortcut = "<Control>h", .icon = "idea", .group = RK_GROUP_TUTOR, \
            .pinned = true                                                                 \
    }

#endif
