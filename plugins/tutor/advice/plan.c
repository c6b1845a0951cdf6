#include "plan.h"

#include "traits.h"

enum { PLIES_OF_AN_ATTACK = 8, PLIES_OF_A_TRADE = 6, LEAST_CHECKS = 2 };
enum { LEAST_SCORE_OF_A_SLOW_ATTACK = 150, SCORE_OF_A_WON_ENDING = 300 };

size_t plan_attack(const line *played, rk_side side)
{
    const rk_study *study = played->study;
    size_t checks = 0, end = 0;
    for (size_t ply = 1; ply <= played->length && ply <= PLIES_OF_AN_ATTACK; ply++)
        if (line_side(played, ply) != side &&
            board_peril(study->rules, &played->positions[ply], rk_other(side))) {
            checks++;
            end = ply;
        }
    return checks >= LEAST_CHECKS && !trait_is_ending(study, &played->positions[end]) ? end : 0;
}

size_t plan_pawn_ending(const line *played)
{
    for (size_t ply = 0; ply <= played->length && ply <= PLIES_OF_A_TRADE; ply++)
        if (trait_is_pawn_ending(played->study, &played->positions[ply]))
            return ply;
    return 0;
}

static bool tell_attack(const line *played, speech *why, speech *idea)
{
    const rk_study *study = played->study;
    size_t end = plan_attack(played, played->mover);
    bool checks = board_peril(study->rules, &played->positions[1], rk_other(played->mover)) != 0;
    if (!end || played->score < (checks ? 0 : LEAST_SCORE_OF_A_SLOW_ATTACK))
        return false;
    phrase king = name_king(study, played->positions, rk_other(played->mover));
    SAY(why, "{1} leads to an attack on {2}: {3}.", name_move(played, 0).text, king.text,
        name_moves(played, 0, end).text);
    SAY(idea, "Go after {1}.", king.text);
    return true;
}

static bool tell_won_ending(const line *played, speech *why, speech *idea)
{
    size_t end = plan_pawn_ending(played);
    if (!end || played->score < SCORE_OF_A_WON_ENDING)
        return false;
    SAY(why, "{1} leads to a pawn ending that is won: {2}.", name_move(played, 0).text,
        name_moves(played, 0, end).text);
    SAY(idea, "Ask who would win if the last pieces came off.");
    return true;
}

bool plan_tell(const line *played, speech *why, speech *idea)
{
    return tell_attack(played, why, idea) || tell_won_ending(played, why, idea);
}
