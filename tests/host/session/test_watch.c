#include "shared_store.h"

#include "session/session.h"

static rk_session *start_for_two(app *owner)
{
    return start_game(&owner->host, (rk_game_request){.opponent = "human"});
}

static rk_session *open_again(app *owner, const rk_session *session)
{
    return host_api.resume_session(&owner->host, session->game->file.id, RK_SESSION_REMOTE, NULL);
}

static void a_move_on_an_unnoticed_change_is_stale_and_brings_that_change(void **state)
{
    two_hosts *both = *state;
    rk_session *mine = start_for_two(both->here);
    assert_true(host_api.play(open_again(both->there, mine), "d4", NULL));
    rk_problem problem = {0};
    assert_false(host_api.play(mine, "e4", &problem));
    assert_string_equal(problem.code, "stale_revision");
    assert_true(host_api.play(mine, "d5", NULL));
    assert_int_equal(session_board(mine)->ply, 2);
}

static void of_two_computers_moves_for_one_turn_the_first_lands(void **state)
{
    two_hosts *both = *state;
    rk_session *mine = start_game(&both->here->host, (rk_game_request){.white = "easy"});
    rk_session *theirs = open_again(both->there, mine);
    while (theirs->turn.thinking)
        events_dispatch(&both->there->events, -1);
    while (mine->turn.thinking)
        events_dispatch(&both->here->events, -1);
    assert_int_equal(mine->news, NEWS_CHANGED_ELSEWHERE);
    assert_int_equal(mine->game->file.revision, theirs->game->file.revision);
    assert_int_equal(session_board(mine)->ply, 1);
}

static void a_refresh_sees_every_move_at_once(void **state)
{
    two_hosts *both = *state;
    rk_session *mine = start_for_two(both->here);
    rk_session *theirs = open_again(both->there, mine);
    rk_session *other = start_for_two(both->here);
    static const char *const moves[] = {"e4", "e5", "Nf3", "Nc6", "Bb5", "a6"};
    for (size_t i = 0; i < RK_COUNT(moves); i++) {
        assert_true(host_api.refresh(mine, NULL));
        assert_true(host_api.play(theirs, moves[i], NULL));
        if (i % 2)
            assert_true(host_api.play(other, moves[i / 2], NULL));
        assert_true(host_api.refresh(mine, NULL));
        assert_int_equal(session_board(mine)->ply, i + 1);
    }
}

static void own_saves_leave_the_edition_alone(void **state)
{
    app *owner = ((two_hosts *)*state)->here;
    uint64_t edition = owner->store->edition(owner->connection);
    play_all(start_for_two(owner), (const char *[]){"e4", "e5", NULL});
    assert_int_equal(owner->store->edition(owner->connection), edition);
}

static void a_listener_hears_of_a_move_and_a_deletion(void **state)
{
    two_hosts *both = *state;
    rk_host *host = &both->here->host;
    rk_session *mine = start_for_two(both->here);
    int calls = 0;
    int bystanders_calls = 0;
    host->listen(mine, count_call, &calls);
    host->listen(start_for_two(both->here), count_call, &bystanders_calls);
    await_quiet(host);

    assert_true(host->play(open_again(both->there, mine), "e4", NULL));
    await_calls(host, &calls, 1);
    assert_int_equal(session_board(mine)->ply, 1);

    assert_true(host->delete_game(&both->there->host, mine->game->file.id, NULL));
    await_calls(host, &calls, 2);
    rk_problem problem = {0};
    assert_false(host->refresh(mine, &problem));
    assert_string_equal(problem.code, "not_found");

    await_quiet(host);
    assert_int_equal(calls, 2);
    assert_int_equal(bystanders_calls, 0);
}

static void a_listener_hears_of_what_a_refresh_found_first(void **state)
{
    two_hosts *both = *state;
    rk_host *host = &both->here->host;
    rk_session *mine = start_for_two(both->here);
    int calls = 0;
    host->listen(mine, count_call, &calls);
    assert_true(host->play(open_again(both->there, mine), "e4", NULL));
    assert_true(host->refresh(mine, NULL));
    assert_int_equal(calls, 0);
    await_calls(host, &calls, 1);
}

static void close_every_session(void *context, rk_session *session)
{
    for (app *owner = session->app; owner->sessions;)
        host_api.close_session(owner->sessions);
    ++*(int *)context;
}

static void a_listener_may_close_any_session(void **state)
{
    two_hosts *both = *state;
    int calls = 0;
    for (int i = 0; i < 3; i++) {
        rk_session *mine = start_for_two(both->here);
        assert_true(host_api.play(open_again(both->there, mine), "e4", NULL));
        host_api.listen(mine, close_every_session, &calls);
    }
    await_calls(&both->here->host, &calls, 1);
    assert_int_equal(calls, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHARED_TEST(a_move_on_an_unnoticed_change_is_stale_and_brings_that_change),
        SHARED_TEST(of_two_computers_moves_for_one_turn_the_first_lands),
        SHARED_TEST(a_refresh_sees_every_move_at_once),
        SHARED_TEST(own_saves_leave_the_edition_alone),
        SHARED_TEST(a_listener_hears_of_a_move_and_a_deletion),
        SHARED_TEST(a_listener_hears_of_what_a_refresh_found_first),
        SHARED_TEST(a_listener_may_close_any_session),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
