/* The seat of another program, which speaks UCI. It keeps its process from game to game, and
 * replaces one that has committed a fault. */
#ifndef HOST_SEATS_ENGINE_H
#define HOST_SEATS_ENGINE_H

#include "seats/seat_kind.h"

/* `text` is an engine's spec. */
bool engine_seat_check(const char *text, const rk_rules *rules, rk_problem *problem);

/* Runs the engine just to see that it speaks UCI, and takes the game and the options. It waits for
 * the answer, so it is for a command that the user has just typed. */
bool engine_seat_try(const char *text, const rk_rules *rules, rk_problem *problem);

seat *engine_seat_open(app *owner, const char *text, const rk_rules *rules, rk_problem *problem);

#endif
