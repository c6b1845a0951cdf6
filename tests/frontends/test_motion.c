#include "unit.h"

#include "common/motion.h"

#include <rookery/support/squares.h>

#include <ctype.h>
#include <stdio.h>

/* "Ke1 ra8", with White in capitals. */
static void set_up(rk_view_square *squares, const char *pieces)
{
    for (rk_square square = 0; square < RK_MAX_SQUARES; square++)
        squares[square] = (rk_view_square){.kind = RK_NO_PIECE};
    for (size_t i = 0; i < strlen(pieces); i += 4) {
        rk_square square = rk_read_square(pieces + i + 1);
        assert_in_range(square, 0, RK_MAX_SQUARES - 1);
        squares[square].kind = tolower(pieces[i]);
        squares[square].side = isupper(pieces[i]) ? RK_WHITE : RK_BLACK;
    }
}

/* "e2e4 xd5 ": the slides, then the pieces that vanish, each in the order of their squares. */
static void expect(const char *from, const char *to, const char *expected)
{
    rk_view_square before[RK_MAX_SQUARES];
    rk_view_square after[RK_MAX_SQUARES];
    set_up(before, from);
    set_up(after, to);
    board_motion motion = board_motion_between(rk_grid_of(8, 8), before, after);

    char told[8 * RK_MAX_SQUARES] = "";
    size_t length = 0;
    while (motion.arrived) {
        rk_square end = rk_take_first(&motion.arrived);
        length +=
            (size_t)snprintf(told + length, sizeof told - length, "%s%s ",
                             rk_square_name(motion.origin[end]).text, rk_square_name(end).text);
    }
    while (motion.vanished)
        length += (size_t)snprintf(told + length, sizeof told - length, "x%s ",
                                   rk_square_name(rk_take_first(&motion.vanished)).text);
    assert_string_equal(told, expected);
}

TEST(only_what_moved_slides)
{
    expect("Pe2 Pd2 ke8", "Pe2 Pd2 ke8", "");
    expect("Pe2 Pd2 ke8", "Pe4 Pd2 ke8", "e2e4 ");
}

TEST(castling_slides_both_pieces)
{
    expect("Ke1 Ra1 Rh1", "Kg1 Ra1 Rf1", "h1f1 e1g1 ");
}

TEST(captured_pieces_vanish_wherever_they_stand)
{
    expect("Pe4 pd5", "Pd5", "e4d5 xd5 ");
    expect("Lb2 pb4 pb6", "Lb7", "b2b7 xb4 xb6 ");
    expect("Pd4 ie5", "ie5", "xd4 ");
}

TEST(a_promoted_piece_comes_from_its_pawn)
{
    expect("Pa7 rb8", "Qb8", "a7b8 xb8 ");
    expect("Qb8", "Pa7 rb8", "b8a7 ");
}

TEST(an_undone_exchange_brings_pieces_back_in_place)
{
    expect("qd5", "Pe4 pd5 qd8", "d5d8 ");
}

TEST(like_pieces_take_the_shortest_ways)
{
    expect("Nb1 Ng1", "Nf3 Nc4", "g1f3 b1c4 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_moved_slides),
        cmocka_unit_test(castling_slides_both_pieces),
        cmocka_unit_test(captured_pieces_vanish_wherever_they_stand),
        cmocka_unit_test(a_promoted_piece_comes_from_its_pawn),
        cmocka_unit_test(an_undone_exchange_brings_pieces_back_in_place),
        cmocka_unit_test(like_pieces_take_the_shortest_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
