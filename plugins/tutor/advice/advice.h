/* Hints, threats and verdicts for any game, from its rules, its search and its insight. */
#ifndef TUTOR_ADVICE_H
#define TUTOR_ADVICE_H

#include <rookery/support/text.h>
#include <rookery/tutor.h>

extern const rk_adviser tutor_adviser;

/* The points of one side's pieces, less those of the other's. */
int32_t material_lead(const rk_rules *rules, const rk_position *position, rk_side side);

/* How much that lead grows for the side to move, over all of `moves`. */
int32_t material_gain(const rk_rules *rules, const rk_position *position, const rk_move *moves,
                      size_t count);

/* The legal moves that take or promote. Returns their number. */
size_t material_moves(const rk_rules *rules, const rk_position *position,
                      rk_move moves[RK_MAX_MOVES]);

/* "White's rook to d7" */
void say_move(rk_text *words, const rk_rules *rules, const rk_position *position, rk_move move,
              const rk_voice *voice);

#endif
