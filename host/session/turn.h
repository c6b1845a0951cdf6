/* The computer's turn, in a game and in a lesson alike: a seat chooses a move or weighs a draw, and
 * its answer lands only if the turn has not been cancelled. */
#ifndef HOST_SESSION_TURN_H
#define HOST_SESSION_TURN_H

#include "session/explained.h"

/* Starts zeroed. */
typedef struct computers_turn {
    seat *seats[2];           /* by rk_side, from their first turn on */
    seat *judge;              /* of a draw offer, while it thinks */
    bool thinking;            /* also while its answer waits for the store */
    bool moving;              /* what it thinks about is a move */
    bool claimed;             /* among several servers, this one is the one to think */
    bool answering;           /* its answer is being given, so what it said with it stays */
    bool awaits_finish;       /* of an earlier game, whose journal it needs */
    bool lacks_finish[2];     /* as its last answer showed */
    int64_t journal_revision; /* of the one that it was given */
    bool replaced[2];         /* an engine has failed, and Rookery's own level plays for it */
    bool failure_told;        /* of a script */
    bool engine_barred;       /* it is the turn of one that may not be run */
    rk_text remark;           /* with its last move */
    rk_text memory;           /* of its scripts, to be saved with the answer */
    explained_move *explained;

    struct {
        rk_move move; /* RK_NO_MOVE if its flag has fallen */
        int32_t score, milliseconds;
        script_answer scripted;
    } answer;
    event_timer retry;
} computers_turn;

/* Does nothing unless a computer has something to answer and is not thinking yet. */
void turn_begin(rk_session *session);

/* Returns at once. No answer of that turn will land. */
void turn_cancel(rk_session *session);

/* Also gives up the seats, so that other players can take them. */
void turn_close(rk_session *session);

/* A stored game runs an external engine only if that profile has named it in a request of its own.
 * Otherwise a backup from anywhere could run any command. */
void allow_engine(app *owner, const char *profile, const char *spec);

#endif
