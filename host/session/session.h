/* The one owner of a game: its players, moves, result and saving. Main thread only.
 * The functions that front ends reach are described in <rookery/host.h>. */
#ifndef HOST_SESSION_H
#define HOST_SESSION_H

#include "base/game.h"
#include "record/pgn/annotations.h"
#include "session/guide.h"
#include "session/setup.h"

enum { GAME_ID_SIZE = 40 };

/* What a view says until a person next acts. */
typedef enum session_news {
    NEWS_NONE,
    NEWS_COIN_TOSS,
    NEWS_RESUMED,
    NEWS_CHANGED_ELSEWHERE,
    NEWS_KEPT_APART,
    NEWS_SCRIPT_FAILED,    /* with a detail */
    NEWS_LAST_GAME_SKIPPED /* with a detail */
} session_news;

struct rk_session {
    unsaved_item waiting; /* first; see session/left_game.h */
    app *app;
    rk_session *next, **link; /* in the app's list */
    uint32_t flags;

    char id[GAME_ID_SIZE]; /* empty for a game, but not a lesson, that is never stored */
    int64_t revision;
    uint64_t stamp; /* see session_changed() */
    int64_t created;
    game_setup setup;
    game game;
    rk_outcome outcome;
    rk_text tags; /* of an imported game; see record/pgn/tags.h */
    pgn_annotations annotations;

    int64_t stored_revision; /* behind `revision` while saving fails; 0 before the first save */
    char *save_trouble;      /* why it fails, or NULL */
    event_timer save_again;
    bool deleted;            /* from the store */
    uint64_t store_edition;  /* at which it last agreed with the store; 0 for none */
    bool listener_is_behind; /* a change that was made elsewhere */

    struct turn *turn; /* the computer's, while it thinks */
    rk_text memory[2]; /* each side's engine.memory */
    rk_text remark;
    bool script_failure_told;
    bool computers_rest; /* whoever calls session_play() moves for both sides */

    const session_guide *guide; /* or NULL */
    void *guidance;             /* the guide's state */
    const game *stand_in;       /* the guide's game, shown and played in place of this one */
    bool turn_held;             /* by the guide: the computer does not begin to think */

    session_news news;
    char *news_detail;
    rk_session_listener *listener;
    void *listener_context;
};

/* A session with no moves, which has not been saved and does not think yet. It takes over the
 * setup, also if it fails. */
rk_session *session_create(app *owner, game_setup *setup, uint32_t flags, rk_problem *problem);

/* A stored session is given its id when it is created. */
void session_make_id(rk_session *self);

/* Saves a created session and lets it go on, or else closes it. Accepts NULL. */
rk_session *session_start(rk_session *self, rk_problem *problem);

rk_session *session_new(app *owner, const rk_game_request *request, rk_problem *problem);
void session_close(rk_session *self);

/* For a closed session that was kept because it is unsaved. */
bool session_reopen(rk_session *self, uint32_t flags, rk_problem *problem);
void session_free(rk_session *self);

/* Whether a person may move in the session's own game now. */
bool session_takes_move(const rk_session *self, rk_problem *problem);
bool session_play(rk_session *self, const char *text, rk_problem *problem);
bool session_undo(rk_session *self, rk_problem *problem);
bool session_can_undo(const rk_session *self);

/* Plays a legal move for whoever is to move, and stores it. */
bool session_apply(rk_session *self, rk_move move, rk_problem *problem);

/* After the moves have changed: finds the outcome. */
void session_judge(rk_session *self);

/* The same for a position that a record reached: no draw is claimed unless the record says so, and
 * its result holds unless the board has ended the game. */
void session_judge_as_recorded(rk_session *self, rk_result recorded);

bool session_is_over(const rk_session *self);
bool session_awaits_computer(const rk_session *self);

/* To be called whenever a view would differ from the last. */
void session_changed(rk_session *self);

/* `detail` may be NULL. */
void session_set_news(rk_session *self, session_news news, const char *detail);

void session_listen(rk_session *self, rk_session_listener *listener, void *context);

/* Calls the listener, which may close the session. */
void session_notify(rk_session *self);

#endif
