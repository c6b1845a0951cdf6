#include "classroom.h"

#include <rookery/support/squares.h>

static const rk_step *play(const char *text)
{
    assert_true(teacher->play(room.lesson, text, NULL));
    return shown();
}

static const rk_step *press(const char *button)
{
    assert_true(teacher->press(room.lesson, button, NULL));
    return shown();
}

TEST(a_wrong_try_is_answered_and_a_right_one_solves)
{
    static const char *const cases[][4] = {
        {BACK_RANK "win: 1\n", "Ra7", "does not attack the king", "Rb8"},
        {BACK_RANK "move: Ra8#\n", "Rb2", "does not attack the king", "Rb8"},
        {BACK_RANK "win: 1\ntry: Ra7\nreply: Mine\n", "a1a7", "Mine", "Ra8"},
        {BACK_RANK "win: 1\ntry: Kg3\nreply: Mine\n", "g1g3", "Mine", "Ra8"},
        {BACK_RANK "win: 1\n", "Kg3", "one square", "Ra8"},
        {CHESS "fen: 7k/R7/8/8/8/8/8/1R4K1 w\nwin: 1\n", "Rh7", "king takes your rook on h7",
         "Rb8"},
        {CHESS "fen: 7k/5K2/8/8/8/8/8/6Q1 w\nwin: 1\n", "Qg6", "draw by stalemate", "Qg7"},
        {CHESS "fen: 7k/5K2/8/8/8/8/8/6Q1 w\nwin: 1\n", "Qa1", "escapes to h7", "Qh1"},
        {CHESS "fen: 7k/5K2/8/8/8/8/8/6Q1 w\nany: stalemate\n", "Qg2",
         "still play Black's king to h7", "Qg6"},
        {FORK "move: Nc7+\n", "Nb6", "Black's pawn to b6 takes the knight", "Nc7"},
        {FORK "any: check\n", "a3", "none of your pieces", "Nf6"},
        {FORK "any: safe\n", "Nb6", "takes your knight on b6", "a3"},
        {FORK "any: from d5\n", "a3", "Move the knight on d5", "Nb6"},
        {CHESS "moves: f3 e5\nany: no-win-in-one\n", "g4", "Black's queen to h4", "e4"},
        {CHESS "move: e4\nmove: d4\n", "c4", "for another piece", "d4"},
        {CHESS "move: e4\nmove: d4\n", "d3", "right piece, but d3", "d4"},
        {CHESS "move: e4\ntry: *\nreply: Any\n", "d4", "Any", "e4"},
        {CHESS "move: e4\ntry: *\nreply: Any\n", "e5", "FIDE chess rule 3.7", "e4"},
        {CHESS "point: e4\ntry: *\nreply: Any\ntry: d4\nreply: Mine\n", "d4", "Mine", "e4"},
        {CHESS "fen: 8/8/8/8/3R4/8/8/8 w\nreach: d7\nwithin: 1\n", "Rd6", "star is on d7", "Rd7"},
        {LEAP "any: captures 2\n", "d1d5", "captures only 1", "d1d8"},
        {LEAP "any: capture d6\n", "d1d5", "on d6", "d1d7"},
        {CHESS "point: e4\n", "d5", "file d, rank 5", "E4"},
        {CHESS "fen: 8/8/8/p7/8/8/P7/8 w\nreach: a3\n", "a4", "never reach", "a3"},
        {CHESS "fen: 8/1P6/k7/8/8/8/8/K7 w\nplay: promote\n", "b8=B", "insufficient", "b8=Q"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        begin(cases[i][0]);
        uint32_t moves = shown()->move_count;
        assert_contains(play(cases[i][1])->feedback, cases[i][2]);
        assert_int_equal(shown()->tone, RK_TONE_BAD);
        assert_int_equal(shown()->move_count, moves);
        assert_int_equal(play(cases[i][3])->tone, RK_TONE_GOOD);
        assert_false(teacher->play(room.lesson, cases[i][3], NULL));
        assert_true(press("next")->ended);
    }
}

TEST(the_tutor_defends_against_any_way_to_win)
{
    begin(LADDER "win: 2\n");
    assert_contains(play("Ra3")->feedback, "cannot win");
    assert_contains(play("Rb7")->feedback, "answers with Black's king to g8");
    assert_int_equal(play("Ra8")->tone, RK_TONE_GOOD);
    assert_int_equal(press("again")->move_count, 0);
    assert_int_equal(play("Ra7")->move_count, 2);
}

TEST(stars_go_as_one_side_moves_alone)
{
    begin(CHESS "fen: 3n4/8/8/8/3R4/8/8/8 w\nreach: d8 h8\nwithin: 2\narrows: d4d8\n");
    assert_contains(play("Rh4")->feedback, "in 2 moves, but not if the rook goes to h4");
    assert_int_equal(shown()->wrong, rk_bit(rk_read_square("h4")));
    assert_int_equal(shown()->arrows[0].tone, RK_TONE_BAD);
    assert_int_equal(shown()->arrow_count, 2);
    assert_contains(play("O-O")->feedback, "castle");
    assert_int_equal(play("Rxd8")->goals, rk_bit(rk_read_square("h8")));
    assert_int_equal(shown()->wrong, 0);
    assert_int_equal(play("Rh8")->tone, RK_TONE_GOOD);
    assert_int_equal(shown()->move_count, 2);
}

TEST(hints_come_in_steps)
{
    begin(FORK "move: Nc7+ Kd7 Nxa8\nhint: Two at once\n");
    assert_string_equal(press("hint")->feedback, "Two at once");
    assert_int_equal(press("hint")->pointed, rk_bit(rk_read_square("d5")));
    assert_int_equal(shown()->arrow_count, 0);
    assert_int_equal(press("hint")->arrows[0].to, rk_read_square("c7"));
    play("Nc7");
    assert_string_equal(press("hint")->feedback, "Look at the knight on c7.");
}

TEST(buttons_lead_through_a_lesson)
{
    begin(CHESS "ask:\nwrong: A\nreply: Not A\nright: B\nreply: B it is\n[step]\ntext: y\n");
    assert_false(teacher->press(room.lesson, "next", NULL));
    assert_false(teacher->press(room.lesson, "back", NULL));
    assert_false(teacher->press(room.lesson, "3", NULL));
    assert_string_equal(press("1")->feedback, "Not A");
    assert_string_equal(press("2")->feedback, "B it is");
    assert_int_equal(press("next")->index, 1);
    assert_int_equal(press("back")->index, 0);
    assert_string_equal(press("hint")->buttons[0].name, "2");
    assert_int_equal(press("skip")->index, 1);
    assert_int_equal(press("next")->button_count, 0);
}

TEST(a_game_is_played_out_until_the_moves_are_used)
{
    begin(LADDER "play: win\nwithin: 2\nagainst: easy\n");
    assert_int_equal(play("Kf1")->task, RK_TASK_OPPONENT);
    assert_string_equal(shown()->level, "easy");
    assert_false(teacher->play(room.lesson, "Kh1", NULL));
    assert_int_equal(play("Kg8")->task, RK_TASK_MOVE);
    assert_contains(play("Ke1")->feedback, "used all your moves");
    assert_false(teacher->press(room.lesson, "next", NULL));
    assert_int_equal(press("again")->task, RK_TASK_MOVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_wrong_try_is_answered_and_a_right_one_solves),
        ROOM_TEST(the_tutor_defends_against_any_way_to_win),
        ROOM_TEST(stars_go_as_one_side_moves_alone),
        ROOM_TEST(hints_come_in_steps),
        ROOM_TEST(buttons_lead_through_a_lesson),
        ROOM_TEST(a_game_is_played_out_until_the_moves_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
