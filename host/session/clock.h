/* The clock of a game that is open. It runs only while the game is, by time that never goes back.
 *
 * A person's flag falls by a timer. A computer is charged only what its seat reports, so a wait for
 * a worker, the coach, the store or a person's eye costs it nothing.
 *
 * Between different boards, or among several servers, it runs while a server has the game open.
 * Each move then stores the time at which the turn began, from which every board reads the same. */
#ifndef HOST_SESSION_CLOCK_H
#define HOST_SESSION_CLOCK_H

#include "record/edit.h"
#include "saving/people/holds.h"

#include <rookery/host.h>

/* Starts zeroed. */
typedef struct running_clock {
    bool running;
    uint32_t ply;
    int64_t began; /* as if the game had not been closed since this turn did */
    event_timer flag;
    bool kept; /* this session holds clock_hold() */
} running_clock;

/* After the head has moved, or the game has been opened or has ended. */
void clock_follow(rk_session *session);

/* After another process's record has been taken over. No time is given back. */
void clock_reloaded(rk_session *session);

/* What a server holds while it keeps the clock. The first to do so winds it up, so that the time in
 * which none did is not charged. */
hold_name clock_hold(const rk_session *session);

/* Takes that or lets go of it, after the game has been opened or has changed. */
void clock_keep(rk_session *session);

/* Fills in the edit that says that a turn begins now, if the game needs one. */
bool clock_mark_turn(const rk_session *session, edit *mark);

/* Stores the time that has been used. */
void clock_close(rk_session *session);

/* Milliseconds of this turn; 0 if the clock does not run. */
int64_t clock_used(const rk_session *session);

/* What the side to move has after a move that took so long; NO_CLOCK in a game without clocks. */
int32_t clock_after_move(const rk_session *session, int64_t used);

/* Ends the game if a person's flag has fallen. Is false if that could not be stored. */
bool clock_check(rk_session *session, rk_problem *problem);

/* As a view of the position after `ply` moves, with `turn` to move, has it. */
rk_view_clock clock_read(const rk_session *session, uint32_t ply, rk_side turn);

#endif
