/* The seat of a level and a personality. It keeps their engine.memory from move to move. */
#ifndef HOST_SEATS_SCRIPTED_H
#define HOST_SEATS_SCRIPTED_H

#include "seats/seat_kind.h"

bool scripted_seat_check(const app *owner, const rk_stored_player *player, const rk_rules *rules,
                         rk_problem *problem);
seat *scripted_seat_open(app *owner, rk_stored_player player, uint64_t seed, rk_problem *problem);

#endif
