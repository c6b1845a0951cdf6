#include "tactics.h"

#include "blow.h"

enum { FURTHEST_TACTIC = 4 };

static void add(combination *all, tactic found, size_t ply)
{
    found.ply = ply;
    if (all->count < MOST_TACTICS)
        all->tactics[all->count++] = found;
}

/* Further down a line, too much could have gone otherwise, unless a check forced the way. */
static bool is_proven(const blow *self, size_t first)
{
    return !self->points || self->ply <= first + FURTHEST_TACTIC ||
           board_peril(self->rules, &self->played->positions[self->ply - 1], rk_other(self->side));
}

static combination combination_of(const line *played, size_t first, size_t end, int32_t points)
{
    static tactic_finder *const finders[] = {find_discovery,
                                             find_fork,
                                             find_skewer,
                                             find_pin,
                                             find_attraction,
                                             find_deflection,
                                             find_captured_defender,
                                             find_interference,
                                             find_trap,
                                             find_double_attack};
    const rk_rules *rules = played->study->rules;
    blow self = {played, rules, board_insight(rules), line_side(played, first), first, end, points};
    combination all = {.count = 0};
    for (; self.insight && self.ply < end && is_proven(&self, first); self.ply += 2) {
        tactic found;
        for (size_t i = 0; i < RK_COUNT(finders); i++)
            if (finders[i](&self, &found))
                add(&all, found, self.ply);
        if (self.ply == first && !all.count && find_loose_piece(&self, &found))
            add(&all, found, first);
    }
    return all;
}

combination combination_for_booty(const line *played, size_t ply, booty won)
{
    return combination_of(played, ply, won.plies, won.points);
}

combination combination_for_win(const line *played, size_t ply)
{
    bool ends = played->outcome.result == rk_win_for(line_side(played, ply));
    return combination_of(played, ply, ends ? played->length : 0, 0);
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

bool tactic_is_smothered_mate(const line *played)
{
    const rk_rules *rules = played->study->rules;
    const rk_insight_extension *insight = board_insight(rules);
    const rk_position *end = &played->positions[played->length];
    rk_squares king = rk_marks(rules, end).check;
    return insight && king && line_ends_in_mate(played) &&
           !(insight->attacks(rules, end, rk_first(king)) &
             ~rk_army(rules, end, line_side(played, played->length)));
}
