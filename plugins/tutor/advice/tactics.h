/* The motif by which a line wins. One that is only on the board is never named. */
#ifndef TUTOR_TACTICS_H
#define TUTOR_TACTICS_H

#include "line.h"

typedef enum tactic_kind {
    TACTIC_NONE,
    TACTIC_FORK,
    TACTIC_SKEWER,
    TACTIC_PIN,             /* the move pins a piece */
    TACTIC_PINNED_TARGET,   /* it attacks or takes one that is pinned already */
    TACTIC_PINNED_DEFENDER, /* it takes what a pinned piece seems to defend */
    TACTIC_DISCOVERY,
    TACTIC_LOOSE_PIECE
} tactic_kind;

typedef struct tactic {
    tactic_kind kind;
    size_t ply;                  /* of the move that carries it out */
    const rk_position *position; /* the line's, in which the motif stands */
    rk_motif motif;
} tactic;

/* How the side that moves at `ply` comes by `won`, with that move or its next. */
tactic tactic_find(const line *played, size_t ply, booty won);

bool tactic_is_back_rank_mate(const line *played);

#endif
