#include "fault.h"

#include "advice.h"
#include "drift.h"
#include "explain.h"

#include <rookery/chances.h>

#include <math.h>
#include <stdlib.h>

enum { LEAST_SCORE_FOR_MATERIAL = 60, LEAST_SCORE_A_POINT = 25 };
enum { MOST_PLIES_TO_DRAW = 8, MOVES_OF_A_COMBINATION = 3, POINTS_BEYOND_DOUBT = 2 };

/* A side that is far enough ahead still mates after losing a piece, but it takes longer. */
static bool pays_for_a_win(const line *played, const line *best)
{
    int32_t moves = line_moves_to_win(played, played->mover);
    return moves > 0 && (moves <= MOVES_OF_A_COMBINATION || played->score >= best->score);
}

/* A piece given away is not made good by later gains that the best move has as well. */
static booty booty_lost(const line *played, const line *best)
{
    booty lost = line_booty(played, rk_other(played->mover));
    if (lost.points)
        return lost;
    lost = line_first_loss(played);
    bool stays_lost = line_balance(best) - line_balance(played) >= POINTS_BEYOND_DOUBT;
    return lost.points >= POINTS_BEYOND_DOUBT && stays_lost ? lost : (booty){0};
}

int32_t fault_points_lost(const line *played, const line *best)
{
    rk_side enemy = rk_other(played->mover);
    int32_t points = booty_lost(played, best).points - line_booty(best, enemy).points;
    if (points <= 0 || pays_for_a_win(played, best))
        return 0;
    int32_t drop = best->score - played->score;
    bool score_agrees = drop >= LEAST_SCORE_FOR_MATERIAL && drop >= points * LEAST_SCORE_A_POINT;
    bool past_scores = abs(best->score) >= FAULT_LOPSIDED && points >= POINTS_BEYOND_DOUBT;
    return score_agrees || past_scores || rk_moves_to_win(played->score) ? points : 0;
}

static bool tell_defeat(speech *out, const line *played, const line *best)
{
    rk_side enemy = rk_other(played->mover);
    if (!line_moves_to_win(played, enemy))
        return false;
    phrase move = name_move(played, 0);
    if (line_moves_to_win(best, enemy))
        SAY(out, "{1} loses sooner than it had to.", move.text);
    else if (line_ends_in_mate(played))
        SAY(out, "{1} allows mate.", move.text);
    else if (played->steps[0].pass)
        SAY(out, "Passing loses the game.");
    else
        SAY(out, "{1} loses the game.", move.text);
    if (played->length > 1) {
        speech_show_move(out, played, 1, RK_TONE_BAD);
        explain_win(out, played, 1);
    } else if (played->outcome.result == rk_win_for(enemy)) {
        explain_own_defeat(out, played);
    }
    return true;
}

static bool tell_lost_material(speech *out, const line *played, const line *best)
{
    rk_side enemy = rk_other(played->mover);
    booty lost = booty_lost(played, best);
    if (!lost.points)
        lost = line_payoff(played, enemy);
    bool worse_off = best->score - played->score >= LEAST_SCORE_FOR_MATERIAL &&
                     line_balance(played) < line_balance(best) && !pays_for_a_win(played, best);
    if (lost.plies < 2 || !(worse_off || fault_points_lost(played, best)))
        return false;
    SAY(out, "{1} loses {2}.", name_move(played, 0).text, name_booty(played, enemy, lost).text);
    speech_show_move(out, played, 1, RK_TONE_BAD);
    explain_booty(out, played, 1, lost);
    return true;
}

static bool tell_missed_win(speech *out, const line *played, const line *best)
{
    int32_t moves = line_moves_to_win(best, best->mover);
    if (!moves || line_moves_to_win(played, played->mover))
        return false;
    if (line_ends_in_mate(best))
        SAY(out, "{1} misses a mate in {2}.", name_move(played, 0).text, rk_number(moves).text);
    else
        SAY(out, "{1} misses a quick way to win the game.", name_move(played, 0).text);
    return true;
}

static bool tell_missed_material(speech *out, const line *played, const line *best)
{
    if (!line_payoff(best, best->mover).points || line_balance(played) >= line_balance(best))
        return false;
    phrase move = name_move(played, 0);
    if (line_promotion(best, 0) < best->length && line_promotion(played, 0) == LINE_PLIES)
        SAY(out, "{1} misses a chance to promote.", move.text);
    else if (line_booty(played, played->mover).points || played->steps[0].captures)
        SAY(out, "{1} gets less material than another move would.", move.text);
    else if (rk_lead(best->study->rules, &best->positions[0], best->mover) < 0)
        SAY(out, "{1} misses a chance to win material back.", move.text);
    else
        SAY(out, "{1} misses a chance to win material.", move.text);
    return true;
}

static rk_short_text percent(const line *found)
{
    return rk_number(lround(100 * rk_chances(found->study->rules, found->score)));
}

static void tell_lost_ground(speech *out, const line *played, const line *best)
{
    SAY(out, "With {1}, {2}'s chances fall from {3}% to {4}%.", name_move(played, 0).text,
        name_side(played->study, played->mover).text, percent(best).text, percent(played).text);
    if (played->length > 1)
        SAY(out, "The strongest reply is {1}.", name_move(played, 1).text);
}

static bool tell_draw(speech *out, const line *played, const line *best)
{
    if (!line_is_drawn(played) || played->length > MOST_PLIES_TO_DRAW || line_is_drawn(best))
        return false;
    explain_draw(out, played);
    SAY(out, "There was more to play for.");
    return true;
}

void fault_tell(speech *out, const line *played, const line *best)
{
    static bool (*const faults[])(speech *, const line *, const line *) = {
        tell_draw, tell_defeat, tell_lost_material, tell_missed_win, tell_missed_material};
    for (size_t i = 0; i < RK_COUNT(faults); i++)
        if (faults[i](out, played, best))
            return;
    if (played->study->for_beginner)
        return;
    if (!drift_tell(out, played, best))
        tell_lost_ground(out, played, best);
    if (played->length > 1)
        speech_show_move(out, played, 1, RK_TONE_BAD);
}
