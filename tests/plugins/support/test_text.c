#include "unit.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

static void assert_text(rk_text *text, const char *want)
{
    assert_string_equal(rk_text_get(text), want);
    rk_text_free(text);
}

TEST(only_well_formed_utf8_is_valid)
{
    static const char *const bad[] = {"\x80", "\xc0\xaf", "\xed\xa0\x80", "\xe2\x82",
                                      "\xf4\x90\x80\x80"};
    assert_true(rk_utf8_is_valid("a é 한 \xf0\x9f\x98\x80 \xef\xbf\xbd"));
    for (size_t i = 0; i < RK_COUNT(bad); i++)
        assert_false(rk_utf8_is_valid(bad[i]));
}

TEST(a_copy_is_cut_between_characters)
{
    char buffer[6];
    assert_false(rk_copy(buffer, sizeof buffer, "체스"));
    assert_string_equal(buffer, "체");
    assert_true(rk_copy(buffer, sizeof buffer, "chess"));
}

TEST(arguments_go_where_the_message_says)
{
    rk_text text = {0};
    RK_SAY(&text, NULL, "{2:^} takes {1}, {3} {x", "{2}", "knight");
    assert_text(&text, "Knight takes {2}, {3} {x");
}

TEST(korean_particles_fit_their_word)
{
    rk_text text = {0};
    RK_SAY(&text, NULL, "{1:은/는} {2:은/는} {3:으로/로} {4:으로/로} {3:이/가} {5:을/를}", "킹",
           "나이트", "e7", "e3", "Qh4#");
    assert_text(&text, "킹은 나이트는 e7로 e3으로 e7이 Qh4#를");
}

TEST(arguments_cannot_steer_a_terminal)
{
    rk_problem problem = {0};
    assert_false(RK_FAIL(&problem, "unreadable", "[{1}]", "\x1b[2J\n\xff"));
    assert_string_equal(problem.detail, "[\xef\xbf\xbd[2J \xef\xbf\xbd]");
}

TEST(a_problem_can_wrap_its_own_detail)
{
    rk_problem problem = {0};
    RK_REFUSE(&problem, "pinned", "3.9.2", "Pinned.");
    RK_FAIL(&problem, "bad_pgn", "a.pgn:{1}: {2}", rk_number(7).text, problem.detail);
    assert_string_equal(problem.detail, "a.pgn:7: Pinned.");
    assert_true(rk_problem_is(&problem, "bad_pgn"));
}

TEST(a_rule_says_whose_it_is)
{
    rk_problem problem = {0};
    rk_text text = {0};
    RK_REFUSE(&problem, "ambiguous", "C.10", "Which?");
    rk_say_problem(&text, &problem);
    RK_REFUSE(&problem, "blocked", "Club 4", "No.");
    rk_say_problem(&text, &problem);
    assert_string_equal(rk_text_get(&text), "Which? (FIDE chess rule C.10)No. (Club 4)");
    rk_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_well_formed_utf8_is_valid),
        cmocka_unit_test(a_copy_is_cut_between_characters),
        cmocka_unit_test(arguments_go_where_the_message_says),
        cmocka_unit_test(korean_particles_fit_their_word),
        cmocka_unit_test(arguments_cannot_steer_a_terminal),
        cmocka_unit_test(a_problem_can_wrap_its_own_detail),
        cmocka_unit_test(a_rule_says_whose_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
