/* A computer player at one board: a level and a personality, or another program that speaks UCI.
 * Play, lessons and matches all take the computer's move from here. Main thread only. */
#ifndef HOST_SEATS_SEAT_H
#define HOST_SEATS_SEAT_H

#include "base/app.h"
#include "base/engine_name.h"
#include "base/game.h"
#include "seats/findings.h"
#include "seats/lua/question.h"
#include "seats/lua/reasons.h"

typedef struct seat seat;

typedef enum seat_fault {
    FAULT_NONE,
    FAULT_TIME,
    FAULT_CRASH,
    FAULT_ILLEGAL,
    FAULT_SCRIPT,
    FAULT_KINDS
} seat_fault;

typedef struct move_order {
    const game *game;     /* has a legal move, unless it has ended; copied */
    int32_t milliseconds; /* in place of the level's time, unless 0 */

    const char *memory; /* engine.memory, if the game keeps it; NULL for what the seat has */

    bool for_client; /* of a server, so a script's error names no folder */

    /* engine.journal, as an earlier report gave it; NULL for an empty one. A seat keeps none. */
    const char *journal;

    /* Something other than a move, of which the report's `answer` and `journal` tell. An engine
     * answers at once, with nothing. */
    seat_question question;

    /* For an engine: its limit, and how many milliseconds late it may be (0 for five seconds). */
    int64_t nodes;
    int32_t margin;

    /* For an engine that analyses: how many lines it is to find, and where to keep the latest until
     * it answers or is stopped. That starts empty. To tell of none for some seconds is a fault. */
    uint32_t lines;
    findings *found;

    bool timed;
    int64_t left[2], increment; /* the clocks in milliseconds, by rk_side */

    /* The answer is held back for so long after the asking, so that a person can follow; but never
     * for longer than half the move's share of the clock. */
    int64_t least_milliseconds;
} move_order;

typedef struct move_report {
    rk_move move; /* legal; RK_NO_MOVE after an engine's fault. A failed script still gives one */
    seat_fault fault;
    rk_problem problem; /* a sentence for any fault, in the voice of the app */
    bool unusable;      /* the fault is in the engine's spec, so asking again will not help */
    char illegal_move[RK_MOVE_TEXT_SIZE];

    bool scored;
    int32_t score; /* in centipawns, for the mover */
    uint32_t depth;
    const char *remark; /* never NULL */
    const char *memory; /* a script's engine.memory, or NULL; lasts until the seat is next called */
    const char *journal; /* engine.journal if the script changed it, or NULL; lasts for the call */
    script_answer answer;

    bool explained; /* scripts chose it, and tell `why` */
    reasons why;

    /* That it really thought: no wait for a worker, no engine start-up, no holding back. */
    int64_t microseconds;
    int64_t nodes, node_microseconds; /* the last count, and how long it took to reach */
} move_report;

/* Called from the event loop. It may call anything below, also seat_close(). */
typedef void move_handler(void *context, const move_report *report);

/* Whether the scripts play this game, or the engine's spec is well formed and its command can be
 * run. Starts nothing. */
bool seat_check(const app *owner, const rk_stored_player *player, const rk_rules *rules,
                rk_problem *problem);

/* Copies the names. A level "uci:..." is an engine, whose command this RUNS, so it must be the
 * local user's own. A NULL or empty personality is none; a NULL level too is the plain native
 * search. Cheap for scripts. NULL on failure. */
seat *seat_open(app *owner, rk_stored_player player, const rk_rules *rules, uint64_t seed,
                rk_problem *problem);

/* Takes the place of any move that is still being chosen. With no level's time, limit or clock, a
 * move takes a second. An engine is started again after a fault. */
bool seat_ask(seat *self, const move_order *order, move_handler *handler, void *context,
              rk_problem *problem);

/* The move that was asked for is never handed over. Never waits. Accepts NULL. */
void seat_stop(seat *self);

/* Stops, and forgets the game: a script its engine.memory. An engine keeps its process. */
void seat_new_game(seat *self, uint64_t seed);

/* Safe from inside any event handler. Accepts NULL. */
void seat_close(seat *self);

/* Tells the player of `side` that the game has ended, and so runs its `finish`. `reason` is a word
 * for programs. An opponent with an empty level is a person. */
seat_question question_of_ending(rk_side side, rk_result result, const char *reason,
                                 rk_stored_player opponent);

/* Tells whether its personality has a book for that game, and a `finish`; a broken one has neither.
 * It runs the event loop, as does the next. */
script_answer seat_traits(app *owner, rk_stored_player player, const rk_rules *rules);

/* Asks a seat of its own for one move, and runs the event loop until it comes. For commands, which
 * have no loop of their own. A fault is a failure, and the remark is not kept. */
bool seat_await(app *owner, rk_stored_player player, uint64_t seed, const move_order *order,
                move_report *report, rk_problem *problem);

#endif
