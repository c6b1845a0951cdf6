#include "unit.h"

#include "common/clock.h"

enum { READ_AT = 5000, LOW = 20500 };

static rk_view_clock white_runs(int64_t left)
{
    return (rk_view_clock){true, true, RK_WHITE, {left, 60000}, READ_AT, LOW};
}

TEST(a_face_never_shows_more_than_is_left)
{
    static const struct {
        int64_t left;
        const char *text;
    } cases[] = {{5400000, "1:30:00"}, {3599999, "59:59"}, {10000, "0:10"},
                 {9999, "0:09.9"},     {99, "0:00.0"},     {-700, "0:00.0"}};
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_view_clock clock = white_runs(cases[i].left + 250);
        clock_face face = clock_face_of(&clock, RK_WHITE, READ_AT + 250);
        assert_string_equal(face.text, cases[i].text);
    }
}

TEST(only_a_running_clock_counts_down)
{
    rk_view_clock clock = white_runs(30000);
    assert_true(clock_face_of(&clock, RK_WHITE, READ_AT + 10000).low);
    assert_int_equal(clock_face_of(&clock, RK_BLACK, READ_AT + 10000).left, 60000);
    clock.running = false;
    assert_int_equal(clock_face_of(&clock, RK_WHITE, READ_AT + 10000).left, 30000);
    assert_int_equal(clock_next_change(&clock, READ_AT), -1);
}

static bool look_alike(const rk_view_clock *clock, int64_t now, int64_t later)
{
    clock_face one = clock_face_of(clock, RK_WHITE, now);
    clock_face other = clock_face_of(clock, RK_WHITE, later);
    return strcmp(one.text, other.text) == 0 && one.low == other.low;
}

TEST(a_board_wakes_for_each_change_and_for_nothing_else)
{
    rk_view_clock clock = white_runs(23456);
    int64_t now = READ_AT;
    for (int wait; (wait = clock_next_change(&clock, now)) >= 0; now += wait) {
        assert_true(look_alike(&clock, now, now + wait - 1));
        assert_false(look_alike(&clock, now, now + wait));
    }
    assert_int_equal(clock_face_of(&clock, RK_WHITE, now).left, 99);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_face_never_shows_more_than_is_left),
        cmocka_unit_test(only_a_running_clock_counts_down),
        cmocka_unit_test(a_board_wakes_for_each_change_and_for_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
