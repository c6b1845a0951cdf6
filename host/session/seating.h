/* A session's place in a game between different boards, and what it knows of the other.
 *
 * Each board has a session of its own, in this process or another, and they meet only in the store.
 * Once the game is over, only its own profile goes on with it. Another profile goes on with its
 * copy, and a guest or a watcher with the bare moves in memory. */
#ifndef HOST_SESSION_SEATING_H
#define HOST_SESSION_SEATING_H

#include "saving/people/tables.h"

typedef struct table_news {
    bool away[2], invited[2]; /* by rk_side */
    bool served;              /* a server is running */
    bool clock_kept;          /* and has this game open */
    bool rematch;             /* has been begun */
} table_news;

/* Starts zeroed. */
typedef struct seating {
    char *profile;    /* of the person at this board, if that is not the game's; or NULL */
    game_id known_as; /* while the session goes on with a copy; or empty */
    bool present;     /* it holds that */
    uint64_t stamp;   /* of all that `news` was read from; 0 for none */
    table_news news;
    offer_kind own_offer; /* that was open at `offer_ply` */
    uint32_t offer_ply;
} seating;

/* Finds the place of that profile in a stored game, or fails with "not_found" if it may not look.
 */
bool seating_find(rk_session *session, const char *profile, rk_problem *problem);

bool session_is_seated(const rk_session *session);

/* Whether it is such a game, and still goes on. */
bool seating_is_live(const rk_session *session);

/* The side of the only person at this board; for a watcher, White. */
rk_side seating_side(const rk_session *session);
bool seating_plays(const rk_session *session, rk_side side);

/* Whether one of the two has yet to accept the game. */
bool seating_waits(const rk_session *session);

/* The tagged name, or else "You", "Your friend" or the side. */
void seating_say_name(rk_text *name, const rk_session *session, rk_side side,
                      const rk_voice *voice);

/* After the game has been opened or has changed, and when a board comes or goes. */
void seating_follow(rk_session *session);

/* The same after the other board's change. */
void seating_hear(rk_session *session);

/* Returns whether there is news. */
bool seating_refresh(rk_session *session);

void seating_close(rk_session *session);

#endif
