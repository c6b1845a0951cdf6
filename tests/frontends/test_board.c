#include "unit.h"

#include "common/board.h"

#include <rookery/support/squares.h>

enum { PAWN, KNIGHT, ROOK, QUEEN, KING };

typedef struct fixture {
    rk_view view;
    rk_legal_move actions[16];
    rk_piece_kind pieces[KING + 1];
    board_controller board;
} fixture;

static rk_square at(const char *name)
{
    return rk_read_square(name);
}

/* "a1 b2" */
static rk_squares set_of(const char *names)
{
    rk_squares set = 0;
    for (size_t i = 0; i < strlen(names); i += 3) {
        rk_square square = at(names + i);
        set |= square == RK_NO_SQUARE ? 0 : rk_bit(square);
    }
    return set;
}

static void put(fixture *f, rk_side side, int32_t kind, const char *names)
{
    for (rk_squares set = set_of(names); set;)
        f->view.squares[rk_take_first(&set)] = (rk_view_square){.kind = kind, .side = side};
}

static rk_legal_move *allow(fixture *f, const char *uci, const char *captures)
{
    rk_legal_move *action = &f->actions[f->view.legal_count++];
    *action = (rk_legal_move){.from = at(uci),
                              .to = at(uci + 2),
                              .also_to = RK_NO_SQUARE,
                              .choice = RK_NO_PIECE,
                              .captures = set_of(captures),
                              .uci = uci};
    return action;
}

/* No real game: one position with every kind of action that a game may have. */
static void set_up(fixture *f)
{
    *f = (fixture){.view = {.files = 8, .ranks = 8, .fen = "one", .can_move = true}};
    f->view.legal = f->actions;
    f->view.pieces = f->pieces;
    for (int kind = PAWN; kind <= KING; kind++)
        f->pieces[kind].help = "";
    for (rk_square square = 0; square < RK_SQUARE_COUNT; square++)
        f->view.squares[square].kind = RK_NO_PIECE;
    put(f, RK_WHITE, PAWN, "e2 a7 h4");
    put(f, RK_WHITE, KNIGHT, "b2");
    put(f, RK_WHITE, ROOK, "h1");
    put(f, RK_WHITE, KING, "e1");
    put(f, RK_BLACK, PAWN, "d3 b4 b6");
    allow(f, "e2e3", "");
    allow(f, "e2d3", "d3");
    allow(f, "b2b5", "b4");
    allow(f, "b2b7", "b4 b6");
    allow(f, "e1h1", "")->also_to = at("g1");
    allow(f, "h4h4", "");
    allow(f, "a7a8n", "")->choice = KNIGHT;
    allow(f, "a7a8q", "")->choice = QUEEN;
    allow(f, "a7a8r", "")->choice = ROOK;
    board_start(&f->board, &f->view);
    board_set_show_moves(&f->board, true);
}

static board_intent click(fixture *f, const char *square)
{
    board_intent pressed = board_press(&f->board, at(square));
    board_intent released = board_release(&f->board, at(square));
    return released.kind == BOARD_NO_INTENT ? pressed : released;
}

static board_intent drag(fixture *f, const char *from, const char *to)
{
    board_press(&f->board, at(from));
    board_hover(&f->board, at(to));
    assert_true(f->board.dragging);
    return board_release(&f->board, at(to));
}

static void assert_move(board_intent intent, const char *move)
{
    assert_int_equal(intent.kind, BOARD_MOVE);
    assert_string_equal(intent.move, move);
}

TEST(two_clicks_or_a_drag_make_a_move)
{
    fixture f;
    set_up(&f);
    assert_int_equal(click(&f, "e2").kind, BOARD_PICKED);
    assert_move(click(&f, "e3"), "e2e3");
    assert_int_equal(f.board.picked, RK_NO_SQUARE);
    assert_move(drag(&f, "e2", "d3"), "e2d3");
}

TEST(a_wide_board_has_its_own_squares)
{
    fixture f;
    set_up(&f);
    f.view.files = 9;
    f.view.ranks = 10;
    f.view.legal_count = 0;
    f.view.squares[89] = (rk_view_square){.kind = ROOK, .side = RK_WHITE};
    board_start(&f.board, &f.view);
    assert_int_equal(f.board.cursor, 13);
    assert_int_equal(board_square_at(&f.board, 0, 8), 89);
    assert_int_equal(board_square_at(&f.board, 0, 9), RK_NO_SQUARE);
    board_press(&f.board, 89);
    assert_move(board_release(&f.board, 81), "i10a10");
    board_flip(&f.board);
    assert_int_equal(board_place_of(&f.board, 89).row, 9);
    assert_int_equal(board_place_of(&f.board, 89).column, 0);
}

TEST(a_pass_is_no_move_of_a_piece)
{
    fixture f;
    set_up(&f);
    allow(&f, "e1e1", "")->pass = true;
    click(&f, "e1");
    assert_null(board_spot_move(&f.board));
}

TEST(a_drop_out_of_reach_is_left_to_the_rules)
{
    fixture f;
    set_up(&f);
    click(&f, "e2");
    assert_move(click(&f, "e6"), "e2e6");
    assert_move(drag(&f, "e2", "b2"), "e2b2");
    assert_int_not_equal(drag(&f, "e2", "off").kind, BOARD_MOVE);
    assert_int_equal(f.board.picked, RK_NO_SQUARE);
}

TEST(a_friend_is_picked_instead_unless_a_move_goes_there)
{
    fixture f;
    set_up(&f);
    click(&f, "e2");
    click(&f, "e1");
    assert_int_equal(f.board.picked, at("e1"));
    assert_move(click(&f, "h1"), "e1h1");
}

TEST(also_to_yields_to_a_move_that_really_goes_there)
{
    fixture f;
    set_up(&f);
    assert_move(drag(&f, "e1", "g1"), "e1h1");
    allow(&f, "e1g1", "");
    assert_move(drag(&f, "e1", "g1"), "e1g1");
}

TEST(what_cannot_be_picked_has_a_reason)
{
    fixture f;
    set_up(&f);
    assert_int_equal(click(&f, "e5").kind, BOARD_EMPTY);
    assert_int_equal(click(&f, "d3").kind, BOARD_ENEMY);
    f.view.can_move = false;
    assert_int_equal(click(&f, "e2").kind, BOARD_NOT_PLAYABLE);
    assert_int_equal(f.board.picked, RK_NO_SQUARE);
}

TEST(an_enemy_with_help_is_asked_about_and_not_refused)
{
    fixture f;
    set_up(&f);
    f.pieces[PAWN].help = "Pinches.";
    assert_int_equal(board_press(&f.board, at("d3")).kind, BOARD_PICKED);
    assert_int_equal(board_release(&f.board, at("d4")).kind, BOARD_NO_INTENT);
    assert_int_equal(f.board.asked_about, at("d3"));
    assert_int_equal(f.board.picked, RK_NO_SQUARE);
    f.view.can_move = false;
    assert_int_equal(click(&f, "b4").kind, BOARD_PICKED);
    assert_int_equal(click(&f, "e2").kind, BOARD_NOT_PLAYABLE);
}

TEST(the_answer_to_a_wrong_try_gives_way_to_the_next_try)
{
    fixture f;
    set_up(&f);
    f.view.card = (rk_view_card){RK_CARD_LESSON, .feedback = "No.", .tone = RK_TONE_BAD};
    rk_problem none = {0}, refusal = {.detail = "Empty."};
    assert_string_equal(board_feedback(&f.board, &none), "No.");
    assert_string_equal(board_feedback(&f.board, &refusal), "");
    click(&f, "e2");
    assert_string_equal(board_feedback(&f.board, &none), "");
    f.view.card.tone = RK_TONE_PLAIN; /* a hint stays */
    assert_string_equal(board_feedback(&f.board, &none), "No.");
}

TEST(an_action_on_the_spot_takes_an_explicit_call)
{
    fixture f;
    set_up(&f);
    click(&f, "h4");
    assert_int_equal(board_overlay_of(&f.board).dots, 0);
    assert_int_not_equal(click(&f, "h4").kind, BOARD_MOVE);
    assert_null(board_spot_move(&f.board));

    click(&f, "h4");
    board_set_focus(&f.board, true);
    assert_int_not_equal(board_type(&f.board, BOARD_KEY_SELECT).kind, BOARD_MOVE);

    click(&f, "h4");
    assert_move(board_act_on_the_spot(&f.board), "h4h4");
}

TEST(a_choice_starts_with_the_best_piece_and_can_be_cancelled)
{
    fixture f;
    set_up(&f);
    assert_int_equal(drag(&f, "a7", "a8").kind, BOARD_NO_INTENT);
    assert_int_equal(f.board.option_count, 3);
    board_type(&f.board, BOARD_KEY_ESCAPE);
    assert_int_equal(board_choose(&f.board, 0).kind, BOARD_NO_INTENT);

    drag(&f, "a7", "a8");
    assert_move(board_choose(&f.board, 0), "a7a8q");
    drag(&f, "a7", "a8");
    board_type(&f.board, BOARD_KEY_LEFT);
    assert_move(board_type(&f.board, BOARD_KEY_SELECT), "a7a8n");
}

TEST(rings_are_on_the_captured_pieces_wherever_the_move_lands)
{
    fixture f;
    set_up(&f);
    click(&f, "e2");
    assert_int_equal(board_overlay_of(&f.board).dots, set_of("e3"));
    assert_int_equal(board_overlay_of(&f.board).rings, set_of("d3"));
    assert_int_equal(board_overlay_of(&f.board).strikes, 0);

    click(&f, "b2");
    board_hover(&f.board, at("b5"));
    board_overlay overlay = board_overlay_of(&f.board);
    assert_int_equal(overlay.dots, set_of("b5 b7"));
    assert_int_equal(overlay.rings, set_of("b4 b6"));
    assert_int_equal(overlay.strikes, set_of("b5 b7"));
    assert_int_equal(overlay.doomed, set_of("b4"));

    board_set_show_moves(&f.board, false);
    overlay = board_overlay_of(&f.board);
    assert_int_equal(overlay.picked, set_of("b2"));
    assert_int_equal(overlay.dots | overlay.rings | overlay.doomed | overlay.target, 0);
}

TEST(the_keys_play_a_move)
{
    fixture f;
    set_up(&f);
    assert_int_equal(board_overlay_of(&f.board).cursor, 0);
    board_type(&f.board, BOARD_KEY_TAB);
    assert_int_equal(board_overlay_of(&f.board).cursor, set_of("e2"));
    board_type(&f.board, BOARD_KEY_SELECT);
    board_type(&f.board, BOARD_KEY_UP);
    board_type(&f.board, BOARD_KEY_LEFT);
    assert_int_equal(board_overlay_of(&f.board).doomed, set_of("d3"));
    assert_move(board_type(&f.board, BOARD_KEY_SELECT), "e2d3");
}

TEST(arrows_follow_the_flip_and_stop_at_the_edge)
{
    fixture f;
    set_up(&f);
    board_set_focus(&f.board, true);
    board_flip(&f.board);
    board_type(&f.board, BOARD_KEY_UP);
    board_type(&f.board, BOARD_KEY_UP);
    board_type(&f.board, BOARD_KEY_RIGHT);
    assert_int_equal(f.board.cursor, at("d1"));
}

TEST(a_small_board_maps_to_the_screen_both_ways_up)
{
    fixture f;
    set_up(&f);
    f.view.files = 5;
    f.view.ranks = 6;
    assert_int_equal(board_square_at(&f.board, 0, 0), at("a6"));
    assert_int_equal(board_square_at(&f.board, 0, 5), RK_NO_SQUARE);
    assert_true(board_is_light(&f.board, at("e1")));
    assert_false(board_is_light(&f.board, at("e2")));
    board_flip(&f.board);
    assert_int_equal(board_square_at(&f.board, 0, 0), at("e1"));
    assert_int_equal(board_place_of(&f.board, at("a6")).row, 5);
    assert_int_equal(board_place_of(&f.board, at("a6")).column, 4);
}

TEST(a_pick_outlives_a_new_view_only_of_the_same_position)
{
    fixture f;
    set_up(&f);
    fixture next;
    set_up(&next);
    drag(&f, "a7", "a8");
    board_show(&f.board, &next.view);
    assert_ptr_equal(f.board.options[0], &next.actions[7]);

    f.view.fen = "another";
    board_show(&f.board, &f.view);
    assert_int_equal(f.board.picked, RK_NO_SQUARE);
    assert_int_equal(f.board.option_count, 0);
}

TEST(a_square_that_is_asked_for_is_sent_by_its_name)
{
    fixture f;
    set_up(&f);
    f.view.can_point = true;
    assert_move(click(&f, "e2"), "e2");
    assert_move(click(&f, "c5"), "c5");
    board_set_focus(&f.board, true);
    assert_move(board_type(&f.board, BOARD_KEY_SELECT), "c5");
}

TEST(the_board_turns_only_when_the_view_does)
{
    fixture f;
    set_up(&f);
    rk_view turned = f.view;
    turned.bottom = RK_BLACK;
    board_show(&f.board, &turned);
    assert_int_equal(f.board.bottom, RK_BLACK);
    board_flip(&f.board);
    board_show(&f.board, &turned);
    assert_int_equal(f.board.bottom, RK_WHITE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_clicks_or_a_drag_make_a_move),
        cmocka_unit_test(a_wide_board_has_its_own_squares),
        cmocka_unit_test(a_pass_is_no_move_of_a_piece),
        cmocka_unit_test(a_drop_out_of_reach_is_left_to_the_rules),
        cmocka_unit_test(a_friend_is_picked_instead_unless_a_move_goes_there),
        cmocka_unit_test(also_to_yields_to_a_move_that_really_goes_there),
        cmocka_unit_test(what_cannot_be_picked_has_a_reason),
        cmocka_unit_test(an_enemy_with_help_is_asked_about_and_not_refused),
        cmocka_unit_test(the_answer_to_a_wrong_try_gives_way_to_the_next_try),
        cmocka_unit_test(an_action_on_the_spot_takes_an_explicit_call),
        cmocka_unit_test(a_choice_starts_with_the_best_piece_and_can_be_cancelled),
        cmocka_unit_test(rings_are_on_the_captured_pieces_wherever_the_move_lands),
        cmocka_unit_test(the_keys_play_a_move),
        cmocka_unit_test(arrows_follow_the_flip_and_stop_at_the_edge),
        cmocka_unit_test(a_small_board_maps_to_the_screen_both_ways_up),
        cmocka_unit_test(a_pick_outlives_a_new_view_only_of_the_same_position),
        cmocka_unit_test(a_square_that_is_asked_for_is_sent_by_its_name),
        cmocka_unit_test(the_board_turns_only_when_the_view_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
