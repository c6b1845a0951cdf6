#include "host/fixture.h"
#include "positions.h"

#include "base/can_win.h"

static void expect(const rk_rules *rules, const char *fen, bool white, bool black)
{
    rk_position position = from_fen(rules, fen);
    if (position_can_win(rules, &position, RK_WHITE) != white ||
        position_can_win(rules, &position, RK_BLACK) != black)
        fail_msg("%s: %s", rules->component.name, fen);
}

static void chess_asks_whether_a_mate_can_be_built(void **state)
{
    static const struct {
        const char *fen;
        bool white, black;
    } cases[] = {
        {"7k/8/8/8/8/8/8/K7 w", false, false},    {"7k/8/8/8/8/8/P7/K7 w", true, false},
        {"7k/8/8/8/8/8/8/KR6 w", true, false},    {"6qk/8/8/8/8/8/8/K7 w", false, true},
        {"7k/8/8/8/8/8/8/KN6 w", false, false},   {"7k/8/8/8/8/8/8/KNN5 w", true, false},
        {"7k/8/8/8/8/8/8/KNB5 w", true, false},   {"7k/7p/8/8/8/8/8/KN6 w", true, true},
        {"6rk/8/8/8/8/8/8/KN6 w", true, true},    {"6qk/8/8/8/8/8/8/KN6 w", false, true},
        {"6bk/8/8/8/8/8/8/KN6 w", true, true},    {"6rk/8/8/8/8/8/8/KB6 w", false, true},
        {"7k/7p/8/8/8/8/8/KB6 w", true, true},    {"6bk/8/8/8/8/8/8/KB6 w", false, false},
        {"5b1k/8/8/8/8/8/8/KB6 w", true, true},   {"7k/8/8/8/8/8/8/KBB5 w", true, false},
        {"7k/8/8/8/8/8/8/KB1B4 w", false, false},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        expect(app_rules(*state, "chess", NULL), cases[i].fen, cases[i].white, cases[i].black);
        expect(app_rules(*state, "chess960", NULL), cases[i].fen, cases[i].white, cases[i].black);
    }
}

static void in_ultima_a_bare_king_can_win(void **state)
{
    expect(app_rules(*state, "ultima", NULL), "6lk/8/8/8/8/8/8/K7 w", true, true);
}

static void without_the_extension_any_points_will_do(void **state)
{
    rk_rules plain = *app_rules(*state, "chess", NULL);
    plain.component.extension = NULL;
    expect(&plain, "7k/8/8/8/8/8/8/KN6 w", true, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(chess_asks_whether_a_mate_can_be_built),
        HOST_TEST(in_ultima_a_bare_king_can_win),
        HOST_TEST(without_the_extension_any_points_will_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
