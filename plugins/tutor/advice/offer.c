#include "offer.h"

#include "combination.h"
#include "explain.h"
#include "think.h"

static const limits ACCEPTANCE = {.percent = 50};

static bool is_declined(const line *played)
{
    const rk_rules *rules = played->study->rules;
    rk_square landing = played->steps[0].to;
    return played->length > 1 && !rk_has(played->steps[1].captures, landing) &&
           rk_has(board_threats(rules, &played->positions[1], line_side(played, 1)), landing);
}

static bool follow_acceptance(line *taken, const scene *at, const line *played)
{
    scene after = scene_after(at, played->moves[0]);
    rk_move moves[RK_MAX_MOVES];
    size_t count = material_captures(at->study->rules, &after.position, played->steps[0].to, moves);
    if (!count)
        return false;
    rk_line reply = think_among(&after, moves, count, ACCEPTANCE).best;
    line_follow_reply(taken, at, played->moves[0], &reply);
    return true;
}

void offer_tell(speech *out, const scene *at, const line *played)
{
    line taken;
    if (!is_declined(played) || !follow_acceptance(&taken, at, played) || taken.length < 3)
        return;
    booty won = line_payoff(&taken, taken.mover);
    bool wins = taken.outcome.result == rk_win_for(taken.mover);
    if (!wins && (won.plies < 3 || won.points <= taken.gains[1]))
        return;
    size_t end = wins ? taken.length : explain_length(&taken, 0, won);
    combination found =
        wins ? combination_for_win(&taken, 0) : combination_for_booty(&taken, 0, won);
    phrase piece = name_mover(played, 0);
    if (end <= MOST_PLIES_SHOWN)
        SAY(out, "Taking the {1} would be punished: {2}.", piece.text,
            name_moves(&taken, 1, end).text);
    else
        SAY(out, "Taking the {1} would be punished.", piece.text);
    combination_tell(out, &taken, 0, 0, &found);
}
