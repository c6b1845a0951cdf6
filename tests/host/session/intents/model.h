/* What the sessions and their stores should hold, kept apart from the code under test. */
#ifndef TESTS_INTENTS_MODEL_H
#define TESTS_INTENTS_MODEL_H

#include "snapshot.h"

#include "session/session.h"

#include <rookery/support/squares.h>

/* The first two hosts share a file, and the last keeps its games in memory. */
enum { HOST_COUNT = 3, MEMORY_HOST = 2, BOARD_COUNT = 6, MOST_GAMES = 10, MOST_NAMES = 96 };

/* A game in a store. Its id is empty while the slot is free. */
typedef struct stored_game {
    char id[GAME_ID_SIZE];
    bool in_memory;
    bool counts;         /* in the record, once it has ended */
    const char *pairing; /* the variant and the players */
    const snapshot *latest;
} stored_game;

/* A session as a front end holds it. `session` is NULL while the board is free. */
typedef struct board {
    struct model *model;
    app *owner;
    rk_session *session;
    stored_game *stored;     /* NULL if it never was, or has been deleted */
    bool deleted, frozen;    /* a remote game is frozen when it is deleted */
    const snapshot *known;   /* NULL in a lesson */
    rk_view_clock clock;     /* at the last check */
    uint64_t checked, heard; /* stamps: at the last look at a view, and at the last news */
    uint32_t ply;            /* the one shown */
} board;

typedef enum change_kind {
    NOTHING_CHANGES,
    PERSON_MOVES,
    PERSON_UNDOES,
    PERSON_REDOES,
    PERSON_RESIGNS,
    PERSON_DRAWS,
    PERSON_DECLINES,
    COMPUTER_MOVES,
    COMPUTER_ANSWERS,
    FLAG_FALLS,
    REVIEW_ENDS,
    PERSON_STUDIES,   /* by an edit in analysis, which may delete what is not the game's own */
    ANYTHING_CHANGES, /* by an action that the model does not know, which may lose nothing */
    CHANGE_KINDS
} change_kind;

/* Of an action or a button that has been tried. */
typedef struct noted_name {
    const char *name;
    uint32_t taken, refused;
} noted_name;

typedef struct model {
    app *hosts[HOST_COUNT];
    board boards[BOARD_COUNT];
    stored_game games[MOST_GAMES];
    uint32_t deletions;
    arena memory;

    /* How many were checked. */
    noted_name names[MOST_NAMES + 1];
    uint32_t changes[CHANGE_KINDS], adoptions, signed_cards;
} model;

/* model.c */

void model_seat(board *self, rk_session *session);
void model_unseat(board *self);

bool is_computers(const board *self, rk_side side);

/* Whether another host has stored something that this board has not taken over. */
bool board_is_behind(const board *self);

/* Whether a person's flag is down, and nobody has noticed. */
bool board_is_out_of_time(const board *self);

rk_view_clock board_read_clock(const board *self);

/* Checks everything. Only the event loop may have brought a computer's move or a flag. */
void model_check(model *self, bool dispatched);

/* changes.c */

/* The session has made just that change. `move` is a person's. */
void model_expect_change(board *self, change_kind kind, rk_move move);

/* The session has taken over what is in the store. */
void model_adopt(board *self);

/* stores.c */

/* NULL if there is none such. An empty id finds a free slot. */
stored_game *model_find_game(model *self, const char *id);
stored_game *model_add_game(model *self, const rk_session *session);

/* The game is no longer in its store. */
void model_forget(model *self, stored_game *gone);

/* After sessions were closed, which may store the time that they have used and nothing else. */
void model_follow_closing(model *self);

void model_check_stores(model *self);

#endif
