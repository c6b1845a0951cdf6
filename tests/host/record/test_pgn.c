/* Clocks and endings, on their way into PGN and out of it. */
#include "fixture.h"

#include "record/pgn/write.h"

static void assert_read(void **state, const char *pgn, const char *wanted)
{
    record kept = record_of(state, pgn);
    assert_lasting_tree(state, &kept, wanted);
    record_free(&kept);
}

static void assert_export(const record *kept, const char *present, const char *absent)
{
    rk_text pgn = {0};
    pgn_write(&pgn, kept, &(pgn_heading){"?", "?", "?", .players = {"?", "?"}});
    assert_contains(pgn.bytes, present);
    assert_null(strstr(pgn.bytes, absent));
    rk_text_free(&pgn);
}

static void a_clock_is_taken_out_of_its_comment(void **state)
{
    assert_read(state, "1. d4 {[%clk 1:02:03]} d5 {so [%clk 0:0:9.25] slow [%eval 0.2]} *",
                "d4 [3723000] d5 [9250] {so slow [%eval 0.2]} <head>");
    assert_read(state, "1. d4 {[%clk 0:00:00]} (1. c4 {[%clk 0:00:00.001]}) *",
                "d4 [0] <head> (c4 [1])");
}

static void a_clock_may_hold_days(void **state)
{
    assert_read(state, "1. d4 {[%clk 71:59:58]} *", "d4 [259198000] <head>");
}

static void a_command_that_cannot_be_read_stays_a_comment(void **state)
{
    static const char *const unreadable[] = {
        "[%clk 5:00]",       "[%clk -0:01:00]",   "[%clk 0:01:00",   "[%clk 0:1e1:00]",
        "[%clk 9999:00:00]", "[%clk 590:999:00]", "[%end 1-0 luck]", "[%end * timeout]"};
    for (size_t i = 0; i < RK_COUNT(unreadable); i++) {
        char pgn[64], tree[64];
        snprintf(pgn, sizeof pgn, "1. d4 {%s} *", unreadable[i]);
        snprintf(tree, sizeof tree, "d4 {%s} <head>", unreadable[i]);
        assert_read(state, pgn, tree);
    }
}

static void no_command_hides_another(void **state)
{
    assert_read(state, "1. d4 {[%clk soon]} {[%clk 0:00:02]} *", "d4 [2000] {[%clk soon]} <head>");
    assert_read(state, "1. d4 {[%clk 0:00:01] [%clk 0:00:02]} *", "d4 [2000] <head>");
    assert_read(state, "1. d4 {[%end game] [%end 1-0 timeout]} *",
                "d4 {[%end game]} <1-0 timeout> <head>");
}

static void an_export_has_the_clocks_and_stops_at_the_head(void **state)
{
    record kept = record_of(state, "*");
    record_set_clocks(&kept, (time_control){90000, 500});
    apply(&kept, move_edit(&kept, "d4", 90500));
    apply(&kept, move_edit(&kept, "d5", 61000));
    apply(&kept, (edit){EDIT_END, .ending = {RK_BLACK_WINS, END_TIMEOUT}});
    assert_export(&kept, "[TimeControl \"90+0.5\"]", "%end");
    assert_export(&kept, "[Termination \"time forfeit\"]", "*");
    assert_export(&kept, "1. d4 {[%clk 0:01:30.5]} 1... d5 {[%clk 0:01:01]} 0-1\n", "*");
    go(&kept, 1);
    assert_export(&kept, "1. d4 {[%clk 0:01:30.5]} *\n", "Termination");
    record_free(&kept);
}

static void tags_about_the_end_hold_only_there(void **state)
{
    record kept = record_of(state, "[PlyCount \"2\"]\n[ECO \"D00\"]\n\n1. d4 d5 1/2-1/2");
    go(&kept, 1);
    assert_export(&kept, "[ECO \"D00\"]", "PlyCount");
    go(&kept, 2);
    assert_export(&kept, "[PlyCount \"2\"]", "*");
    record_free(&kept);
}

static void the_board_overrules_a_recorded_result(void **state)
{
    record kept = record_of(state, "1. g4 e6 2. f4 Qh4# 1-0");
    assert_int_equal(record_outcome(&kept).result, RK_BLACK_WINS);
    assert_string_equal(record_outcome(&kept).reason, "checkmate");
    record_free(&kept);
}

TEST(a_tag_gives_clocks_only_for_a_single_period)
{
    static const struct {
        const char *tag;
        time_control wanted;
    } cases[] = {
        {"300+3", {300000, 3000}},
        {"600", {600000, 0}},
        {"1.5+0.25", {1500, 250}},
        {"86400", {86400000, 0}},
        {"86401", {0}},
        {"40/7200:3600", {0}},
        {"*180", {0}},
        {"-", {0}},
        {"?", {0}},
        {"", {0}},
        {"0+5", {0}},
        {"60+", {0}},
        {"60+601", {0}},
        {"1e3", {0}},
        {"0x10", {0}},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        time_control got = time_control_of_tag(cases[i].tag);
        if (got.initial != cases[i].wanted.initial || got.increment != cases[i].wanted.increment)
            fail_msg("%s: %d+%d", cases[i].tag, got.initial, got.increment);
    }
}

TEST(a_persons_clock_reads_back_as_it_is_said)
{
    for (const char *const *each = MOVES("none", "5+3", "0.5+0", "1440+600", "2+0.1"); *each;
         each++) {
        time_control control;
        rk_text said = {0};
        assert_true(time_control_read(*each, &control, NULL));
        time_control_say(&said, control);
        assert_string_equal(said.bytes, *each);
        rk_text_free(&said);
    }
}

TEST(a_wrong_clock_names_the_right_form)
{
    static const char *const wrong[] = {"",     "5",     "5+",     "+3",    "0+3",   "-5+3",
                                        "5+-3", "5+3+1", "1441+0", "5+601", "nan+0", "5|3"};
    for (size_t i = 0; i < RK_COUNT(wrong); i++) {
        rk_problem problem = {0};
        assert_false(time_control_read(wrong[i], &(time_control){0}, &problem));
        assert_contains(problem.detail, "MINUTES+SECONDS");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_clock_is_taken_out_of_its_comment),
        HOST_TEST(a_clock_may_hold_days),
        HOST_TEST(a_command_that_cannot_be_read_stays_a_comment),
        HOST_TEST(no_command_hides_another),
        HOST_TEST(an_export_has_the_clocks_and_stops_at_the_head),
        HOST_TEST(tags_about_the_end_hold_only_there),
        HOST_TEST(the_board_overrules_a_recorded_result),
        cmocka_unit_test(a_tag_gives_clocks_only_for_a_single_period),
        cmocka_unit_test(a_persons_clock_reads_back_as_it_is_said),
        cmocka_unit_test(a_wrong_clock_names_the_right_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
