#include "unit.h"

#include "common/typed.h"

#define BOARD "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"

static void a_position_is_taken_for_fen(void **state)
{
    (void)state;
    assert_true(pasted_text_is_fen(BOARD));
    assert_true(pasted_text_is_fen("\n FEN: " BOARD "\n"));
    assert_true(pasted_text_is_fen(" [FEN \"" BOARD "\"]\r\n"));
    assert_true(pasted_text_is_fen("4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"one\";"));
    assert_true(pasted_text_is_fen("4k3/8/8/8 w"));
}

static void a_game_is_taken_for_pgn(void **state)
{
    (void)state;
    assert_false(pasted_text_is_fen("1. e4 e5 1/2-1/2"));
    assert_false(pasted_text_is_fen("1. e4 {like " BOARD "} e5"));
    assert_false(pasted_text_is_fen("[FEN \"" BOARD "\"]\n\n1. e4"));
    assert_false(pasted_text_is_fen("[Event \"?\"]\n[FEN \"" BOARD "\"]"));
    assert_false(pasted_text_is_fen(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_taken_for_fen),
        cmocka_unit_test(a_game_is_taken_for_pgn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
