/* What the forms that start a game do with their values. */
#ifndef HOST_MODES_NEW_GAME_H
#define HOST_MODES_NEW_GAME_H

#include "session/door.h"

/* The clock that is typed into the field OWN_CLOCK. */
#define OTHER_CLOCK "other"
#define OWN_CLOCK "time"

/* A position to start from, for a remote board, which has neither --fen nor an editor. */
#define FEN_FIELD "fen"

/* An answer to the welcome is a guess at the player's rating, or asks for the course. */
#define WELCOME_FIELD "level"
#define WELCOME_LEARN "learn"

/* What a field of these forms shows until it is changed. Its name is the setting's short one. */
const char *new_game_default(const rk_session *session, setting_id id, arena *memory);
const char *own_clock_default(const rk_session *session, arena *memory);

/* From either of its two fields, or NULL. */
const char *clock_entered(const acting *act, arena *memory);

bool new_game_act(acting *act);

/* A new game with the moves up to the position that is being looked at. The old one is not touched.
 */
bool play_from_here_is_open(acting *act);
bool play_from_here_act(acting *act);

/* A first start asks how well the player plays, so that the first opponent suits them. It is
 * due until a person has moved, and an answer that comes later still counts. */
bool welcome_is_due(rk_session *session);
bool welcome_is_open(acting *act);
bool welcome_act(acting *act);

#endif
