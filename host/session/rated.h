/* Whether a game counts for its player's rating, and what its first ending did to that.
 *
 * Both are values of the profile, beside those of saving/ratings/history.h. So they outlast the
 * game's own record, and a hint changes no revision:
 *
 *     rating/chess/unrated/ID    "hint": the first thing that made the game unrated */
#ifndef HOST_SESSION_RATED_H
#define HOST_SESSION_RATED_H

#include "saving/game_file.h"
#include "saving/ratings/history.h"

typedef enum unrated_cause {
    UNRATED_NONE,

    /* These happen in play. */
    UNRATED_HINT,
    UNRATED_THREATS,
    UNRATED_WHY,
    UNRATED_COACH,
    UNRATED_UNDO,
    UNRATED_REVIEW,
    UNRATED_ENGINE,
    UNRATED_STAND_IN,
    UNRATED_COPY,

    /* These are settled before the first move. */
    UNRATED_PLAYERS,
    UNRATED_START,
    UNRATED_LEVEL,
    UNRATED_PERSONALITY
} unrated_cause;

/* What a session last read of the above. Starts zeroed. */
typedef struct rated_state {
    uint64_t edition; /* of the store then, or 0 */
    unrated_cause cause;
    bool counted;
    rating_step step;
} rated_state;

/* The computer's rating, or else 0 and why a game against it is unrated. */
int32_t rated_opponent(const rk_stored_player *computer, const char *variant, unrated_cause *cause);

/* Makes a game that is still being played unrated, for good. */
void rated_forfeit(rk_session *session, unrated_cause cause);

/* Once an ending has been saved. Only a game's first changes the rating. */
void rated_settle(rk_session *session);

/* Reads what another process has stored of it, and returns whether that is news. */
bool rated_refresh(rk_session *session);

/* Adds the change, or why there is none. A rated game that goes on needs no words. */
void rated_say(rk_text *words, rk_session *session, const rk_voice *voice);
void rated_say_cause(rk_text *words, unrated_cause cause, const rk_voice *voice);

#endif
