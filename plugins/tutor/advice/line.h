/* A search's line, played out to a quiet point, and what it comes to. */
#ifndef TUTOR_LINE_H
#define TUTOR_LINE_H

#include "scene.h"

enum { LINE_PLIES = 16 };

typedef struct line {
    const rk_study *study;
    rk_side mover; /* at ply 0 */
    int32_t score; /* for the mover */
    size_t length;
    rk_move moves[LINE_PLIES];
    rk_move_info steps[LINE_PLIES];
    rk_position positions[LINE_PLIES + 1]; /* before each move, and after the last */
    int32_t gains[LINE_PLIES + 1];         /* the mover's points since ply 0, in each position */
    rk_outcome outcome;                    /* in the last position */
    bool repeats;                          /* it ends in a level position that has been before */
} line;

/* Material that one side wins and keeps. */
typedef struct booty {
    int32_t points; /* 0 if there is none */
    size_t plies;   /* how much of the line it takes */
} booty;

void line_follow(line *self, const scene *start, const rk_line *found);

/* The same, but further if the line is from a deep search. */
void line_follow_far(line *self, const scene *start, const rk_line *found);

/* The same for a move, and a line that was found in the position after it. */
void line_follow_reply(line *self, const scene *start, rk_move move, const rk_line *reply);

static inline rk_side line_side(const line *self, size_t ply)
{
    return ply % 2 ? rk_other(self->mover) : self->mover;
}

static inline int32_t line_gain(const line *self, rk_side side, size_t ply)
{
    return side == self->mover ? self->gains[ply] : -self->gains[ply];
}

/* What the mover has gained, or lost, once the captures are over. */
int32_t line_balance(const line *self);
booty line_booty(const line *self, rk_side side);

/* What is worth telling: that booty, or more that comes later and that the score bears out. */
booty line_payoff(const line *self, rk_side side);

/* The last quiet point within so many plies, or else the first after them. */
size_t line_rest(const line *self, size_t plies);

/* The ply at which the side that moves at `ply` next promotes; LINE_PLIES if it never does. */
size_t line_promotion(const line *self, size_t ply);

/* What the mover loses in the captures that answer the move, whatever is won later. */
booty line_first_loss(const line *self);

/* The mover's balance, however long the line takes to reach it. */
booty line_final_booty(const line *self);

/* How much better the line is for the mover than its first position looks. */
int32_t line_score_rise(const line *self);

/* Whether the booty only makes up for what `side` was behind by, as a recapture does. */
bool line_only_recovers(const line *self, rk_side side, booty won);

/* In how many moves of its own `side` wins by force; 0 if it does not. */
int32_t line_moves_to_win(const line *self, rk_side side);
bool line_ends_in_mate(const line *self);
bool line_is_drawn(const line *self);

#endif
