#include "unit.h"

#include <rookery/support/typed.h>

static void assert_becomes(void (*add)(rk_text *, const char *), const char *typed,
                           const char *expected)
{
    rk_text text = {0};
    add(&text, typed);
    assert_string_equal(rk_text_get(&text), expected);
    rk_text_free(&text);
}

TEST(hangul_becomes_the_keys_under_it)
{
    assert_becomes(rk_text_add_keys, "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
                   "qwertyuiop asdfghjkl zxcvbnm");
    assert_becomes(rk_text_add_keys, "ㅃㅉㄸㄲㅆㅒㅖ", "QWERTOP");
    assert_becomes(rk_text_add_keys, "ㄳㅀㅄㅘㅢ", "rtfgqthkml");
    assert_becomes(rk_text_add_keys, "가 뷁 힣", "rk qnpfr glg");
    assert_becomes(rk_text_add_keys, "\u1107\u1170\u11b0", "qnpfr");
}

TEST(plain_text_keeps_its_hangul)
{
    assert_becomes(rk_text_add_plain, "\ufeff “수”\u00a0\t–\u200b ｅ４…\r\n", "\"수\" - e4...");
    assert_becomes(rk_text_add_plain, " \u3000", "");
}

TEST(words_compare_by_their_keys)
{
    assert_true(rk_same_keys("ㅕㅜ애", "Undo"));
    assert_true(rk_same_keys("\u1109\u116e", "수"));
    assert_false(rk_same_keys("ㅕㅜ애", "undone"));
    assert_false(rk_same_keys("next", "help"));
    assert_int_equal(rk_key_of(0x3142), 'q');
    assert_int_equal(rk_key_of('Q'), 'Q');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hangul_becomes_the_keys_under_it),
        cmocka_unit_test(plain_text_keeps_its_hangul),
        cmocka_unit_test(words_compare_by_their_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
