/* Why a move cannot be played, in words for a beginner. */
#ifndef JANGGI_REFUSAL_H
#define JANGGI_REFUSAL_H

#include "position.h"

/* What a move's text says. */
typedef struct typed_move {
    piece_kind kind; /* or NO_KIND, if `from` is given */
    rk_square from;  /* RK_NO_SQUARE in the short form */
    rk_square to;    /* RK_NO_SQUARE for a pass by a side without a general */
} typed_move;

/* No legal move fits `typed`. Always false. */
bool refuse_move(const janggi_position *position, const typed_move *typed, rk_problem *problem);

#endif
