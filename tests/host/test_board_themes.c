/* Contrasts are as WCAG 2 computes them: 4.5 is its least for text, and 3 for a shape. */
#include "unit.h"

#include "base/board_themes.h"

#include <math.h>

static double channel(uint32_t colour, int shift)
{
    return (colour >> shift & 0xff) / 255.0;
}

/* Of a colour as it shows on an opaque ground. */
static double luminance(uint32_t colour, uint32_t ground)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double alpha = channel(colour, 0), sum = 0;
    for (int i = 0; i < 3; i++) {
        int shift = 8 * (i + 1);
        double level = alpha * channel(colour, shift) + (1 - alpha) * channel(ground, shift);
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static void assert_contrast(uint32_t colour, uint32_t ground, double least)
{
    double one = luminance(colour, ground) + 0.05, other = luminance(ground, ground) + 0.05;
    double contrast = fmax(one / other, other / one);
    if (contrast < least)
        fail_msg("%08x on %08x has %.2f, not %.1f", colour, ground, contrast, least);
}

static void assert_readable_on(const rk_board_theme *theme, uint32_t ground)
{
    assert_contrast(theme->ink, ground, 4.5);
    const uint32_t shapes[] = {theme->edge, theme->reach, theme->pointed, theme->taken};
    for (size_t i = 0; i < RK_COUNT(shapes); i++)
        assert_contrast(shapes[i], ground, 3);
    assert_true(luminance(theme->last, ground) + 0.05 >=
                4.5 * (luminance(theme->ink, ground) + 0.05));
}

static void coordinates_and_marks_can_be_read_on_every_ground(void **state)
{
    (void)state;
    for (const rk_board_theme *theme = board_themes; theme->name; theme++)
        for (const rk_board_grounds *each = theme->grounds; each < theme->grounds + 2; each++) {
            assert_readable_on(theme, each->light);
            assert_readable_on(theme, each->dark);
            assert_readable_on(theme, each->plain);
        }
}

static void high_contrast_sets_off_the_squares_and_both_sides(void **state)
{
    (void)state;
    const rk_board_theme *theme = board_theme_named("contrast");
    for (const rk_board_grounds *each = theme->grounds; each < theme->grounds + 2; each++) {
        assert_contrast(each->light, each->dark, 3);
        assert_contrast(0xffffffff, each->dark, 3);
        assert_contrast(0x000000ff, each->dark, 5.5);
    }
    const uint32_t pieces[] = {0xffffffff, 0x000000ff};
    for (size_t i = 0; i < RK_COUNT(pieces); i++) {
        assert_contrast(pieces[i], theme->terminal.light, 3);
        assert_contrast(pieces[i], theme->terminal.dark, 3);
    }
    assert_string_equal(board_theme_named("unheard of")->name, "wood");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coordinates_and_marks_can_be_read_on_every_ground),
        cmocka_unit_test(high_contrast_sets_off_the_squares_and_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
