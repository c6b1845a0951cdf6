/* Undo, redo, resigning and draws, through the door. */
#include "host/fixture.h"
#include "positions.h"

#include "session/draws.h"

#define QUEEN_UP "6qk/7p/8/8/8/8/7P/K7 w - - 0 1"

static rk_session *start_for_two(void **state, const char *const *moves)
{
    rk_session *session = start_game(*state, (rk_game_request){.opponent = "human"});
    play_all(session, moves);
    return session;
}

static void await_computer(rk_session *session)
{
    while (session->turn.thinking)
        events_dispatch(&session->app->events, -1);
}

static void assert_offer(rk_session *session, const char *by)
{
    const rk_view *view = host_api.view(session, RK_LATEST_PLY, NULL);
    assert_string_equal(*view->offer.kind ? side_name(view->offer.by) : "", by);
    assert_int_equal(view->card.kind, *by ? RK_CARD_OFFER : RK_CARD_NONE);
    assert_int_equal(menu_action(view, "decline") != NULL, *by != '\0');
    host_api.free_view(view);
}

static void an_earlier_position_leaves_the_end_alone(void **state)
{
    rk_session *session = start_for_two(state, MOVES("g4", "e6", "f4", "Qh4#"));
    assert_refused(session, (rk_act){.name = "undo", .ply = 2}, "earlier_position");
    assert_refused(session, (rk_act){.name = "move", .subject = "a3", .ply = 2},
                   "earlier_position");
    assert_outcome(session, "0-1 checkmate");
}

static void redo_brings_back_the_computers_answer_after_a_restart(void **state)
{
    rk_session *session = start_game(*state, (rk_game_request){.difficulty = "beginner"});
    assert_refused(session, ACTION("undo"), "nothing_to_undo");
    play_all(session, MOVES("d4"));
    await_computer(session);
    rk_move answer = session_board(session)->moves[1];
    take_action(session, "undo");
    session = reopen_game(session);
    assert_int_equal(session_board(session)->ply, 0);
    take_action(session, "redo");
    assert_int_equal(session_board(session)->ply, 2);
    assert_int_equal(session_board(session)->moves[1], answer);
    assert_refused(session, ACTION("redo"), "nothing_to_redo");
}

static void between_two_people_the_side_to_move_resigns(void **state)
{
    rk_session *session = start_game(*state, (rk_game_request){.opponent = "human"});
    assert_refused(session, ACTION("resign"), "not_started");
    assert_refused(session, ACTION("draw"), "not_started");
    play_all(session, MOVES("d4"));
    take_action(session, "resign");
    session = reopen_game(session);
    assert_outcome(session, "1-0 resignation");
    assert_refused(session, ACTION("resign"), "game_over");
    assert_refused(session, ACTION("draw"), "game_over");
    assert_refused(session, ACTION("move", "d5"), "game_over");
    take_action(session, "undo");
    assert_outcome(session, "* ");
    take_action(session, "redo");
    assert_outcome(session, "1-0 resignation");
}

static void the_person_resigns_also_while_the_computer_thinks(void **state)
{
    rk_session *session = start_game(*state, (rk_game_request){.difficulty = "hard"});
    play_all(session, MOVES("d4"));
    take_action(session, "resign");
    await_quiet(*state);
    assert_outcome(session, "0-1 resignation");
    assert_int_equal(session_board(session)->ply, 1);
}

static void a_watcher_ends_no_game(void **state)
{
    rk_session *session = start_game(*state, (rk_game_request){.white = "easy", .black = "easy"});
    assert_refused(session, ACTION("resign"), "forbidden");
    assert_refused(session, ACTION("draw"), "forbidden");
}

static void an_offer_is_accepted_declined_or_played_past(void **state)
{
    rk_session *session = start_for_two(state, MOVES("d4"));
    assert_refused(session, ACTION("decline"), "no_offer");
    take_action(session, "draw");
    assert_offer(session, "black");
    take_action(session, "decline");
    assert_offer(session, "");

    take_action(session, "draw");
    play_all(session, MOVES("d5"));
    assert_offer(session, "black");
    play_all(session, MOVES("c4"));
    assert_offer(session, "");

    take_action(session, "draw");
    session = reopen_game(session);
    take_action(session, "draw");
    assert_offer(session, "");
    assert_outcome(session, "1/2-1/2 agreement");
}

static void a_computer_that_is_ahead_declines_and_plays_on(void **state)
{
    rk_session *session =
        start_game(*state, (rk_game_request){.difficulty = "beginner", .fen = QUEEN_UP});
    play_all(session, MOVES("Kb2"));
    take_action(session, "draw");
    assert_refused(session, ACTION("draw"), "not_your_turn");
    assert_refused(session, ACTION("decline"), "no_offer");
    await_computer(session);
    assert_offer(session, "");
    assert_int_equal(session->news, NEWS_DRAW_DECLINED);
    assert_int_equal(session_board(session)->ply, 2);
}

static void a_computer_that_is_behind_accepts_also_after_a_restart(void **state)
{
    rk_session *session = start_game(
        *state, (rk_game_request){.difficulty = "beginner", .colour = "black", .fen = QUEEN_UP});
    await_computer(session);
    take_action(session, "draw");
    session = reopen_game(session);
    await_computer(session);
    assert_outcome(session, "1/2-1/2 agreement");
}

static void a_level_game_is_given_up_only_when_little_is_left(void **state)
{
    static const struct {
        const char *fen;
        int32_t whites_score;
        bool white_takes, black_takes;
    } cases[] = {
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 0, false, false},
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 200, false, true},
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 40", 10, true, true},
        {"r6k/p7/8/8/8/8/P7/R6K w - - 0 1", 10, true, true},
        {"r6k/p7/8/8/8/8/P7/R6K w - - 0 1", -200, true, false},
    };
    const rk_rules *chess = app_rules(*state, "chess", NULL);
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        game played = {chess, .position = from_fen(chess, cases[i].fen)};
        if (computer_takes_draw(&played, RK_WHITE, cases[i].whites_score) != cases[i].white_takes ||
            computer_takes_draw(&played, RK_BLACK, cases[i].whites_score) != cases[i].black_takes)
            fail_msg("%s at %d", cases[i].fen, cases[i].whites_score);
    }
}

static void a_repetition_is_a_draw_that_can_be_undone(void **state)
{
    rk_session *session =
        start_for_two(state, MOVES("Nc3", "Nc6", "Nb1", "Nb8", "Nc3", "Nc6", "Nb1", "Nb8"));
    session = reopen_game(session);
    assert_outcome(session, "1/2-1/2 threefold_repetition");
    take_action(session, "undo");
    assert_outcome(session, "* ");
    play_all(session, MOVES("Nb8"));
    assert_outcome(session, "1/2-1/2 threefold_repetition");
    assert_int_equal(session_record(session)->count, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(an_earlier_position_leaves_the_end_alone),
        HOST_TEST(redo_brings_back_the_computers_answer_after_a_restart),
        HOST_TEST(between_two_people_the_side_to_move_resigns),
        HOST_TEST(the_person_resigns_also_while_the_computer_thinks),
        HOST_TEST(a_watcher_ends_no_game),
        HOST_TEST(an_offer_is_accepted_declined_or_played_past),
        HOST_TEST(a_computer_that_is_ahead_declines_and_plays_on),
        HOST_TEST(a_computer_that_is_behind_accepts_also_after_a_restart),
        HOST_TEST(a_level_game_is_given_up_only_when_little_is_left),
        HOST_TEST(a_repetition_is_a_draw_that_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
