#include "host/fixture.h"
#include "view/look.h"

#include "session/session.h"

#include <rookery/support/squares.h>

static void undo_while_thinking_lands_no_late_move(void **state)
{
    app *owner = *state;
    rk_session *session = start_game(&owner->host, (rk_game_request){.difficulty = "hard"});
    int calls = 0;
    session_listen(session, count_call, &calls);
    assert_true(host_api.play(session, "e4", NULL));
    rk_problem problem = {0};
    assert_false(host_api.play(session, "e5", &problem));
    assert_string_equal(problem.code, "not_your_turn");

    assert_true(host_api.undo(session, NULL));
    events_dispatch(&owner->events, -1); /* the stopped job comes back */
    await_quiet(&owner->host);
    assert_int_equal(session_board(session)->ply, 0);
    assert_int_equal(calls, 0);
}

static void the_computers_move_comes_through_the_descriptor(void **state)
{
    app *owner = *state;
    rk_session *session = start_game(&owner->host, (rk_game_request){.white = "easy"});
    int calls = 0;
    session_listen(session, count_call, &calls);
    assert_int_equal(session_board(session)->ply, 0);
    await_calls(&owner->host, &calls, 1);
    assert_int_equal(session_board(session)->ply, 1);
    assert_int_equal(calls, 1);
}

static void a_view_shows_any_ply_in_any_language(void **state)
{
    rk_host *host = *state;
    rk_session *session = start_game(host, (rk_game_request){.opponent = "human"});
    play_all(session, (const char *[]){"e4", "d5", "exd5", "Qxd5", "a3", "Qe5+", NULL});

    const rk_view *now = host->view(session, RK_LATEST_PLY, host->voice(host, "en"));
    const rk_view *earlier = host->view(session, 3, host->voice(host, "ko-KR"));
    host->close_session(session);
    assert_string_equal(now->squares[rk_read_square("e1")].spoken, "e1, white king, in check");
    assert_string_equal(now->status, "Check! White to move.");
    assert_string_equal(now->moves[2].spoken, "White pawn from e4 to d5. Takes the pawn on d5.");
    assert_int_equal(now->players[RK_WHITE].lead, 0);
    assert_int_equal(now->legal_count, 3);

    assert_string_equal(earlier->moves[2].spoken,
                        "백 폰이 e4에서 d5로 갑니다. d5의 폰을 잡습니다.");
    assert_int_equal(earlier->squares[rk_read_square("e4")].marks, RK_MARK_LAST_FROM);
    assert_int_equal(earlier->players[RK_WHITE].lead, 1);
    assert_int_equal(earlier->players[RK_BLACK].captured_count, 0);
    assert_false(earlier->can_move);
    host->free_view(now);
    host->free_view(earlier);
}

static void pgn_gives_the_start_and_keeps_names_inside_their_quotes(void **state)
{
    rk_host *host = *state;
    rk_session *session =
        start_game(host, (rk_game_request){.colour = "black",
                                           .profile = "a\"]\\",
                                           .fen = "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 40"});
    assert_true(host_api.play(session, "Ra1", NULL));
    char *pgn = host->pgn(session);
    assert_contains(pgn, "[Black \"a\\\"]\\\\\"]\n");
    assert_contains(pgn, "[FEN \"r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 40\"]\n\n40... Ra1# 0-1\n");
    free(pgn);
}

static void a_view_as_json_holds_all_that_a_board_draws(void **state)
{
    rk_host *host = *state;
    rk_session *session = start_game(
        host, (rk_game_request){.opponent = "human", .fen = "r3k3/1P6/8/8/8/8/8/4K2R b K - 0 1"});
    play_all(session, (const char *[]){"Kd7", NULL});
    const rk_view *view = host->view(session, RK_LATEST_PLY, NULL);
    char *json = rk_json(host)->view(view);
    assert_contains(json, "\"reason\":null,\"clock\":null,\"offer\":null,\"opening\":null,"
                          "\"view\":{\"variant_title\":\"Chess\",\"files\":8,");
    assert_contains(json, "\"set_piece\":\"knight\",\"picture\":\"knight\"");
    assert_contains(json, "\"e8\":{\"piece\":null,\"side\":null,\"marks\":[\"last_from\"],");
    assert_contains(json,
                    "\"to\":\"a8\",\"also_to\":null,\"choice\":\"queen\",\"captures\":[\"a8\"]");
    assert_contains(json, "\"from\":\"e1\",\"to\":\"g1\",\"also_to\":\"h1\"");
    assert_contains(json, "{\"number\":1,\"side\":\"black\",\"uci\":\"e8d7\",\"san\":\"Kd7\",");
    free(json);
    host->free_view(view);
}

static void a_view_as_json_holds_the_clocks_the_offer_and_the_menu(void **state)
{
    rk_host *host = *state;
    rk_session *session = start_game(host, (rk_game_request){.opponent = "human", .clock = "4+2"});
    play_all(session, MOVES("e4"));
    take_action(session, "draw");
    const rk_view *view = host->view(session, RK_LATEST_PLY, NULL);
    char *json = rk_json(host)->view(view);
    assert_contains(json, "\"clock\":{\"white\":242000,\"black\":");
    assert_contains(json,
                    ",\"running\":\"black\"},\"offer\":{\"kind\":\"draw\",\"by\":\"black\"},");
    assert_contains(json, "\"clock_low\":30000,");
    assert_contains(json, "\"menu\":[{\"name\":\"new\",");
    assert_contains(json, "{\"name\":\"redo\",\"title\":\"Redo\",\"label\":\"Redo\","
                          "\"help\":\"Plays again what you took back.\",\"confirm\":\"\","
                          "\"key\":\"^R\",\"shortcut\":\"<Control><Shift>z <Control>y\","
                          "\"icon\":\"redo\",\"kind\":\"plain\",\"group\":\"play\","
                          "\"enabled\":false,\"pinned\":true,\"main\":false}");
    assert_contains(json, "\"title\":\"Black offers a draw\"");
    free(json);
    host->free_view(view);
}

/* Frees the view. The counts are of the state's moves and of the view's. */
static void assert_json_moves(rk_host *host, const rk_view *view, size_t brief, size_t in_full,
                              const char *last)
{
    json_t *json = json_read_back(rk_json(host)->view(view));
    const json_t *moves = json_object_get(json, "moves");
    assert_int_equal(json_array_size(moves), brief);
    assert_int_equal(json_array_size(json_object_get(json_object_get(json, "view"), "moves")),
                     in_full);
    assert_string_equal(json_string_value(json_object_get(json_array_get(moves, brief - 1), "san")),
                        last);
    json_decref(json);
    host->free_view(view);
}

static void each_view_of_a_long_game_has_its_own_moves_as_json(void **state)
{
    rk_host *host = *state;
    rk_session *session = start_game(host, (rk_game_request){.opponent = "human"});
    static const char *const pawn_moves[] = {"a3", "a6", "b3", "b6", "c3", "c6", "d3", "d6",
                                             "e3", "e6", "a4", "a5", "b4", "b5", "c4", "c5",
                                             "d4", "d5", "e4", "e5", "g3", "g6", "h3", "h6"};
    for (size_t i = 0; i < RK_COUNT(pawn_moves); i += 2) {
        play_all(session, MOVES("Nf3", "Nf6", "Ng1", "Ng8", pawn_moves[i]));
        play_all(session, MOVES("Nf6", "Nf3", "Ng8", "Ng1", pawn_moves[i + 1]));
    }
    const rk_view *older = host->view(session, RK_LATEST_PLY, NULL);
    assert_json_moves(host, host->view(session, RK_LATEST_PLY, NULL), 120, 120, "h6");
    play_all(session, MOVES("Ke2"));
    assert_json_moves(host, host->view(session, RK_LATEST_PLY, NULL), 121, 121, "Ke2");
    assert_json_moves(host, host->view(session, 3, NULL), 3, 121, "Ng1");
    assert_json_moves(host, older, 120, 120, "h6");
    assert_true(host->undo(session, NULL));
    play_all(session, MOVES("Kd2"));
    assert_json_moves(host, host->view(session, RK_LATEST_PLY, NULL), 121, 121, "Kd2");
}

static void a_piece_without_a_picture_is_drawn_as_its_set_piece(void **state)
{
    static const rk_piece_kind pieces[] = {{"dragon", "dragon", .set_piece = RK_SET_BISHOP},
                                           {"queen", "queen", .set_piece = RK_SET_BISHOP}};
    static const rk_rules rules = {.files = 1, .ranks = 1, .pieces = pieces, .piece_count = 2};
    const rk_piece_face *faces = look_of(*state, &rules, NULL)->styles[0].faces[RK_BLACK];
    assert_string_equal(faces[0].picture, "black-bishop.svg");
    assert_string_equal(faces[1].picture, "black-queen.svg");
    assert_contains(look_picture(*state, faces[1].picture), "/pieces/black-queen.svg");
    assert_null(look_picture(*state, "../rookery.ini"));
}

static void the_stamp_changes_only_with_the_view(void **state)
{
    rk_host *host = *state;
    rk_session *session = start_game(host, (rk_game_request){.difficulty = "easy"});
    int calls = 0;
    host->listen(session, count_call, &calls);
    uint64_t at_start = host->stamp(session);
    assert_false(host->play(session, "e5", NULL));
    assert_true(host->refresh(session, NULL));
    assert_int_equal(host->stamp(session), at_start);

    assert_true(host->play(session, "e4", NULL));
    uint64_t while_thinking = host->stamp(session);
    assert_int_not_equal(while_thinking, at_start);
    await_calls(host, &calls, 1);
    assert_int_not_equal(host->stamp(session), while_thinking);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(undo_while_thinking_lands_no_late_move),
        HOST_TEST(the_computers_move_comes_through_the_descriptor),
        HOST_TEST(a_view_shows_any_ply_in_any_language),
        HOST_TEST(pgn_gives_the_start_and_keeps_names_inside_their_quotes),
        HOST_TEST(a_view_as_json_holds_all_that_a_board_draws),
        HOST_TEST(a_view_as_json_holds_the_clocks_the_offer_and_the_menu),
        HOST_TEST(each_view_of_a_long_game_has_its_own_moves_as_json),
        HOST_TEST(a_piece_without_a_picture_is_drawn_as_its_set_piece),
        HOST_TEST(the_stamp_changes_only_with_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
