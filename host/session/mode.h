/* What a session is being used for. A mode says which actions exist, adds its card to the view, and
 * owns its state. Modes stack: a review lies over play, and a puzzle over that. */
#ifndef HOST_SESSION_MODE_H
#define HOST_SESSION_MODE_H

#include "session/session.h"

typedef struct mode mode;
struct card;

/* An action that is being taken, or asked about. */
typedef struct acting {
    rk_session *session;
    mode *mode;   /* whose action or button it is */
    rk_act *call; /* its `ply` arrives no later than the latest */
    rk_problem *problem;
} acting;

typedef bool action_function(acting *act);

/* Its texts are English, and NULL for none. */
typedef struct action {
    rk_action shown; /* but for `enabled` and `main`; one with no title is in no menu */

    /* Whether it can be taken now, and if not, why. NULL is always. */
    action_function *is_open;
    action_function *run;

    /* Each may be NULL. One that `exists` only sometimes is otherwise left out of the menu. */
    action_function *exists, *is_main;

    bool opens;   /* it may put another session in this one's place */
    bool in_bulk; /* it writes to the store many times; see saving/bulk.h */

    /* Who may not take it. A guest may take none that opens a session, shows a list or is
     * `personal`, unless it is `for_guests`. */
    bool aids; /* nobody, while a game between different boards goes on */
    bool personal, for_guests, for_owner;
} action;

typedef enum mode_change {
    CHANGE_PERSON_MOVED,
    CHANGE_COMPUTER_MOVED,
    CHANGE_REWOUND, /* by undo or redo, or replaced from the store */
    CHANGE_ENDED,
    CHANGE_OFFER,
    CHANGE_STUDIED /* by an edit of the tree */
} mode_change;

typedef struct mode_kind {
    /* Tables that each end with a zeroed action, and then NULL. Without any, the mode only lies
     * over the one below, whose actions and card come first. */
    const action *const *actions;

    void (*describe)(mode *self, struct card *card);

    /* After the record has changed, and before the computer answers. It may leave the mode, and may
     * be NULL. */
    void (*changed)(mode *self, mode_change change);

    /* Only the mode at the bottom has these: who is to move if that is a computer, and its move. */
    bool (*computer_to_move)(mode *self, rk_stored_player *player);
    bool (*take_move)(mode *self, rk_move move, int64_t used, rk_problem *problem);

    /* No work of the mode's may land after this. The memory is freed for it. */
    void (*release)(mode *self);
} mode_kind;

/* The first member of each mode's own struct. */
struct mode {
    const mode_kind *kind;
    rk_session *session;
    mode *below;
    const game *board;  /* shown and played in place of the record's line, or NULL */
    const node_id *way; /* by ply, if the board is a line of the record's tree; or NULL */

    /* For a session that has no game. */
    char id[GAME_ID_SIZE];
    int64_t revision;
    char *profile; /* freed with the mode */
    char return_to[GAME_ID_SIZE];
    uint64_t seed;
};

/* Puts a zeroed mode of `size` bytes on top. NULL when out of memory. */
void *mode_enter(rk_session *session, const mode_kind *kind, size_t size, rk_problem *problem);

/* Also leaves those above it. Accepts NULL. */
void mode_leave(mode *self);

/* Leaves those between this mode and the one at the bottom. */
void modes_leave_below(mode *self);

mode *mode_at_bottom(const rk_session *session);

/* The topmost of that kind, or NULL. */
void *mode_find(const rk_session *session, const mode_kind *kind);

/* The topmost that has actions. */
mode *mode_in_charge(const rk_session *session);

/* Whether the session's board shows moves of its record, and if so, the node after `ply` of them.
 */
bool mode_shows_record(const rk_session *session);
node_id mode_node_at(const rk_session *session, uint32_t ply);

void modes_tell(rk_session *session, mode_change change);

/* Lets the modes that are in sight write the card. */
void modes_describe(rk_session *session, struct card *draft);

#endif
