#include "unit.h"

#include "base/settings_file.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <unistd.h>

TEST(a_changed_value_leaves_the_other_lines_alone)
{
    static const struct {
        const char *before, *after;
    } cases[] = {
        {"", "[game]\ncolour = black\n"},
        {"; mine\n[Game]\n  Color = 'white' ; why\n", "; mine\n[Game]\n  Color = black ; why\n"},
        {"[game]\nvariant = chess ; x\n[ai]\n",
         "[game]\nvariant = chess ; x\ncolour = black\n[ai]\n"},
        {"[ai]\nthreads = 2", "[ai]\nthreads = 2\n\n[game]\ncolour = black\n"},
        {"game.variant = chess\n", "game.variant = chess\ngame.colour = black\n"},
    };
    char path[] = "/tmp/rookery-settings-XXXXXX";
    close(mkstemp(path));
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_text text = {0};
        rk_text_add(&text, cases[i].before);
        assert_true(text_file_replace(path, &text, NULL));
        assert_true(settings_write_value(path, SETTING_COLOUR, "black", NULL));
        rk_text_cut(&text, 0);
        assert_true(text_file_read(path, "bad_config", &text, NULL));
        assert_string_equal(rk_text_get(&text), cases[i].after);
        rk_text_free(&text);
    }
    unlink(path);
}

TEST(a_written_value_reads_back_the_same)
{
    static const char *const names[] = {"plain",     "two words ; and #more", "say \"hi\"",
                                        "민지",      "Kim's \"club\"",        "“curled”",
                                        "wide\u3000"};
    char path[] = "/tmp/rookery-settings-XXXXXX";
    close(mkstemp(path));
    for (size_t i = 0; i < RK_COUNT(names); i++) {
        settings read;
        assert_true(settings_init(&read));
        assert_true(settings_write_value(path, SETTING_PROFILE, names[i], NULL));
        assert_true(settings_read_file(&read, path, NULL));
        assert_string_equal(settings_text(&read, SETTING_PROFILE), names[i]);
        settings_free(&read);
    }
    unlink(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_value_leaves_the_other_lines_alone),
        cmocka_unit_test(a_written_value_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
