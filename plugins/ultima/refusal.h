/* Why a move cannot be played, in words for a beginner. */
#ifndef ULTIMA_REFUSAL_H
#define ULTIMA_REFUSAL_H

#include "position.h"

/* What a move's text says. */
typedef struct typed_move {
    piece_kind kind; /* or NO_KIND, if `from` is given */
    rk_square from;  /* RK_NO_SQUARE in the short form */
    rk_square to;
    rk_bitboard victims;
} typed_move;

/* A piece that holds the frozen one. */
rk_square freezer_of(const ultima_position *position, rk_square frozen);

/* No legal move fits `typed`. Always false. */
bool refuse_move(const ultima_position *position, const typed_move *typed, rk_problem *problem);

#endif
