#include "host/fixture.h"

#include <rookery/support/squares.h>

#include <stdlib.h>

#define AT(name) rk_read_square(name)

static const rk_draft *make(rk_host *host, const char *variant, const char *fen,
                            rk_draft_request request)
{
    rk_problem problem = {0};
    request.size = sizeof request;
    request.variant = variant;
    request.fen = fen;
    const rk_draft *draft = rk_editor(host)->draft(host, &request, &problem);
    if (!draft) {
        fail_msg("%s", problem.detail);
        abort(); /* which the analyser knows never to return */
    }
    return draft;
}

static const rk_draft *load(rk_host *host, const char *variant, const char *fen)
{
    return make(host, variant, fen, (rk_draft_request){0});
}

static void edit_draft(rk_host *host, const rk_draft **draft, rk_draft_request request)
{
    const rk_draft *old = *draft;
    *draft = make(host, old->view->variant, old->view->fen, request);
    rk_editor(host)->free_draft(old);
}

static void a_board_is_built_from_nothing(void **state)
{
    rk_host *host = *state;
    const rk_draft *draft = make(host, "chess", NULL, (rk_draft_request){.edit = RK_EDIT_CLEAR});
    assert_string_equal(draft->view->fen, "8/8/8/8/8/8/8/8 w - - 0 1");
    assert_false(draft->playable);
    assert_contains(draft->view->status, "White has no king");

    rk_draft_request king = {.edit = RK_EDIT_PUT, .square = AT("e1"), .side = RK_WHITE, .kind = 5};
    edit_draft(host, &draft, king);
    assert_string_equal(draft->view->squares[AT("e1")].spoken, "e1, white king");
    assert_contains(draft->view->status, "Black has no king");

    king.side = RK_BLACK;
    king.square = AT("e8");
    edit_draft(host, &draft, king);
    edit_draft(host, &draft, (rk_draft_request){.edit = RK_EDIT_TURN, .side = RK_BLACK});
    assert_string_equal(draft->view->fen, "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
    assert_true(draft->playable);
    assert_contains(draft->view->status, "already over");
    rk_editor(host)->free_draft(draft);
}

static void rights_go_with_their_pieces(void **state)
{
    rk_host *host = *state;
    const rk_draft *draft = load(host, "chess", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 9 20");
    assert_int_equal(draft->switch_count, 4);
    edit_draft(host, &draft,
               (rk_draft_request){.edit = RK_EDIT_MOVE, .square = AT("h1"), .to = AT("h8")});
    assert_string_equal(draft->view->fen, "r3k2R/8/8/8/8/8/8/R3K3 w Qq - 0 20");
    assert_false(draft->playable);
    edit_draft(host, &draft, (rk_draft_request){.edit = RK_EDIT_REMOVE, .square = AT("e8")});
    assert_string_equal(draft->view->fen, "r6R/8/8/8/8/8/8/R3K3 w Q - 0 20");
    assert_int_equal(draft->switch_count, 1);
    assert_true(draft->switches[0].on);
    assert_string_equal(draft->switches[0].fen, "r6R/8/8/8/8/8/8/R3K3 w - - 0 20");
    rk_editor(host)->free_draft(draft);
}

static void chess960_offers_each_rook(void **state)
{
    rk_host *host = *state;
    const rk_draft *draft = load(host, "chess960", "4k3/8/8/8/8/8/8/1K2R2R w K - 0 1");
    assert_int_equal(draft->switch_count, 2);
    assert_string_equal(draft->switches[0].title, "White may castle kingside (e1)");
    assert_false(draft->switches[0].on);
    assert_contains(draft->switches[0].fen, " w E - ");
    rk_editor(host)->free_draft(draft);
}

static void only_possible_en_passant_captures_are_offered(void **state)
{
    rk_host *host = *state;
    const rk_draft *draft = load(host, "chess", "4k3/8/8/p2pPp2/8/8/8/4K3 w - f6 0 1");
    assert_int_equal(draft->switch_count, 2);
    assert_contains(draft->switches[0].title, "d5");
    assert_contains(draft->switches[0].fen, " w - d6 ");
    assert_true(draft->switches[1].on);
    edit_draft(host, &draft, (rk_draft_request){.edit = RK_EDIT_TURN, .side = RK_BLACK});
    assert_contains(draft->view->fen, " b - - ");
    assert_int_equal(draft->switch_count, 0);
    rk_editor(host)->free_draft(draft);
}

static void a_game_needs_no_extension(void **state)
{
    rk_host *host = *state;
    const rk_draft *draft = load(host, "ultima", NULL);
    edit_draft(host, &draft, (rk_draft_request){.edit = RK_EDIT_REMOVE, .square = AT("a2")});
    assert_true(draft->playable);
    assert_int_equal(draft->switch_count, 0);
    assert_string_equal(draft->view->squares[AT("a2")].spoken, "a2, empty");
    host->close_session(start_game(
        host,
        (rk_game_request){.variant = "ultima", .opponent = "human", .fen = draft->view->fen}));
    edit_draft(host, &draft, (rk_draft_request){.edit = RK_EDIT_CLEAR});
    assert_false(draft->playable);
    rk_editor(host)->free_draft(draft);
}

static void an_impossible_fen_may_be_pasted_in_its_tag(void **state)
{
    rk_host *host = *state;
    const rk_draft *draft = load(host, "chess", "[FEN \"P3k3/8/8/8/8/8/8/4K3 w - - 0 1\"]");
    assert_contains(draft->view->status, "pawn on a8");
    rk_editor(host)->free_draft(draft);
}

static void bad_requests_are_refused(void **state)
{
    static const struct {
        rk_draft_request request;
        const char *code;
    } cases[] = {
        {{.variant = "draughts"}, "not_found"},
        {{.fen = "8/8 w"}, "bad_fen"},
        {{.edit = RK_EDIT_PUT, .kind = RK_NO_PIECE}, "bad_request"},
        {{.edit = RK_EDIT_REMOVE, .square = RK_SQUARE_COUNT}, "bad_request"},
        {{.edit = RK_EDIT_MOVE, .to = RK_NO_SQUARE}, "bad_request"},
    };
    rk_host *host = *state;
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_problem problem = {0};
        rk_draft_request request = cases[i].request;
        request.size = sizeof request;
        assert_null(rk_editor(host)->draft(host, &request, &problem));
        assert_string_equal(problem.code, cases[i].code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_board_is_built_from_nothing),
        HOST_TEST(rights_go_with_their_pieces),
        HOST_TEST(chess960_offers_each_rook),
        HOST_TEST(only_possible_en_passant_captures_are_offered),
        HOST_TEST(a_game_needs_no_extension),
        HOST_TEST(an_impossible_fen_may_be_pasted_in_its_tag),
        HOST_TEST(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
