#include "purpose.h"

#include "advice.h"
#include "explain.h"
#include "offer.h"
#include "plan.h"
#include "quiet.h"
#include "theme.h"
#include "threat.h"

enum { MOST_PLIES_TO_DRAW = 8 };

typedef struct telling {
    const scene *at;
    const line *played;
    speech *why, *idea;
    threat_effort effort;
} telling;

static bool tell_win(const telling *self)
{
    int32_t moves = line_moves_to_win(self->played, self->at->turn);
    if (!moves)
        return false;
    explain_win(self->why, self->played, 0);
    if (line_ends_in_mate(self->played))
        SAY(self->idea, "You have a mate in {1}.", rk_number(moves).text);
    else if (self->played->length == 1)
        SAY(self->idea, "You can win the game with this move.");
    else
        SAY(self->idea, "You can force a win.");
    return true;
}

static void hint_at_booty(const telling *self, booty won)
{
    const rk_move_info *step = &self->played->steps[0];
    speech *idea = self->idea;
    combination found = combination_for_booty(self->played, 0, won);
    const tactic *first = found.tactics;
    if (found.count && first->ply == 0 && first->kind != TACTIC_ATTRACTION)
        idea->advice->squares |= first->targets & ~rk_bit(step->from);
    if (found.count && first->ply == 0)
        SAY(idea, theme_of(first->kind)->clue);
    else if (found.count)
        SAY(idea, "A combination wins material. Look at the forcing moves first.");
    else if (line_promotion(self->played, 0) < won.plies)
        SAY(idea, "Look for a way to promote.");
    else if (step->captures)
        SAY(idea, "Look at what you can take.");
    else if (line_only_recovers(self->played, self->at->turn, won))
        SAY(idea, "There is a way to get material back.");
    else
        SAY(idea, "There is a way to come out ahead in material.");
}

static bool tell_booty(const telling *self)
{
    booty won = line_payoff(self->played, self->at->turn);
    if (!won.points)
        return false;
    explain_booty(self->why, self->played, 0, won);
    hint_at_booty(self, won);
    return true;
}

/* A draw is a purpose only for a side that is behind, unless it ends the game at once. */
static bool tell_draw(const telling *self)
{
    const line *played = self->played;
    bool behind = rk_lead(played->study->rules, &self->at->position, played->mover) < 0;
    if (!line_is_drawn(played) || played->length > (behind ? MOST_PLIES_TO_DRAW : 1))
        return false;
    explain_draw(self->why, played);
    SAY(self->idea, "Look for a way to draw.");
    return true;
}

static bool tell_only_move(const telling *self)
{
    if (scene_move_count(self->at) > 1)
        return false;
    SAY(self->why, "{1} is the only legal move.", name_move(self->played, 0).text);
    SAY(self->idea, "You have only one legal move.");
    return true;
}

static bool tell_last_stand(const telling *self)
{
    rk_side enemy = rk_other(self->at->turn);
    if (!line_moves_to_win(self->played, enemy))
        return false;
    SAY(self->why, "After {1}, {2} can force a win, but no move prevents that.",
        name_move(self->played, 0).text, name_side(self->at->study, enemy).text);
    SAY(self->idea, "Best play beats you here. Hold out as long as you can.");
    return true;
}

static bool tell_plan(const telling *self)
{
    return plan_tell(self->played, self->why, self->idea);
}

static bool tell_escape(const telling *self)
{
    const rk_rules *rules = self->at->study->rules;
    const rk_move_info *step = &self->played->steps[0];
    rk_squares king = rk_marks(rules, &self->at->position).check;
    if (!king)
        return false;
    phrase move = name_move(self->played, 0);
    if (step->captures)
        SAY(self->why, "{1} gets out of check by taking {2}.", move.text,
            name_pieces(self->at->study, &self->at->position, step->captures).text);
    else if (rk_marks(rules, &self->played->positions[1]).check)
        SAY(self->why, "{1} answers the check with a check.", move.text);
    else if (rk_has(king, step->from))
        SAY(self->why, "{1} steps out of check.", move.text);
    else
        SAY(self->why, "{1} blocks the check.", move.text);
    SAY(self->idea, "You are in check. Find the best way out.");
    return true;
}

static bool tell_parry(const telling *self)
{
    threat found;
    if (!threat_find(self->at, self->effort, &found) ||
        (!found.wins && -line_balance(self->played) >= found.won.points))
        return false;
    if (!found.wins && self->played->steps[0].captures)
        return false; /* the trade says more, and may only put the threat off */
    SAY(self->why, "{1} deals with the threat to {2}.", name_move(self->played, 0).text,
        threat_name(&found).text);
    speech_show_move(self->why, &found.played, 0, RK_TONE_BAD);
    SAY(self->idea, "{1} has a threat. Find it, and deal with it.",
        name_side(self->at->study, found.played.mover).text);
    self->idea->advice->squares |= rk_bit(found.played.steps[0].from);
    return true;
}

/* Where no move saves everything. */
static bool tell_rescue(const telling *self)
{
    const line *played = self->played;
    booty lost = line_booty(played, rk_other(played->mover));
    if (lost.plies < 2 || !played->steps[1].captures)
        return false;
    rk_squares hanging = threat_hanging(self->at);
    if (!rk_has(hanging, played->steps[0].from) || !(hanging & played->steps[1].captures))
        return false;
    for (size_t ply = 1; ply < lost.plies; ply += 2)
        if (rk_has(played->steps[ply].captures, played->steps[0].to))
            return false;
    SAY(self->why, "{1} saves the {2}, though {3} still wins {4}: {5}.", name_move(played, 0).text,
        name_mover(played, 0).text, name_side(played->study, rk_other(played->mover)).text,
        name_booty(played, rk_other(played->mover), lost).text,
        name_moves(played, 0, lost.plies).text);
    SAY(self->idea, "You cannot save everything. Keep what matters most.");
    return true;
}

static bool tell_new_threat(const telling *self)
{
    if (self->played->steps[0].captures || self->played->length == 1)
        return false;
    threat found;
    if (!threat_made_by(self->at, self->played->moves[0], self->effort, &found))
        return false;
    SAY(self->why, "{1} threatens to {2}.", name_move(self->played, 0).text,
        threat_name(&found).text);
    speech_show_move(self->why, &found.played, 0, RK_TONE_PLAIN);
    SAY(self->idea, "Look for a move that makes a threat.");
    return true;
}

static void tell(const telling *self)
{
    static bool (*const reasons[])(const telling *) = {
        tell_win,  tell_only_move, tell_last_stand, tell_draw,   tell_booty,
        tell_plan, tell_escape,    tell_parry,      tell_rescue, tell_new_threat};
    size_t reason = 0;
    while (reason < RK_COUNT(reasons) && !reasons[reason](self))
        reason++;
    if (reason == RK_COUNT(reasons))
        quiet_tell(self->played, self->why, self->idea);
    offer_tell(self->why, self->at, self->played);
}

void purpose_tell(const scene *at, const line *played, speech *why, speech *idea)
{
    tell(&(telling){at, played, why, idea, THREAT_STUDY});
}

void purpose_explain(const scene *at, const line *played, speech *why, rk_advice *hint)
{
    rk_advice unused = {0};
    speech idea = speech_begin(at->study, hint ? hint : &unused);
    tell(&(telling){at, played, why, &idea, THREAT_GLANCE});
    speech_end(&idea);
}
