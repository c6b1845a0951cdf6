#include "blow.h"

#include <stdlib.h>

enum { POINTS_THAT_ALWAYS_MATTER = 2 };

const rk_move_info *blow_step(const blow *self, size_t later)
{
    static const rk_move_info none = {
        .from = RK_NO_SQUARE, .to = RK_NO_SQUARE, .choice = RK_NO_PIECE};
    return blow_reaches(self, later) ? &self->played->steps[self->ply + later] : &none;
}

rk_squares blow_attacks(const blow *self, size_t later, rk_square from)
{
    return self->insight->attacks(self->rules, blow_position(self, later), from);
}

rk_squares blow_enemies(const blow *self, size_t later)
{
    return rk_army(self->rules, blow_position(self, later), rk_other(self->side));
}

rk_squares blow_threats(const blow *self, size_t later)
{
    return self->insight->threats(self->rules, blow_position(self, later), self->side);
}

rk_squares blow_king_in_check(const blow *self, size_t later)
{
    return board_peril(self->rules, blow_position(self, later), rk_other(self->side));
}

int32_t blow_worth(const blow *self, size_t later, rk_square square)
{
    return board_worth(self->rules, blow_position(self, later), square);
}

/* The points that a move takes or makes. */
static int32_t haul(const blow *self, size_t later)
{
    const int32_t *gains = &self->played->gains[self->ply + later];
    return blow_reaches(self, later) ? abs(gains[1] - gains[0]) : 0;
}

static bool is_taken(const blow *self, size_t later)
{
    const rk_move_info *step = &self->played->steps[self->ply + later];
    return blow_reaches(self, later + 1) && rk_has(step[1].captures, step->to);
}

/* The same, after all the captures that follow on its square. */
static int32_t net_haul(const blow *self, size_t later)
{
    int32_t net = haul(self, later);
    for (int32_t sign = -1; is_taken(self, later); sign = -sign)
        net += sign * haul(self, ++later);
    return net;
}

static bool is_much(const blow *self, int32_t points)
{
    return 2 * points >= self->points || points >= POINTS_THAT_ALWAYS_MATTER;
}

bool blow_pays(const blow *self, size_t later)
{
    if (!blow_reaches(self, later))
        return false;
    if (!self->points)
        return !blow_reaches(self, later + 1) ||
               (net_haul(self, later) > 0 && blow_king_in_check(self, later + 1));
    return is_much(self, net_haul(self, later));
}

bool blow_is_taken_at_a_loss(const blow *self)
{
    return self->points && is_taken(self, 0) && is_much(self, -net_haul(self, 1));
}

static rk_square origin_of(const blow *self, size_t later)
{
    rk_square from = blow_step(self, later)->from;
    while ((later -= 2) > 0)
        if (blow_step(self, later)->to == from)
            from = blow_step(self, later)->from;
    return from;
}

fate blow_fate(const blow *self, rk_square square)
{
    fate found = {.taker = RK_NO_SQUARE};
    for (size_t later = 2; self->points && blow_reaches(self, later); later += 2) {
        const rk_move_info *reply = blow_step(self, later - 1);
        bool moves = reply->from == square && !reply->pass;
        found.moved |= moves;
        square = moves ? reply->to : square;
        if (!rk_has(blow_step(self, later)->captures, square))
            continue;
        /* A piece that sells itself is lost only if it goes too cheaply. */
        if (moves && reply->captures ? net_haul(self, later - 1) < 0 : blow_pays(self, later))
            return (fate){later, found.moved, origin_of(self, later)};
        break;
    }
    return found;
}
