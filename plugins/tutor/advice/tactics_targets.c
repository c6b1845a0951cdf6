/* Tactics that attack more than can be saved. */
#include "advice.h"
#include "blow.h"

/* The enemies that the piece which has moved now threatens. */
static rk_squares targets_of_mover(const blow *self)
{
    return blow_attacks(self, 1, blow_step(self, 0)->to) & blow_threats(self, 1);
}

/* Those of them that it goes on to take. */
static rk_squares fallen_to_mover(const blow *self, rk_squares targets)
{
    rk_squares fallen = 0;
    while (targets) {
        rk_square target = rk_take_first(&targets);
        fate end = blow_fate(self, target);
        if (end.later && (end.moved ? end.later == 2 : end.taker == blow_step(self, 0)->to))
            fallen |= rk_bit(target);
    }
    return fallen;
}

static tactic by_mover(const blow *self, tactic_kind kind, rk_squares targets)
{
    return (tactic){kind, .position = blow_position(self, 1),
                    .actors = rk_bit(blow_step(self, 0)->to), .targets = targets};
}

/* A pawn is a prong only of a fork that wins no more than a pawn. */
bool find_fork(const blow *self, tactic *found)
{
    rk_squares targets = targets_of_mover(self);
    if (self->points > self->rules->pieces[0].points)
        targets &= ~board_pawns(self->rules, blow_position(self, 1));
    *found = by_mover(self, TACTIC_FORK, targets);
    return rk_count(targets) > 1 &&
           (fallen_to_mover(self, targets) || blow_is_taken_at_a_loss(self));
}

/* Whether the piece has a move that keeps it, or trades it for as much. */
static bool can_flee(const blow *self, rk_square square)
{
    const rk_position *after = blow_position(self, 1);
    rk_move moves[RK_MAX_MOVES];
    for (size_t i = self->rules->moves(self->rules, after, moves); i-- > 0;) {
        rk_move_info flight = board_move(self->rules, after, moves[i]);
        if (flight.from != square)
            continue;
        rk_position next;
        self->rules->play(self->rules, after, moves[i], &next);
        if (!rk_has(self->insight->threats(self->rules, &next, self->side), flight.to) ||
            material_gain(self->rules, after, &moves[i], 1) >= blow_worth(self, 1, square))
            return true;
    }
    return false;
}

bool find_trap(const blow *self, tactic *found)
{
    const rk_position *after = blow_position(self, 1);
    if (blow_king_in_check(self, 1))
        return false;
    rk_squares prey = blow_threats(self, 1) & ~board_pawns(self->rules, after) &
                      ~board_pinned(self->rules, after, rk_other(self->side));
    while (prey) {
        rk_square square = rk_take_first(&prey);
        if (!blow_fate(self, square).later || can_flee(self, square))
            continue;
        *found =
            (tactic){TACTIC_TRAP, .position = after, .targets = rk_bit(square),
                     .actors = self->insight->attackers(self->rules, after, square, self->side)};
        return true;
    }
    return false;
}

static bool threatens_mate(const blow *self)
{
    scene after = scene_at(self->played->study, blow_position(self, 1)), passed;
    if (!scene_pass(&after, &passed))
        return false;
    rk_move moves[RK_MAX_MOVES];
    for (size_t i = self->rules->moves(self->rules, &passed.position, moves); i-- > 0;) {
        scene end = scene_after(&passed, moves[i]);
        if (is_checkmate(scene_outcome(&end)))
            return true;
    }
    return false;
}

bool find_double_attack(const blow *self, tactic *found)
{
    *found = by_mover(self, TACTIC_DOUBLE_ATTACK, fallen_to_mover(self, targets_of_mover(self)));
    return found->targets && rk_count(targets_of_mover(self)) == 1 &&
           !blow_king_in_check(self, 1) && threatens_mate(self);
}

bool find_loose_piece(const blow *self, tactic *found)
{
    const rk_move_info *move = blow_step(self, 0);
    const rk_position *before = blow_position(self, 0);
    if (!self->points || !blow_pays(self, 0) || blow_step(self, 1)->captures)
        return false;
    rk_motif motifs[RK_MAX_MOTIFS];
    *found = (tactic){TACTIC_LOOSE_PIECE, .position = before, .targets = move->captures};
    for (size_t i = self->insight->motifs(self->rules, before, self->side, motifs); i-- > 0;)
        if (motifs[i].kind == RK_MOTIF_LOOSE_PIECE && motifs[i].attacker == move->from &&
            motifs[i].targets & move->captures)
            return true;
    return false;
}
