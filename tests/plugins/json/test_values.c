#include "json_values.h"
#include "unit.h"

#include <math.h>
#include <stdlib.h>

static void assert_line(json_t *value, const char *want)
{
    char *line = json_line(value);
    assert_string_equal(line, want);
    free(line);
}

TEST(members_keep_their_order_on_one_line)
{
    assert_line(OBJECT_OF({"z", json_with(json_array(), json_text("a\n\""))},
                          {"m", json_text(NULL)}, {"a", json_text_or_null("")}),
                "{\"z\":[\"a\\n\\\"\"],\"m\":null,\"a\":null}");
}

TEST(invalid_bytes_are_replaced)
{
    assert_line(json_text("말\xff!\xed\xa0"), "\"말\uFFFD!\uFFFD\uFFFD\"");
}

TEST(no_control_character_is_raw)
{
    assert_line(json_text("\x1b\x7f\xc2\x9b½\xe2\x80\xa8–"), "\"\\u001B\\u007F\\u009B½\\u2028–\"");
}

TEST(a_figure_has_ten_digits_or_is_null)
{
    assert_line(json_figure(2.0 / 3), "0.6666666667");
    assert_line(json_figure(NAN), "null");
    assert_line(json_figure(-INFINITY), "null");
}

TEST(a_value_that_could_not_be_made_fails_the_whole)
{
    assert_null(json_line(OBJECT_OF({"a", json_with(json_array(), NULL)}, {"b", json_text("b")})));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_keep_their_order_on_one_line),
        cmocka_unit_test(invalid_bytes_are_replaced),
        cmocka_unit_test(no_control_character_is_raw),
        cmocka_unit_test(a_figure_has_ten_digits_or_is_null),
        cmocka_unit_test(a_value_that_could_not_be_made_fails_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
