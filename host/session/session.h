/* A game or a lesson on a board: a record, two seats and a mode. Main thread only.
 * The functions that front ends reach are described in <rookery/host.h>. */
#ifndef HOST_SESSION_SESSION_H
#define HOST_SESSION_SESSION_H

#include "saving/saver.h"
#include "session/clock.h"
#include "session/inbox.h"
#include "session/rated.h"
#include "session/seating.h"
#include "session/sound.h"
#include "session/turn.h"

/* Beside rk_session_flag. */
enum {
    SESSION_LAUNCHED = 1 << 30,  /* the request comes from the command line, not from a client */
    SESSION_LOOKING = 1 << 25,   /* at a file's game, of which the store needs only one copy */
    SESSION_MADE_COPY = 1 << 24, /* and that copy was stored for this session */
    SESSION_TENTATIVE = 1 << 28, /* it is stored only once it is played on */
    SESSION_EXPLORING = 1 << 16, /* views have the explorer */
    SESSION_EXPLORING_WHITE = 1 << 17, /* of the owner's games with that colour only */
    SESSION_EXPLORING_BLACK = 1 << 18,
    SESSION_GUEST = 1 << 19,    /* of somebody with no profile, who reaches only this game */
    SESSION_AWAY = 1 << 20,     /* it sits opposite the game's own profile */
    SESSION_WATCHING = 1 << 21, /* it sits on neither side */
    SESSION_INVITES = 1 << 22,  /* it has just made the game, and the friend has no link yet */
    SESSION_PAIRED = 1 << 23,   /* a third person makes the game, so both players must accept it */
    SESSION_BY_HAND = 1 << 29 /* no computer moves and no clock runs: a command plays both sides */
};

/* What a view says until a person next acts. */
typedef enum session_news {
    NEWS_NONE,
    NEWS_COIN_TOSS,
    NEWS_RESUMED,
    NEWS_CHANGED_ELSEWHERE,
    NEWS_KEPT_APART,
    NEWS_DRAW_DECLINED,
    NEWS_OFFER_DECLINED,
    NEWS_SAID,             /* only a detail */
    NEWS_SCRIPT_FAILED,    /* with a detail */
    NEWS_ENGINE_FAILED,    /* with a detail */
    NEWS_LAST_GAME_SKIPPED /* with a detail */
} session_news;

/* What a higher layer has worked out about the moves so far. It is dropped when they change, unless
 * they only grow. */
typedef struct session_cache {
    void (*release)(struct session_cache *self);
} session_cache;

struct rk_session {
    app *app;
    rk_session *next, **link; /* in the app's list */
    uint32_t flags;
    bool from_black;    /* it was opened from a board with Black at the bottom */
    uint64_t stamp;     /* see session_changed() */
    uint64_t refreshed; /* people_stamp() as the last session_refresh() began */

    saver *game;       /* NULL in a lesson, and in training with puzzles */
    struct mode *mode; /* the one on top */
    computers_turn turn;
    running_clock clock;
    rated_state rated;
    seating seat;
    inbox inbox;
    session_sound sound;
    struct thinker *thinker; /* while it is analysed; see modes/engine/thinker.h */

    session_news news;
    char *news_detail;
    uint32_t news_count;
    session_cache *cache; /* or NULL */
    session_cache *trees; /* likewise, but it sees for itself when it is out of date */
    rk_session_listener *listener;
    void *listener_context;
    bool listener_is_behind; /* a change that dispatch() has yet to tell of */
    event_timer catch_up;    /* see watch.h */
};

/* A session with no mode yet, in which nobody moves. It takes over `file`, also if it fails. */
rk_session *session_create(app *owner, saver *file, uint32_t flags, rk_problem *problem);
void session_close(rk_session *self);

/* Lets the clock run and the computer think. */
void session_go_on(rk_session *self);

saving_policy saving_policy_of(uint32_t flags);

/* These are for a session that has a game. */
static inline record *session_record(const rk_session *self)
{
    return &self->game->file.record;
}

static inline const game_setup *session_setup(const rk_session *self)
{
    return &self->game->file.setup;
}

rk_outcome session_outcome(const rk_session *self);
bool session_is_over(const rk_session *self);

/* Whether a computer plays that side by itself. */
bool session_seats_computer(const rk_session *self, rk_side side);

/* Whether the game is only moves to be studied: it was set up or recorded, has no ending, clock or
 * computer, and nobody has played on it. Analysis may then change its main line too. */
bool session_is_study(const rk_session *self);

/* The moves that views show: the mode's, or else the record's. */
const game *session_board(const rk_session *self);

/* Empty for a guest. */
const char *session_profile(const rk_session *self);
uint64_t session_seed(const rk_session *self);

/* Whether it is one of several servers that may have its game open. */
bool session_is_among_servers(const rk_session *self);

/* A number that changes whenever who plays whom may have; 0 if the session has no part in that. */
uint64_t people_stamp(const rk_session *self);

bool session_refresh(rk_session *self, rk_problem *problem);

/* To be called whenever a view would differ from the last. */
void session_changed(rk_session *self);
void session_drop_cache(rk_session *self);

/* `detail` may be NULL. */
void session_set_news(rk_session *self, session_news news, const char *detail);

void session_listen(rk_session *self, rk_session_listener *listener, void *context);

/* After a change from the event loop. It calls the listener, which may close the session. */
void session_notify(rk_session *self);

#endif
