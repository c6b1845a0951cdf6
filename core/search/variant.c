/* Neither function is inlined, so that the search's own game pays only for a branch. */
#include "variant.h"

__attribute__((noinline)) rk_result variant_result(const rk_base_extension *variant,
                                                   const game_position *position,
                                                   uint32_t occurrences, rk_result usual)
{
    rk_position exported;
    game_export(position, &exported);
    bool as_usual = usual == RK_ONGOING || occurrences >= OCCURRENCES_THAT_DRAW;
    if (as_usual && !variant->has_ended(variant->rules, &exported))
        return usual;

    rk_outcome outcome = {0};
    variant->rules->outcome(variant->rules, &exported, occurrences, &outcome);
    return outcome.result;
}

__attribute__((noinline)) int32_t variant_bonus(const rk_base_extension *variant,
                                                const game_position *position)
{
    if (!variant->bonus)
        return 0;
    rk_position exported;
    game_export(position, &exported);
    int bonus =
        clamp_int(variant->bonus(variant->rules, &exported), -RK_SCORE_LIMIT, RK_SCORE_LIMIT);
    return game_turn(position) == RK_WHITE ? bonus : -bonus;
}
