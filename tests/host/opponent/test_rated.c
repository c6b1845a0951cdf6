#include "fixture.h"
#include "unit.h"

#include <string.h>

#define RATED BUILD_DIR "/share/rookery/ai-scripts/rated.lua"

/* The bishop can take a rook: next to it, far ahead, or as far behind. */
#define NEARBY "k7/p7/8/8/8/2r5/1B5P/7K w - - 0 1"
#define FAR_AHEAD "k7/p5r1/8/8/8/8/1B5P/7K w - - 0 1"
#define FAR_BEHIND "k7/p5B1/8/8/8/8/1r5P/7K w - - 0 1"

enum { SEEDS = 200 };

static int times_played(fixture *self, int32_t rating, const char *fen, const char *move)
{
    self->turn.level_path = RATED;
    self->turn.rating = rating;
    fixture_set_position(self, fen);
    int times = 0;
    for (self->turn.seed = 0; self->turn.seed < SEEDS; self->turn.seed++)
        times += strcmp(fixture_move(self), move) == 0;
    return times;
}

static void long_and_backward_moves_are_overlooked_more(void **state)
{
    int far_ahead = times_played(*state, 600, FAR_AHEAD, "b2g7");
    assert_true(times_played(*state, 600, NEARBY, "b2c3") > far_ahead);
    assert_true(far_ahead > times_played(*state, 600, FAR_BEHIND, "g7b2"));
}

static void a_higher_rating_overlooks_less(void **state)
{
    assert_in_range(times_played(*state, 400, FAR_BEHIND, "g7b2"), 1, SEEDS * 3 / 4);
    assert_in_range(times_played(*state, 1400, FAR_BEHIND, "g7b2"), SEEDS * 3 / 4, SEEDS);
}

static void a_personality_that_asks_for_the_best_line_shares_the_mistakes(void **state)
{
    int alone = times_played(*state, 600, FAR_AHEAD, "b2g7");
    fixture_write(*state, SCRIPT_PERSONALITY,
                  PERSONALITY("choose = function(_, engine) local lines = engine.search()\n"
                              "assert(#lines == 1) return lines[1] end"));
    assert_true(alone < SEEDS);
    assert_int_equal(times_played(*state, 600, FAR_AHEAD, "b2g7"), alone);
}

static void judged_lines_keep_to_the_margin_that_was_asked_for(void **state)
{
    fixture *self = *state;
    fixture_write(self, SCRIPT_LEVEL,
                  "return { name = 'L', budget = { depth = 1, lines = 20 }, judge = function(l)\n"
                  "return ({ h4 = 900, a4 = 880, b4 = 800 })[l.move.san] or 0 end }");
    assert_string_equal(
        fixture_move_of(self,
                        PERSONALITY("choose = function(_, engine)\n"
                                    "local lines = engine.search { lines = 5, margin = 50 }\n"
                                    "assert(lines[1].score == 900) return lines[#lines] end")),
        "a2a4");
}

static void a_search_by_nodes_does_not_depend_on_earlier_ones(void **state)
{
    fixture *self = *state;
    fixture_write(self, SCRIPT_LEVEL,
                  "return { name = 'L', budget = { nodes = 5000, time = 600 } }");
    fixture_move(self);
    opponent_reply first = self->reply;
    assert_in_range(first.nodes, 5000, 6100);
    fixture_move(self);
    assert_int_equal(self->reply.depth, first.depth);
    assert_int_equal(self->reply.score, first.score);
}

static void a_level_has_a_rating_only_in_the_games_that_it_names(void **state)
{
    fixture *self = *state;
    fixture_write(self, SCRIPT_LEVEL,
                  "return { name = 'L', budget = {}, ratings = { chess = 900, ultima = 700 } }");
    assert_int_equal(script_rating(self->turn.level_path, "ultima"), 700);
    assert_int_equal(script_rating(self->turn.level_path, "janggi"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(long_and_backward_moves_are_overlooked_more),
        FIXTURE_TEST(a_higher_rating_overlooks_less),
        FIXTURE_TEST(a_personality_that_asks_for_the_best_line_shares_the_mistakes),
        FIXTURE_TEST(judged_lines_keep_to_the_margin_that_was_asked_for),
        FIXTURE_TEST(a_search_by_nodes_does_not_depend_on_earlier_ones),
        FIXTURE_TEST(a_level_has_a_rating_only_in_the_games_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
