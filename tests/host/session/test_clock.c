#include "host/stopped_time.h"
#include "shared_store.h"

enum { HOUR = 3600000 };

static rk_session *start_timed(app *owner, const char *clock)
{
    return start_game(&owner->host, (rk_game_request){.opponent = "human", .clock = clock});
}

static void think_and_play(rk_session *session, int64_t milliseconds, const char *move)
{
    pass_time(session->app, milliseconds);
    play_all(session, MOVES(move));
}

static rk_view_clock clock_at(rk_session *session, uint32_t ply)
{
    const rk_view *view = host_api.view(session, ply, NULL);
    rk_view_clock clock = view->clock;
    host_api.free_view(view);
    return clock;
}

/* A star marks the one that runs: "60000 *59000". */
static void assert_clocks_at(rk_session *session, uint32_t ply, const char *wanted)
{
    rk_view_clock clock = clock_at(session, ply);
    rk_text got = {0};
    for (rk_side side = RK_WHITE; clock.shown && side <= RK_BLACK; side++)
        rk_text_printf(&got, "%s%s%d", side == RK_BLACK ? " " : "",
                       clock.running && clock.side == side ? "*" : "", (int)clock.left[side]);
    assert_string_equal(rk_text_get(&got), wanted);
    rk_text_free(&got);
}

static void assert_clocks(rk_session *session, const char *wanted)
{
    assert_clocks_at(session, RK_LATEST_PLY, wanted);
}

/* Until the workers have handed back what the seats then hold for a timer. */
static void await_timer(app *owner)
{
    while (!owner->events.timers)
        events_dispatch(&owner->events, -1);
}

static void a_game_without_clocks_sets_no_timer(void **state)
{
    app *owner = *state;
    rk_session *session = start_timed(owner, NULL);
    play_all(session, MOVES("d4"));
    assert_clocks(session, "");
    assert_null(owner->events.timers);
}

static void the_first_move_starts_the_clocks_and_each_gains_the_increment(void **state)
{
    rk_session *session = start_timed(*state, "1+2");
    pass_time(*state, HOUR);
    assert_clocks(session, "60000 60000");
    play_all(session, MOVES("d4"));
    pass_time(*state, 1500);
    assert_clocks(session, "62000 *58500");
    think_and_play(session, 3000, "d5");
    think_and_play(session, 500, "c4");
    assert_clocks(session, "63500 *57500");
    assert_clocks_at(session, 1, "63500 *57500");
}

static void neither_a_refusal_nor_an_offer_gives_time_back(void **state)
{
    rk_session *session = start_timed(*state, "1+2");
    play_all(session, MOVES("d4"));
    pass_time(*state, 1000);
    assert_refused(session, ACTION("redo"), "nothing_to_redo");
    take_action(session, "draw");
    pass_time(*state, 1000);
    take_action(session, "decline");
    assert_clocks(session, "62000 *58000");
}

static void undo_and_redo_restore_the_clocks(void **state)
{
    rk_session *session = start_timed(*state, "1+0");
    play_all(session, MOVES("d4"));
    think_and_play(session, 4000, "d5");
    think_and_play(session, 7000, "c4");
    pass_time(*state, 9000);
    take_action(session, "undo");
    assert_clocks(session, "*60000 56000");
    pass_time(*state, 100);
    take_action(session, "redo");
    assert_clocks(session, "53000 *56000");
    take_action(session, "undo");
    think_and_play(session, 1000, "c4");
    assert_clocks(session, "59000 *56000");
    for (int i = 0; i < 3; i++)
        take_action(session, "undo");
    pass_time(*state, HOUR);
    assert_clocks(session, "60000 60000");
}

static void the_clocks_stop_while_the_game_is_closed(void **state)
{
    app *owner = *state;
    rk_session *session = start_timed(owner, "1+0");
    play_all(session, MOVES("d4"));
    pass_time(owner, 20000);
    game_file file = session->game->file;
    host_api.close_session(session);
    pass_time(owner, HOUR);
    session = host_api.resume_session(&owner->host, file.id, 0, NULL);
    assert_clocks(session, "60000 *40000");
    pass_time(owner, 5000);
    session = reopen_game(session);
    think_and_play(session, 1000, "d5");
    assert_clocks(session, "*60000 34000");
}

static void an_ending_stops_the_clocks_where_they_are(void **state)
{
    rk_session *session = start_timed(*state, "1+0");
    play_all(session, MOVES("d4"));
    think_and_play(session, 4000, "d5");
    pass_time(*state, 7000);
    take_action(session, "resign");
    pass_time(*state, HOUR);
    assert_clocks(session, "53000 56000");
    session = reopen_game(session);
    assert_clocks(session, "53000 56000");
    assert_clocks_at(session, 1, "60000 60000");
    assert_outcome(session, "0-1 resignation");
}

static void a_game_from_here_keeps_its_clocks_behind_where_it_began(void **state)
{
    rk_session *session = start_timed(*state, NULL);
    play_all(session, MOVES("d4", "d5", "c4"));
    rk_act call = ACTION("play-from-here", .values = &(rk_value){"clock", "1+0"}, .value_count = 1);
    assert_true(host_api.act(session, &call, NULL));
    session = call.opened;
    pass_time(*state, HOUR);
    assert_clocks(session, "60000 60000");
    take_action(session, "undo");
    play_all(session, MOVES("Bf4"));
    pass_time(*state, 1000);
    assert_clocks(session, "60000 *59000");
}

static void a_flag_falls_by_itself(void **state)
{
    rk_session *session = start_timed(*state, "1+0");
    int calls = 0;
    host_api.listen(session, count_call, &calls);
    play_all(session, MOVES("d4"));
    pass_time(*state, 59999);
    assert_outcome(session, "* ");
    assert_int_equal(calls, 0);
    pass_time(*state, 1);
    assert_int_equal(calls, 1);
    session = reopen_game(session);
    assert_outcome(session, "1-0 timeout");
    assert_clocks(session, "60000 0");
}

static void a_late_move_finds_the_flag_down(void **state)
{
    rk_session *session = start_timed(*state, "1+5");
    int calls = 0;
    host_api.listen(session, count_call, &calls);
    play_all(session, MOVES("d4"));
    skip_time(60000);
    assert_refused(session, ACTION("move", "d5"), "game_over");
    assert_outcome(session, "1-0 timeout");
    pass_time(*state, 1000);
    assert_int_equal(calls, 1);
}

/* FIDE 6.9 */
static void a_flag_loses_only_to_a_side_that_could_mate(void **state)
{
    static const char *const cases[][2] = {
        {"6qk/8/8/8/8/8/8/K7 w - - 0 1", "1/2-1/2 timeout"},
        {"6qk/8/8/8/8/8/8/K6N w - - 0 1", "1/2-1/2 timeout"},
        {"7k/7p/8/8/8/8/8/K6N w - - 0 1", "1-0 timeout"},
        {"6qk/8/8/8/8/8/7P/K7 w - - 0 1", "1-0 timeout"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_session *session = start_game(
            *state, (rk_game_request){.opponent = "human", .clock = "1+0", .fen = cases[i][0]});
        play_all(session, MOVES("Kb1"));
        pass_time(*state, 60000);
        assert_outcome(session, cases[i][1]);
    }
}

static void waiting_costs_the_computer_nothing(void **state)
{
    rk_session *session =
        start_game(*state, (rk_game_request){.difficulty = "beginner", .clock = "1+1"});
    play_all(session, MOVES("d4"));
    await_timer(*state);
    pass_time(*state, 30000);
    assert_clocks(session, "*61000 61000");
}

static void the_computer_never_flags(void **state)
{
    rk_session *session =
        start_game(*state, (rk_game_request){.difficulty = "beginner", .clock = "0.02+0"});
    for (const char *const *move = MOVES("a3", "h3", "Ra2"); *move; move++) {
        play_all(session, MOVES(*move));
        skip_time(HOUR);
        assert_refused(session, ACTION("move", "Nc3"), "not_your_turn");
        await_timer(*state);
        pass_time(*state, HOUR);
        assert_outcome(session, "* ");
        assert_true(clock_at(session, RK_LATEST_PLY).left[RK_BLACK] > 0);
    }
    assert_int_equal(session_board(session)->ply, 6);
}

static void a_move_from_elsewhere_that_came_in_time_saves_the_flag(void **state)
{
    two_hosts *both = *state;
    rk_session *mine = start_timed(both->here, "1+0");
    play_all(mine, MOVES("d4"));
    rk_session *theirs = host_api.resume_session(&both->there->host, mine->game->file.id, 0, NULL);
    think_and_play(theirs, 59000, "d5");
    pass_time(both->here, 1000);
    assert_outcome(mine, "* ");
    assert_int_equal(clock_at(mine, RK_LATEST_PLY).left[RK_BLACK], 1000);
}

static void a_servers_flag_waits_for_the_store(void **state)
{
    two_hosts *both = *state;
    rk_session *session = start_game(
        &both->here->host,
        (rk_game_request){.flags = RK_SESSION_REMOTE, .opponent = "human", .clock = "1+0"});
    play_all(session, MOVES("d4"));
    lock_store(both);
    pass_time(both->here, 60000);
    assert_outcome(session, "* ");
    unlock_store(both);
    pass_time(both->here, SAVE_RETRY_MILLISECONDS);
    assert_outcome(session, "1-0 timeout");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_game_without_clocks_sets_no_timer),
        HOST_TEST(the_first_move_starts_the_clocks_and_each_gains_the_increment),
        HOST_TEST(neither_a_refusal_nor_an_offer_gives_time_back),
        HOST_TEST(undo_and_redo_restore_the_clocks),
        HOST_TEST(the_clocks_stop_while_the_game_is_closed),
        HOST_TEST(an_ending_stops_the_clocks_where_they_are),
        HOST_TEST(a_game_from_here_keeps_its_clocks_behind_where_it_began),
        HOST_TEST(a_flag_falls_by_itself),
        HOST_TEST(a_late_move_finds_the_flag_down),
        HOST_TEST(a_flag_loses_only_to_a_side_that_could_mate),
        HOST_TEST(waiting_costs_the_computer_nothing),
        HOST_TEST(the_computer_never_flags),
        SHARED_TEST(a_move_from_elsewhere_that_came_in_time_saves_the_flag),
        SHARED_TEST(a_servers_flag_waits_for_the_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
