/* Tactics against a defender: it is lured, driven off, taken or shut out. */
#include "blow.h"

static rk_squares guards_of(const blow *self, size_t later, rk_square square)
{
    return self->insight->attackers(self->rules, blow_position(self, later), square,
                                    rk_other(self->side));
}

/* Whether the next move wins on a square of its own, where a guard would have spoilt it. */
static bool needs_no_guard(const blow *self)
{
    const rk_move_info *next = blow_step(self, 2);
    if (!blow_pays(self, 2) || next->to == blow_step(self, 1)->to)
        return false;
    return !next->captures || !self->points ||
           blow_worth(self, 2, rk_first(next->captures)) <= blow_worth(self, 2, next->from);
}

/* A king guards only against a piece that comes alone. */
static bool is_real_guard(const blow *self, rk_square guard)
{
    const rk_move_info *next = blow_step(self, 2);
    if (blow_worth(self, 0, guard) != KINGS_WORTH)
        return true;
    return (next->captures || next->choice != RK_NO_PIECE) &&
           !self->insight->attackers(self->rules, blow_position(self, 3), next->to, self->side);
}

static tactic against_guard(const blow *self, tactic_kind kind, rk_square guard)
{
    return (tactic){kind, .position = blow_position(self, 0), .victim = rk_bit(guard),
                    .targets = rk_bit(blow_step(self, 2)->to)};
}

bool find_attraction(const blow *self, tactic *found)
{
    const rk_move_info *reply = blow_step(self, 1), *next = blow_step(self, 2);
    rk_square bait = blow_step(self, 0)->to;
    if (!blow_reaches(self, 2) || reply->to != bait || next->captures & rk_bit(bait))
        return false;
    bool offered = line_gain(self->played, self->side, self->ply + 2) <
                   line_gain(self->played, self->side, self->ply);
    if (!offered && blow_worth(self, 1, reply->from) <= blow_worth(self, 1, bait))
        return false; /* a plain trade */
    bool hit = blow_king_in_check(self, 3) == rk_bit(bait);
    if (!hit) {
        fate lured = blow_fate(self, reply->from);
        hit = lured.later == 4 && rk_has(blow_attacks(self, 3, next->to), bait);
    }
    *found = (tactic){TACTIC_ATTRACTION, .position = blow_position(self, 1),
                      .victim = rk_bit(reply->from), .targets = rk_bit(bait)};
    return hit;
}

bool find_deflection(const blow *self, tactic *found)
{
    const rk_move_info *move = blow_step(self, 0), *reply = blow_step(self, 1);
    if (!needs_no_guard(self))
        return false;
    const rk_move_info *next = blow_step(self, 2);
    bool forced = reply->to == move->to || blow_king_in_check(self, 1) ||
                  rk_has(blow_attacks(self, 1, move->to) & blow_threats(self, 1), reply->from);
    rk_squares held = blow_attacks(self, 1, reply->from);
    bool guarded =
        rk_has(held, next->to) || (next->choice != RK_NO_PIECE && rk_has(held, next->from));
    *found = against_guard(self, TACTIC_DEFLECTION, reply->from);
    return forced && guarded && next->to != move->to && is_real_guard(self, reply->from) &&
           !rk_has(guards_of(self, 3, next->to), reply->to);
}

bool find_captured_defender(const blow *self, tactic *found)
{
    const rk_move_info *move = blow_step(self, 0), *next = blow_step(self, 2);
    if (!move->captures || !needs_no_guard(self) || next->from == move->to || blow_pays(self, 0))
        return false;
    rk_squares guards = guards_of(self, 0, next->to) & move->captures;
    if (guards)
        *found = against_guard(self, TACTIC_CAPTURING_DEFENDER, rk_first(guards));
    return guards != 0;
}

/* What gets in the way is the mover, or the enemy that it forces there. */
bool find_interference(const blow *self, tactic *found)
{
    const rk_move_info *next = blow_step(self, 2);
    if (!needs_no_guard(self) || !next->captures || guards_of(self, 3, next->to))
        return false;
    rk_squares guards =
        guards_of(self, 0, next->to) & blow_enemies(self, 3) & ~blow_step(self, 0)->captures;
    if (!guards || !rk_has(blow_attacks(self, 0, rk_first(guards)), next->to))
        return false;
    *found = against_guard(self, TACTIC_INTERFERENCE, rk_first(guards));
    return blow_king_in_check(self, 1) || !(guards & guards_of(self, 1, next->to));
}
