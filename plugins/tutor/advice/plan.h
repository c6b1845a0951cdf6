/* What a line leads to when it wins nothing at once. */
#ifndef TUTOR_PLAN_H
#define TUTOR_PLAN_H

#include "speech.h"

/* The plies up to the last check of an attack that `side` makes on the king; 0 if it makes none. */
size_t plan_attack(const line *played, rk_side side);

/* The plies after which the last pieces have been traded; 0 if they are not, or were before. */
size_t plan_pawn_ending(const line *played);

/* Says what the first move leads to, if that is one of these. */
bool plan_tell(const line *played, speech *why, speech *idea);

#endif
