/* What a player sees in a position besides material: kings under fire, and the pawns. */
#ifndef TUTOR_TRAITS_H
#define TUTOR_TRAITS_H

#include "line.h"

/* A part of the evaluation, for `side`; 0 if there is none. */
int32_t trait_term(const rk_study *study, const rk_position *position, rk_side side,
                   const char *name);

/* Whether no more than a piece or two is left to each side, beside its pawns. */
bool trait_is_ending(const rk_study *study, const rk_position *position);
bool trait_is_pawn_ending(const rk_study *study, const rk_position *position);

/* How many attacks `side` has on the enemy king and the squares to which it could step. */
int32_t trait_pressure(const rk_study *study, const rk_position *position, rk_side side);

/* These are empty in a game whose search knows nothing of passed pawns. A weak pawn is
 * doubled or isolated. */
rk_squares trait_passed_pawns(const rk_study *study, const rk_position *position, rk_side side);
rk_squares trait_weak_pawns(const rk_study *study, const rk_position *position, rk_side side);
bool trait_is_open_file(const rk_study *study, const rk_position *position, rk_square square);

/* How many ranks a square lies from the home of `side`. */
int trait_advance(const rk_rules *rules, rk_square square, rk_side side);

/* How many steps the king of `side` is from the nearest pawn that it could go after. */
int trait_king_distance(const rk_study *study, const rk_position *position, rk_side side);

#endif
