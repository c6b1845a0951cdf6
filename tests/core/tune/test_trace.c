/* Built once for each game. */
#include "game.h"
#include "model.h"
#include "unit.h"

#include <rookery/support/random.h>

#include <stdlib.h>

/* The evaluation rounds each of its terms, and the danger of each side. */
enum { ROUNDING = RK_MAX_TERMS };

static void check_trace(const tuned_game *game, const rk_position *position, const weight *weights,
                        sample_set *set)
{
    size_t index = set->count;
    game->trace(game->rules, position);
    assert_true(samples_add_trace(set, 0, 0));
    if (set->count == index)
        return;

    rk_position_info info;
    game->rules->inspect(game->rules, position, &info);
    int32_t score = game->search->evaluate(game->search, game->rules, position, NULL, NULL);
    assert_float_equal(model_predict(set, &set->samples[index], weights).score,
                       (info.turn == RK_WHITE ? score : -score), ROUNDING);
}

TEST(the_trace_reproduces_the_evaluation)
{
    tuned_game game = game_to_tune();
    const rk_rules *rules = game.rules;
    weight *weights = weights_from(game.values, game.value_count);
    sample_set set = {0};
    for (uint64_t number = 0; number < 50; number++) {
        uint64_t seed = number;
        rk_position position;
        rk_move moves[RK_MAX_MOVES];
        size_t count;
        rules->start(rules, 0, &position);
        for (int ply = 0; ply < 400 && (count = rules->moves(rules, &position, moves)); ply++) {
            rk_position before = position;
            rules->play(rules, &before, moves[rk_random_below(&seed, count)], &position);
            check_trace(&game, &position, weights, &set);
        }
    }
    assert_true(set.count > 2000);
    samples_free(&set);
    free(weights);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_trace_reproduces_the_evaluation)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
