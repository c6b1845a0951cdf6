/* One move of a line that wins, and what follows from it. `later` counts plies from that move: 1 is
 * the reply, and the position at 1 is the one that the move leaves. */
#ifndef TUTOR_BLOW_H
#define TUTOR_BLOW_H

#include "tactics.h"

typedef struct blow {
    const line *played;
    const rk_rules *rules;
    const rk_insight_extension *insight;
    rk_side side;
    size_t ply, end; /* what is won has been won by ply `end` */
    int32_t points;  /* how much that is; 0 for the game itself */
} blow;

static inline bool blow_reaches(const blow *self, size_t later)
{
    return self->ply + later < self->end;
}

static inline const rk_position *blow_position(const blow *self, size_t later)
{
    return &self->played->positions[self->ply + later];
}

/* Beyond the end, a move from no square to none. */
const rk_move_info *blow_step(const blow *self, size_t later);

rk_squares blow_attacks(const blow *self, size_t later, rk_square from);
rk_squares blow_enemies(const blow *self, size_t later);

/* The enemies that could be taken with gain, and a king that is attacked. */
rk_squares blow_threats(const blow *self, size_t later);
rk_squares blow_king_in_check(const blow *self, size_t later);

int32_t blow_worth(const blow *self, size_t later, rk_square square);

/* Whether that move of the winner's gets much of what the line wins, or ends the game. */
bool blow_pays(const blow *self, size_t later);

/* Whether the reply takes the piece that has moved, and loses more by that than it gets. */
bool blow_is_taken_at_a_loss(const blow *self);

/* What becomes of an enemy that stands on `square` after the move. */
typedef struct fate {
    size_t later; /* when it is taken with gain; 0 if it is not */
    bool moved;
    rk_square taker; /* where the piece that takes it stood after the move */
} fate;

fate blow_fate(const blow *self, rk_square square);

/* Each finds one tactic, and fills in all of it but the ply. */
typedef bool tactic_finder(const blow *self, tactic *found);

/* tactics_lines.c */
tactic_finder find_discovery, find_skewer, find_pin;

/* tactics_guards.c */
tactic_finder find_attraction, find_deflection, find_captured_defender, find_interference;

/* tactics_targets.c */
tactic_finder find_fork, find_trap, find_double_attack, find_loose_piece;

#endif
