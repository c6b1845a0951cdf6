/* Every number in the evaluation, in centipawns. A position's score is the sum, over these
 * parameters, of each one times how often its feature occurs. They are set by judgement. */
#ifndef ULTIMA_EVALUATE_PARAMETERS_H
#define ULTIMA_EVALUATE_PARAMETERS_H

#include "pieces.h"

/* Kinds run: pincer, withdrawer, coordinator, chameleon, leaper, immobilizer, king. */
static const struct {
    int32_t material[KIND_COUNT];
    int32_t central[KIND_COUNT];  /* for each ring of squares in from the edge */
    int32_t mobility[KIND_COUNT]; /* for each square in reach */
    int32_t frozen[KIND_COUNT];
    int32_t king_guard;       /* for each friend next to the king */
    int32_t near_enemy_king;  /* for each square next to it that can be reached */
    int32_t ready_to_capture; /* for each piece that has a capture */
    int32_t tempo;
} parameters = {
    .material = {100, 310, 390, 400, 500, 700, 0},
    .central = {4, 3, 1, 3, 2, 6, -8},
    .mobility = {1, 1, 2, 2, 2, 2, 2},
    .frozen = {-25, -90, -120, -80, -160, -130, -220},
    .king_guard = 6,
    .near_enemy_king = 7,
    .ready_to_capture = 14,
    .tempo = 10,
};

#endif
