/* Compiled once for each search. */
#include "../fixture.h"
#include "follower.h"

#include <rookery/support/grid.h>
#include <rookery/support/random.h>

static network *random_network(app *owner, const rk_rules *rules, uint64_t seed)
{
    network *made = network_new(rules, app_search_with(owner, rules, NETWORK_NONE, NULL));
    for (size_t i = RK_NETWORK_WIDTH; i < (size_t)made->values.shape.rows * RK_NETWORK_WIDTH; i++)
        made->rows[i] = (int16_t)((int)rk_random_below(&seed, 121) - 55);
    for (size_t i = 0; i < RK_NETWORK_BUCKETS; i++) {
        rk_network_output *output = &made->values.outputs[i];
        output->bias = (int16_t)i;
        for (size_t unit = 0; unit < (size_t)2 * RK_NETWORK_WIDTH; unit++)
            output->weights[unit % 2][unit / 2] = (int16_t)((int)rk_random_below(&seed, 256) - 128);
    }
    return made;
}

/* As <rookery/network.h> describes it, from nothing but the rules. Returns the pieces' number. */
static int fresh_view(const network *net, const rk_position *position, rk_side viewer, int *sums)
{
    const rk_rules *rules = net->rules;
    rk_grid grid = RK_GRID(rules);
    rk_squares king = rules->squares_of(rules, position, viewer, net->values.shape.king);
    bool mirrored = king && 2 * rk_grid_file(grid, rk_first(king)) >= grid.files;
    for (int unit = 0; unit < RK_NETWORK_WIDTH; unit++)
        sums[unit] = net->rows[(RK_VIEWER_ROW + (int)viewer) * RK_NETWORK_WIDTH + unit];

    int count = 0;
    for (int piece = 0; piece < 2 * (int)rules->piece_count; piece++) {
        rk_side side = piece % 2 ? rk_other(viewer) : viewer;
        for (rk_squares left = rules->squares_of(rules, position, side, piece / 2); left; count++) {
            rk_square square = rk_take_first(&left);
            int file = rk_grid_file(grid, square), rank = rk_grid_rank(grid, square);
            int row = RK_FIRST_PIECE_ROW + piece * grid.width * grid.ranks +
                      rk_grid_square(grid, mirrored ? grid.files - 1 - file : file,
                                     viewer == RK_BLACK ? grid.ranks - 1 - rank : rank);
            for (int unit = 0; unit < RK_NETWORK_WIDTH; unit++)
                sums[unit] += net->rows[row * RK_NETWORK_WIDTH + unit];
        }
    }
    return count;
}

static int fresh_score(const network *net, const rk_position *position)
{
    rk_side turn = position_inspect(net->rules, position).turn;
    int sums[2][RK_NETWORK_WIDTH];
    fresh_view(net, position, turn, sums[0]);
    int pieces = fresh_view(net, position, rk_other(turn), sums[1]);
    const rk_network_output *output = &net->values.outputs[net->values.shape.buckets[pieces]];
    int64_t total = 0;
    for (int i = 0; i < 2 * RK_NETWORK_WIDTH; i++) {
        int64_t sum = sums[i % 2][i / 2];
        int64_t clipped = sum < 0 ? 0 : sum > RK_NETWORK_ONE ? RK_NETWORK_ONE : sum;
        total += clipped * clipped * output->weights[i % 2][i / 2];
    }
    return (int)(total / (255 * 255 * 64 / 256)) + output->bias;
}

/* Like a search, it often goes back to an earlier position, or to another game. */
static void wander(const network *net, layers_function *layers)
{
    enum { STEPS = 4000, DEEPEST = 300 };
    static rk_position path[DEEPEST];
    const rk_rules *rules = net->rules;
    follower_start(&net->values, layers);
    uint64_t seed = 1;
    size_t ply = 0;
    rules->start(rules, seed, &path[0]);

    for (int step = 0; step < STEPS; step++) {
        assert_int_equal(follower_score(rules, &path[ply]), fresh_score(net, &path[ply]));
        rk_move moves[RK_MAX_MOVES];
        size_t count = rules->moves(rules, &path[ply], moves);
        if (count == 0 || ply + 1 == DEEPEST) {
            ply = 0;
        } else if (ply > 3 && rk_random_below(&seed, 6) == 0) {
            ply -= 1 + rk_random_below(&seed, 3);
        } else {
            rules->play(rules, &path[ply], moves[rk_random_below(&seed, count)], &path[ply + 1]);
            ply++;
        }
    }
}

static void the_accumulator_equals_a_fresh_one_with_any_instructions(void **state)
{
    static const char *const games[] = {GAMES};
    for (size_t i = 0; i < RK_COUNT(games); i++) {
        network *net = random_network(*state, app_rules(*state, games[i], NULL), i);
        assert_non_null(layers_in(SIMD_PORTABLE));
        for (instruction_set set = SIMD_AVX512; set <= SIMD_PORTABLE; set++)
            if (layers_in(set))
                wander(net, layers_in(set));
        free(net);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(the_accumulator_equals_a_fresh_one_with_any_instructions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
