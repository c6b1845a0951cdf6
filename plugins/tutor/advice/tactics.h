/* The tactics by which a line wins. One that is only on the board is never named. */
#ifndef TUTOR_TACTICS_H
#define TUTOR_TACTICS_H

#include "line.h"

/* Where one move is several of these, they are told in this order. */
typedef enum tactic_kind {
    TACTIC_DOUBLE_CHECK,
    TACTIC_DISCOVERED_CHECK,
    TACTIC_DISCOVERY,
    TACTIC_FORK,
    TACTIC_SKEWER,
    TACTIC_PIN,             /* the move pins a piece */
    TACTIC_PINNED_TARGET,   /* it attacks one that is pinned already */
    TACTIC_PINNED_DEFENDER, /* it goes where only a pinned piece could take it */
    TACTIC_ATTRACTION,
    TACTIC_DEFLECTION,
    TACTIC_CAPTURING_DEFENDER,
    TACTIC_INTERFERENCE,
    TACTIC_TRAP,
    TACTIC_DOUBLE_ATTACK, /* on a piece, with a threat of mate */
    TACTIC_LOOSE_PIECE,
    TACTIC_KINDS
} tactic_kind;

typedef struct tactic {
    tactic_kind kind;
    size_t ply;                  /* of the move that carries it out */
    const rk_position *position; /* the line's, in which these squares are meant */
    rk_squares actors;           /* the pieces that bear on the targets */
    rk_squares victim;           /* the enemy that is pinned, lured, taken or driven off */
    rk_squares targets;
} tactic;

enum { MOST_TACTICS = 4 };

/* In the order of their moves. */
typedef struct combination {
    tactic tactics[MOST_TACTICS];
    size_t count;
} combination;

/* How the side that moves at `ply` comes by `won`. */
combination combination_for_booty(const line *played, size_t ply, booty won);

/* How it wins the game, if the line goes as far as that. */
combination combination_for_win(const line *played, size_t ply);

bool tactic_is_back_rank_mate(const line *played);
bool tactic_is_smothered_mate(const line *played);

#endif
