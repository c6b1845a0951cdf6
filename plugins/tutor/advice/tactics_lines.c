/* Tactics along a line. They are found from what the pieces attack before and after a move, and so
 * need no knowledge of how a game's pieces go. */
#include "blow.h"

/* The mover's other pieces that it has stood in the way of. */
static rk_squares unblocked(const blow *self)
{
    const rk_position *before = blow_position(self, 0);
    rk_square from = blow_step(self, 0)->from;
    rk_squares pieces = self->insight->attackers(self->rules, before, from, self->side);
    rk_motif motifs[RK_MAX_MOTIFS];
    for (size_t i = self->insight->motifs(self->rules, before, self->side, motifs); i-- > 0;)
        if (motifs[i].kind == RK_MOTIF_DISCOVERED_ATTACK && motifs[i].through == from)
            pieces |= rk_bit(motifs[i].attacker);
    return pieces;
}

/* The target gets out of the way, and the uncovered piece strikes beyond it. */
static bool strikes_through(const blow *self, rk_square actor, rk_square target)
{
    const rk_move_info *next = blow_step(self, 2);
    return blow_step(self, 1)->from == target && next->from == actor && blow_pays(self, 2) &&
           rk_has(blow_attacks(self, 2, actor) & ~blow_attacks(self, 1, actor), next->to);
}

/* Either the uncovered piece takes, or saving its target lets the mover keep or take something. */
static bool discovery_pays(const blow *self, rk_square actor, rk_square target)
{
    fate end = blow_fate(self, target);
    bool mates = !self->points && blow_step(self, 2)->from == actor && blow_pays(self, 2) &&
                 rk_has(blow_step(self, 2)->captures, target);
    if ((end.later && end.taker == actor) || mates || strikes_through(self, actor, target))
        return true;
    if (!self->points || !rk_has(blow_threats(self, 1), target) || blow_king_in_check(self, 1) ||
        2 * blow_worth(self, 1, target) < self->points)
        return false;
    rk_square landing = blow_step(self, 0)->to;
    bool was_guarded = self->insight->attackers(self->rules, blow_position(self, 1), landing,
                                                rk_other(self->side)) != 0;
    return (blow_pays(self, 0) && was_guarded) ||
           (blow_step(self, 2)->from == landing && blow_pays(self, 2));
}

bool find_discovery(const blow *self, tactic *found)
{
    rk_squares king = blow_king_in_check(self, 1);
    rk_square landing = blow_step(self, 0)->to;
    for (rk_squares pieces = unblocked(self); pieces;) {
        rk_square actor = rk_take_first(&pieces);
        rk_squares targets =
            blow_attacks(self, 1, actor) & ~blow_attacks(self, 0, actor) & blow_enemies(self, 1);
        *found = (tactic){TACTIC_DISCOVERED_CHECK, .position = blow_position(self, 1),
                          .actors = rk_bit(actor), .targets = targets};
        if (targets & king && blow_attacks(self, 1, landing) & king) {
            found->kind = TACTIC_DOUBLE_CHECK;
            found->actors |= rk_bit(landing);
        }
        if (targets & king)
            return true;
        found->kind = TACTIC_DISCOVERY;
        if (targets && discovery_pays(self, actor, rk_first(targets)))
            return true;
    }
    return false;
}

bool find_skewer(const blow *self, tactic *found)
{
    const rk_move_info *reply = blow_step(self, 1), *next = blow_step(self, 2);
    if (!next->captures || !self->points || next->to == reply->to ||
        reply->to == blow_step(self, 0)->to || !blow_pays(self, 2))
        return false;
    rk_squares seen = blow_attacks(self, 1, next->from);
    if (!rk_has(seen & blow_threats(self, 1), reply->from) || seen & next->captures ||
        blow_worth(self, 1, reply->from) < blow_worth(self, 1, rk_first(next->captures)))
        return false;
    bool stood_there = rk_has(blow_attacks(self, 0, next->from), reply->from);
    if (stood_there && blow_worth(self, 1, reply->from) <= blow_worth(self, 1, next->from))
        return false; /* something else drove it off */
    *found =
        (tactic){TACTIC_SKEWER, .position = blow_position(self, 1), .actors = rk_bit(next->from),
                 .victim = rk_bit(reply->from), .targets = next->captures};
    return true;
}

/* The pinned piece is lost, or it moves and what it shielded is. */
static bool pin_pays(const blow *self, const rk_motif *pin)
{
    fate front = blow_fate(self, pin->through);
    if (!front.moved)
        return front.later != 0;
    fate back = blow_fate(self, rk_first(pin->targets));
    return (front.later == 2 && blow_step(self, 1)->from == pin->through) ||
           (back.later && !back.moved && back.taker == pin->attacker);
}

/* Whether the pinned piece would otherwise do well to take the one that has moved. */
static bool pin_shelters(const blow *self, const rk_motif *pin)
{
    rk_square landing = blow_step(self, 0)->to;
    if (!rk_has(blow_attacks(self, 1, pin->through), landing) ||
        blow_step(self, 1)->from == pin->through)
        return false;
    bool guarded =
        self->insight->attackers(self->rules, blow_position(self, 1), landing, self->side) != 0;
    return !guarded || blow_king_in_check(self, 1) || blow_pays(self, 0) ||
           blow_worth(self, 1, landing) > blow_worth(self, 1, pin->through);
}

static tactic_kind use_of(const blow *self, const rk_motif *pin)
{
    rk_square landing = blow_step(self, 0)->to;
    if (pin->attacker == landing)
        return pin_pays(self, pin) ? TACTIC_PIN : TACTIC_KINDS;
    if (pin_shelters(self, pin))
        return TACTIC_PINNED_DEFENDER;
    if (!pin_pays(self, pin))
        return TACTIC_KINDS;
    if (!rk_has(blow_attacks(self, 0, pin->attacker), pin->through))
        return TACTIC_PIN;
    return rk_has(blow_attacks(self, 1, landing), pin->through) ? TACTIC_PINNED_TARGET
                                                                : TACTIC_KINDS;
}

bool find_pin(const blow *self, tactic *found)
{
    const rk_position *after = blow_position(self, 1);
    rk_motif motifs[RK_MAX_MOTIFS];
    size_t count = self->insight->motifs(self->rules, after, self->side, motifs);
    found->kind = TACTIC_KINDS;
    for (const rk_motif *pin = motifs; pin < motifs + count; pin++) {
        tactic_kind kind = pin->kind == RK_MOTIF_PIN ? use_of(self, pin) : TACTIC_KINDS;
        if (kind < found->kind)
            *found = (tactic){kind, .position = after, .actors = rk_bit(pin->attacker),
                              .victim = rk_bit(pin->through), .targets = pin->targets};
    }
    return found->kind != TACTIC_KINDS;
}
