#include "tactics.h"

/* One move of a line that wins material. */
typedef struct blow {
    const line *played;
    const rk_rules *rules;
    const rk_insight_extension *insight;
    size_t ply;
    booty won;
} blow;

static const rk_move_info *step(const blow *self, size_t later)
{
    static const rk_move_info none = {.from = RK_NO_SQUARE, .to = RK_NO_SQUARE};
    return self->ply + later < self->won.plies ? &self->played->steps[self->ply + later] : &none;
}

static rk_squares attacks(const blow *self, size_t later, rk_square from)
{
    return self->insight->attacks(self->rules, &self->played->positions[self->ply + later], from);
}

/* Whether one of `targets` is taken where it stands, by the piece on `from` or else by any. */
static bool falls(const blow *self, rk_square from, rk_squares targets)
{
    for (size_t later = 2; later <= 4; later += 2) {
        const rk_move_info *reply = step(self, later - 1), *next = step(self, later);
        if (reply->from != RK_NO_SQUARE)
            targets &= ~rk_bit(reply->from);
        if (next->captures & targets && (from == RK_NO_SQUARE || next->from == from))
            return true;
    }
    return false;
}

/* Whether most of the gain is still to come once the move has been answered. */
static bool pays_later(const blow *self)
{
    rk_side side = line_side(self->played, self->ply);
    return self->ply + 2 < self->won.plies &&
           2 * line_gain(self->played, side, self->ply + 2) <= self->won.points;
}

static bool pin_pays(const blow *self, const rk_motif *pin)
{
    if (step(self, 1)->from != pin->through)
        return falls(self, RK_NO_SQUARE, rk_bit(pin->through));
    bool sells_itself = rk_has(step(self, 1)->captures, pin->attacker) &&
                        rk_has(step(self, 2)->captures, pin->attacker);
    return sells_itself || falls(self, pin->attacker, pin->targets);
}

/* For a motif that stands after the move. */
static tactic_kind made_by_move(const blow *self, const rk_motif *motif)
{
    rk_square landing = step(self, 0)->to;
    bool own = motif->attacker == landing;
    if (!pays_later(self))
        return TACTIC_NONE;
    if (motif->kind == RK_MOTIF_FORK && own && falls(self, landing, motif->targets))
        return TACTIC_FORK;
    if (motif->kind == RK_MOTIF_SKEWER && own && step(self, 1)->from == motif->through &&
        falls(self, landing, motif->targets))
        return TACTIC_SKEWER;
    if (motif->kind != RK_MOTIF_PIN || !pin_pays(self, motif))
        return TACTIC_NONE;
    if (own)
        return TACTIC_PIN;
    return rk_has(attacks(self, 1, landing), motif->through) ? TACTIC_PINNED_TARGET : TACTIC_NONE;
}

static bool discovery_pays(const blow *self, const rk_motif *motif)
{
    const rk_move_info *move = step(self, 0);
    if (motif->through != move->from || !(attacks(self, 1, motif->attacker) & motif->targets))
        return false;
    return pays_later(self) && (falls(self, motif->attacker, motif->targets) ||
                                falls(self, move->to, attacks(self, 1, move->to)));
}

/* For a motif that stands before the move. */
static tactic_kind used_by_move(const blow *self, const rk_motif *motif)
{
    const rk_move_info *move = step(self, 0);
    if (motif->kind == RK_MOTIF_DISCOVERED_ATTACK && discovery_pays(self, motif))
        return TACTIC_DISCOVERY;
    if (pays_later(self) || !move->captures || step(self, 1)->captures)
        return TACTIC_NONE;
    if (motif->kind == RK_MOTIF_PIN && motif->attacker != move->from &&
        rk_has(move->captures & attacks(self, 0, motif->through), move->to))
        return TACTIC_PINNED_DEFENDER;
    bool loose = motif->kind == RK_MOTIF_LOOSE_PIECE && motif->attacker == move->from &&
                 move->captures & motif->targets;
    return loose && self->won.plies == self->ply + 1 ? TACTIC_LOOSE_PIECE : TACTIC_NONE;
}

/* The kinds are listed with the most telling first. */
static tactic find_at(const blow *self)
{
    tactic best = {0};
    for (size_t later = 0; later <= 1; later++) {
        const rk_position *position = &self->played->positions[self->ply + later];
        rk_motif motifs[RK_MAX_MOTIFS];
        size_t count = self->insight->motifs(self->rules, position,
                                             line_side(self->played, self->ply), motifs);
        for (const rk_motif *motif = motifs; motif < motifs + count; motif++) {
            tactic_kind kind = later ? made_by_move(self, motif) : used_by_move(self, motif);
            if (kind && (!best.kind || kind < best.kind))
                best = (tactic){kind, self->ply, position, *motif};
        }
    }
    return best;
}

tactic tactic_find(const line *played, size_t ply, booty won)
{
    const rk_rules *rules = played->study->rules;
    blow self = {played, rules, board_insight(rules), ply, won};
    if (!self.insight || ply >= won.plies)
        return (tactic){0};
    tactic found = find_at(&self);
    if (found.kind || !pays_later(&self))
        return found;
    self.ply += 2;
    found = find_at(&self);
    return found.kind == TACTIC_LOOSE_PIECE ? (tactic){0} : found;
}

bool tactic_is_back_rank_mate(const line *played)
{
    const rk_rules *rules = played->study->rules;
    const rk_insight_extension *insight = board_insight(rules);
    if (!insight || !line_ends_in_mate(played))
        return false;
    rk_motif motifs[RK_MAX_MOTIFS];
    size_t count = insight->motifs(rules, &played->positions[played->length],
                                   line_side(played, played->length - 1), motifs);
    for (size_t i = 0; i < count; i++)
        if (motifs[i].kind == RK_MOTIF_BACK_RANK && motifs[i].through == RK_NO_SQUARE)
            return true;
    return false;
}
