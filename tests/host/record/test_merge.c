#include "fixture.h"

#include "record/merge.h"

#define RESIGNED "{[%end 0-1 resignation]}"

/* A second time must add nothing. */
static void assert_merged(void **state, const char *own, const char *other, const char *wanted)
{
    record kept = record_of(state, own);
    record more = record_of(state, other);
    for (int times = 0; times < 2; times++) {
        assert_true(record_merge(&kept, &more, NULL));
        assert_tree(&kept, wanted);
    }
    record_free(&kept);
    record_free(&more);
}

static void new_moves_are_added_and_the_head_stays(void **state)
{
    assert_merged(state, "1. d4 d5 *", "1. d4 f5 (1... d5 2. c4) 2. g3 1-0",
                  "d4 d5 <head> (f5 g3 <1-0>) c4");
    assert_merged(state, "*", "1. d4 (1. c4) *", "<head> d4 (c4)");
    assert_merged(state, "1. d4 -- 2. e4 *", "1. d4 -- 2. c4 *", "d4 -- e4 <head> (c4)");
}

static void notes_are_joined_without_repeating_any(void **state)
{
    assert_merged(state, "{Start} 1. d4 {mine} d5 {same} 2. c4 $1 {short} *",
                  "1. d4 {yours} d5 {same} 2. c4 $14 {short, and longer} *",
                  "{Start} d4 {mine yours} d5 {same} c4 $1 $14 {short, and longer} <head>");
    assert_merged(state, "1. d4 $14 $2 *", "1. d4 $1 $2 *", "d4 $14 $2 $1 <head>");
}

static void a_clock_is_taken_only_where_there_is_none(void **state)
{
    assert_merged(state, "1. d4 {[%clk 0:00:05]} d5 *",
                  "1. d4 {[%clk 0:00:07]} d5 {[%clk 0:00:08]} *", "d4 [5000] d5 [8000] <head>");
}

static void an_ending_never_cuts_into_play(void **state)
{
    assert_merged(state, "1. d4 d5 *", "1. d4 d5 " RESIGNED " *",
                  "d4 d5 <head> (d5 <0-1 resignation>)");
    assert_merged(state, "1. d4 d5 2. c4 *", "1. d4 d5 " RESIGNED " *",
                  "d4 d5 (d5 <0-1 resignation>) c4 <head>");
    assert_merged(state, "1. d4 d5 " RESIGNED " *", "1. d4 d5 2. c4 *",
                  "d4 d5 <0-1 resignation> <head> (d5 c4)");
    assert_merged(state, "1. d4 f5 (1... d5) *", "1. d4 d5 " RESIGNED " *",
                  "d4 f5 <head> (d5 <0-1 resignation>)");
    assert_merged(state, "1. d4 f5 (1... d5) *", "1. d4 d5 (1... d5 " RESIGNED ") 2. c4 *",
                  "d4 f5 <head> (d5 c4) (d5 <0-1 resignation>)");
}

static void an_earlier_copy_of_a_finished_game_adds_nothing(void **state)
{
    assert_merged(state, "1. d4 d5 " RESIGNED " *", "1. d4 d5 *", "d4 d5 <0-1 resignation> <head>");
}

static void a_copy_keeps_apart_what_begins_with_the_same_move(void **state)
{
    static const char *const games[] = {
        "1. d4 d5 (1... d5 " RESIGNED ") *",
        "1. d4 d5 (1... d5 " RESIGNED ") 2. c4 *",
        "1. d4 d5 " RESIGNED " (1... d5 " RESIGNED ") (1... d5) *",
        "1. d4 {a} (1. d4 {b} f5) d5 {[%clk 0:01:00]} 1/2-1/2",
    };
    for (size_t i = 0; i < RK_COUNT(games); i++) {
        record original = record_of(state, games[i]);
        record copy = {0};
        rk_text wanted = {0};
        assert_true(record_copy(&copy, &original, NULL));
        assert_tree(&copy, describe_tree(&wanted, &original, true));
        assert_true(record_merge(&copy, &original, NULL));
        assert_tree(&copy, describe_tree(&wanted, &original, true));
        rk_text_free(&wanted);
        record_free(&original);
        record_free(&copy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(new_moves_are_added_and_the_head_stays),
        HOST_TEST(notes_are_joined_without_repeating_any),
        HOST_TEST(a_clock_is_taken_only_where_there_is_none),
        HOST_TEST(an_ending_never_cuts_into_play),
        HOST_TEST(an_earlier_copy_of_a_finished_game_adds_nothing),
        HOST_TEST(a_copy_keeps_apart_what_begins_with_the_same_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
