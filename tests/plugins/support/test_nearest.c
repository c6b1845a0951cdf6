#include "unit.h"

#include <rookery/support/nearest.h>

static const char *const known[] = {"depth", "time", "lines", "line", "difficulty", NULL};

static void a_slip_finds_its_name(void **state)
{
    (void)state;
    assert_string_equal(rk_nearest("dept", known), "depth");
    assert_string_equal(rk_nearest("tiem", known), "time");
    assert_string_equal(rk_nearest("TIME", known), "time");
    assert_string_equal(rk_nearest("dificulti", known), "difficulty");
    assert_string_equal(rk_nearest("lin", known), "line");
}

static void another_word_finds_nothing(void **state)
{
    (void)state;
    assert_null(rk_nearest("", known));
    assert_null(rk_nearest("colour", known));
    assert_null(
        rk_nearest("difficulty-difficulty-difficulty-difficulty-difficulty-difficulty", known));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_finds_its_name),
        cmocka_unit_test(another_word_finds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
