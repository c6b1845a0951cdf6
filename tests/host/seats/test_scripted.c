#include "host/seats/fixture.h"

#include <rookery/support/clock.h>

#define SCRIPT(members) "return { name = 'Trial', description = 'A trial.', " members " }"

enum { HOUR = 3600 * 1000 };

static const char counter[] = SCRIPT("choose = function(pos, engine)"
                                     "  engine.memory.n = (engine.memory.n or 0) + 1"
                                     "  engine.say(engine.memory.n) return pos:moves()[1] end");

static void assert_playable(trial *self)
{
    char text[RK_MOVE_TEXT_SIZE];
    const rk_rules *rules = self->game.rules;
    rules->write_move(rules, &self->game.position, self->report.move, RK_NOTATION_UCI, text);
    assert_move(self, text);
}

static void memory_lasts_for_a_game(void **state)
{
    trial *self = *state;
    sit(self, (rk_stored_player){"easy", self->path}, counter);
    await_move(self, (move_order){0});
    await_move(self, (move_order){0});
    assert_string_equal(self->remark, "2");
    seat_new_game(self->seat, 2);
    self->closes = true;
    await_move(self, (move_order){0});
    assert_string_equal(self->remark, "1");
}

static void a_stopped_move_leaves_no_trace(void **state)
{
    trial *self = *state;
    sit(self, (rk_stored_player){"easy", self->path}, counter);
    ask(self, (move_order){.least_milliseconds = HOUR});
    await_quiet(&self->owner->host);
    seat_stop(self->seat);
    await_move(self, (move_order){0});
    assert_int_equal(self->calls, 1);
    assert_string_equal(self->remark, "1");
}

static void an_answer_is_held_back_unless_the_clock_is_short(void **state)
{
    trial *self = *state;
    sit(self, (rk_stored_player){"easy", ""}, "");
    int64_t asked = rk_now_milliseconds();
    await_move(self, (move_order){.least_milliseconds = 50});
    assert_true(rk_now_milliseconds() - asked >= 50);
    await_move(self, (move_order){.timed = true, .left = {1000, HOUR}, .least_milliseconds = HOUR});
}

static void a_failed_script_still_gives_a_move(void **state)
{
    trial *self = *state;
    sit(self, (rk_stored_player){"easy", self->path}, SCRIPT("choose = function() error('x') end"));
    assert_int_equal(await_move(self, (move_order){0}), FAULT_SCRIPT);
    assert_contains(self->report.problem.detail, ":1: x");
    assert_playable(self);
}

static void no_level_is_the_plain_search(void **state)
{
    trial *self = *state;
    rk_position mate_in_one = from_fen(self->game.rules, "7k/8/6K1/8/8/8/8/R7 w");
    game_init(&self->game, self->game.rules, &mate_in_one);
    sit(self, (rk_stored_player){0}, "");
    assert_int_equal(await_move(self, (move_order){.milliseconds = HOUR}), FAULT_NONE);
    assert_move(self, "Ra8");
}

/* Each of these would take an hour. */
static void the_clock_ends_any_script(void **state)
{
    static const char *const personalities[] = {
        SCRIPT(""),
        SCRIPT("choose = function() while true do end end"),
        SCRIPT("choose = function(_, engine) while true do engine.search() end end"),
        SCRIPT("evaluate = function() while true do end end"),
    };
    trial *self = *state;
    move_order order = {.milliseconds = HOUR, .timed = true, .left = {600, HOUR}};
    for (size_t i = 0; i < RK_COUNT(personalities); i++) {
        sit(self, (rk_stored_player){"hard", self->path}, personalities[i]);
        assert_int_equal(await_move(self, order), FAULT_NONE);
        assert_playable(self);
    }
    sit(self, (rk_stored_player){self->path, NULL},
        SCRIPT("budget = {depth = 1}, pick = function() while true do end end"));
    assert_int_equal(await_move(self, order), FAULT_NONE);
    assert_playable(self);
}

static void in_a_scramble_no_script_runs_and_its_memory_stays(void **state)
{
    trial *self = *state;
    sit(self, (rk_stored_player){"easy", self->path}, counter);
    await_move(self, (move_order){0});
    assert_int_equal(await_move(self, (move_order){.timed = true, .left = {100, HOUR}}),
                     FAULT_NONE);
    assert_playable(self);
    assert_string_equal(self->remark, "");
    await_move(self, (move_order){0});
    assert_string_equal(self->remark, "2");
}

static void a_long_clock_makes_no_level_stronger(void **state)
{
    trial *self = *state;
    sit(self, (rk_stored_player){"easy", NULL}, "");
    await_move(self, (move_order){.timed = true, .left = {HOUR, HOUR}});
    assert_int_equal(self->report.depth, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEAT_TEST(memory_lasts_for_a_game),
        SEAT_TEST(a_stopped_move_leaves_no_trace),
        SEAT_TEST(an_answer_is_held_back_unless_the_clock_is_short),
        SEAT_TEST(a_failed_script_still_gives_a_move),
        SEAT_TEST(no_level_is_the_plain_search),
        SEAT_TEST(the_clock_ends_any_script),
        SEAT_TEST(in_a_scramble_no_script_runs_and_its_memory_stays),
        SEAT_TEST(a_long_clock_makes_no_level_stronger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
