/* What the sessions and their stores should hold, kept apart from the code under test. */
#ifndef TESTS_INTENTS_MODEL_H
#define TESTS_INTENTS_MODEL_H

#include "session/session.h"

/* The first two hosts share a file, and the last keeps its games in memory. */
enum { HOST_COUNT = 3, MEMORY_HOST = 2, SEAT_COUNT = 6, RECORD_COUNT = 4 };

typedef struct history {
    int64_t revision;
    game played;
} history;

/* A game in a store. Its id is empty while the slot is free. */
typedef struct record {
    char id[GAME_ID_SIZE];
    bool in_memory;
    history latest;
} record;

/* A session as a front end holds it. `session` is NULL while the seat is free. */
typedef struct seat {
    struct model *model;
    app *owner;
    rk_session *session;
    record *stored; /* NULL if it never was, or has been deleted */
    bool frozen;    /* remote, and deleted */
    history known;
    uint64_t checked, heard; /* stamps: at the last look at a view, and at the last news */
    uint32_t ply;            /* the one shown */
} seat;

typedef struct model {
    app *hosts[HOST_COUNT];
    seat seats[SEAT_COUNT];
    record records[RECORD_COUNT];
    uint32_t computer_moves, adoptions, signed_cards; /* how many were checked */
} model;

/* `stored` is a free slot for a new game, the slot of a resumed one, or NULL. */
void model_seat(seat *self, app *owner, rk_session *session, record *stored);
void model_unseat(seat *self);

/* The game is no longer in its store. */
void model_forget(model *self, record *gone);

/* Whether another host has stored something that this seat has not taken over. */
bool seat_is_behind(const seat *self);

/* Checks the answer to a person's move, or with RK_NO_MOVE to an undo, that the rules allow. */
void model_expect_change(seat *self, rk_move move, bool done, const rk_problem *problem);

/* Checks everything. Only the event loop may have brought a computer's move. */
void model_check(model *self, bool dispatched);

#endif
