/* The games that are in memory, by id. Any other comes back from the store when it is asked for.
 *
 * A game lasts until it is dropped or open_games_trim() runs, and a watched one is not trimmed.
 * Closing a game stops its clocks. Each kind of caller has a game open apart, since each sees and
 * may do something else in it. */
#ifndef HTTP_OPEN_GAMES_H
#define HTTP_OPEN_GAMES_H

#include "accounts.h"

#include <rookery/frontend.h>

enum { GAME_ID_SIZE = 64 };

/* A game's state as JSON, in one language, with or without its view. */
typedef struct game_state {
    struct game_state *next;
    const rk_voice *voice;
    bool with_view;
    bool thinking, has_computer;
    bool busy; /* the tutor is */
    bool over;
    int64_t revision;
    uint32_t ply;
    size_t length;
    char json[];
} game_state;

typedef struct open_game open_game;

typedef struct watcher {
    LIST_ENTRY(watcher) link;
    open_game *game; /* NULL while it watches none */
    void *context;

    /* `game` is NULL once it is deleted. This may unwatch its own watcher, but no other. */
    void (*changed)(void *context, open_game *game);
} watcher;

struct open_game {
    char id[GAME_ID_SIZE]; /* first, so that a game is its own key */
    struct open_games *owner;
    open_game *twin; /* the same game, open for another caller; or NULL */
    rk_caller_kind kind;
    char *whose;      /* see is_for() */
    account *account; /* that opened it, or NULL */
    TAILQ_ENTRY(open_game) account_link;
    bool seated, personal; /* as in rk_view_seat */
    rk_session *session;
    bool is_lesson;     /* which is in no store, and so is gone once it is dropped */
    bool is_puzzle;     /* a lesson whose hints ask the tutor */
    bool left;          /* for another game, and not asked for since */
    bool unasked;       /* it was resumed as the server started, and not asked for since */
    bool listed, paced; /* in `playing`, and how it is to be resumed */
    LIST_ENTRY(open_game) playing_link;
    TAILQ_ENTRY(open_game) link;
    int64_t used;
    game_state *states; /* all made at `stamp` */
    uint64_t stamp;
    bool analysing;
    uint32_t ply; /* of the states: the latest, but in an analysis the one last asked for */
    bool thinking;
    bool searching;  /* the computer, the tutor or an engine is */
    bool clock_runs; /* so that they are true only at `read_at` */
    int64_t read_at;
    LIST_HEAD(, watcher) watchers;
    uint64_t published; /* the stamp that they were last told of */
};

typedef struct open_games {
    rk_host *host;
    void *by_id;                    /* a tree of <search.h> */
    TAILQ_HEAD(, open_game) by_use; /* those that nobody watches, the longest idle first */
    size_t count, cached_bytes;
    LIST_HEAD(, open_game) playing; /* see playing.h */
    size_t playing_count;
    bool playing_changed;
} open_games;

/* For the games that the server opens by itself. */
#define THE_OWNER (&(const rk_caller){.kind = RK_CALLER_OWNER})

void open_games_init(open_games *self, rk_host *host);

/* No game may still be watched. */
void open_games_close(open_games *self);

/* Takes over a stored session or a lesson, even if it fails. If its game is open already, that one
 * is given and the session is closed. Accepts NULL, and then just fails. */
open_game *open_games_adopt(open_games *self, rk_session *session, const rk_caller *caller,
                            account *payer, rk_problem *problem);

/* NULL if the game is not in memory. */
open_game *open_games_find(open_games *self, const char *id, const rk_caller *caller);

/* Lets go of the games that have been idle since then, unless a clock runs or the computer
 * thinks, and of others if there are too many. */
void open_games_trim(open_games *self, int64_t idle_since);

/* Takes over what another process has stored. A game that was deleted there is dropped. */
bool open_game_refresh(open_game *self, rk_problem *problem);

/* Its player has gone on to another. The next trim closes it, once nobody watches it. */
void open_game_leave(open_game *self);

/* Takes it out of `playing`, if it is there. */
void open_game_unlist(open_game *self);

/* Takes it out of memory, and tells its watchers that it is deleted. */
void open_game_drop(open_game *self);

/* Tells the watchers, if the game has changed since they were last told. */
void open_game_publish(open_game *self);

void open_game_watch(open_game *self, watcher *fresh, void (*changed)(void *, open_game *),
                     void *context);

/* Accepts a watcher that watches nothing. */
void open_game_unwatch(watcher *leaving);

/* The rest is in game_states.c. */

/* An engine thinks about the position of the last view, so in an analysis the states and the events
 * stay with the position that was last asked for. Outside one, this has no effect. */
void open_game_look_at(open_game *self, uint32_t ply);

/* In the problem's voice. It lasts until the next call for this game. */
const game_state *open_game_state(open_game *self, bool with_view, rk_problem *problem);

/* The same if it has been made already, and otherwise NULL. It changes nothing. */
const game_state *open_game_known_state(const open_game *self, bool with_view,
                                        const rk_voice *voice);

/* Whether the computer is at work in it. */
bool open_game_thinks(open_game *self);
bool open_game_searches(open_game *self);

/* Brings what the game's struct says of it up to date. */
void open_game_look_again(open_game *self);

void open_game_forget_states(open_game *self);

#endif
