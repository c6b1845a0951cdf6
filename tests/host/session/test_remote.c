#include "shared_store.h"

#include "session/session.h"

static const rk_game_request two_people = {
    .size = sizeof two_people, .flags = RK_SESSION_REMOTE, .opponent = "human"};

/* All that can be seen of a session, for the caller to free(). */
static char *describe(rk_session *session)
{
    const rk_view *view = host_api.view(session, RK_LATEST_PLY, NULL);
    char *json = rk_json(&session->app->host)->view(view);
    char *pgn = host_api.pgn(session);
    char *whole;
    assert_true(asprintf(&whole, "%s\n%s", json, pgn) > 0);
    free(json);
    free(pgn);
    host_api.free_view(view);
    return whole;
}

static void a_change_that_cannot_be_stored_is_not_made(void **state)
{
    two_hosts *both = *state;
    rk_host *host = &both->here->host;
    static const char pgn[] = "[PlyCount \"3\"]\n\n1. f3 e5 2. g4 $4 {Oh dear} (2. e4) *";
    rk_game_request request = two_people;
    request.pgn = &(rk_pgn_source){sizeof(rk_pgn_source), .bytes = pgn, .length = strlen(pgn)};
    rk_session *session = start_game(host, request);
    char *before = describe(session);
    assert_contains(before, "Oh dear");

    lock_store(both);
    rk_problem problems[3] = {{0}};
    assert_false(host->play(session, "Qh4#", &problems[0]));
    assert_false(host->undo(session, &problems[1]));
    assert_null(host->new_session(host, &two_people, &problems[2]));
    unlock_store(both);
    for (size_t i = 0; i < RK_COUNT(problems); i++)
        assert_string_equal(problems[i].code, "store_unavailable");
    char *after = describe(session);
    assert_string_equal(after, before);
    free(before);
    free(after);

    assert_true(host->play(session, "Qh4#", NULL));
    assert_int_equal(session->game->stored_revision, 2);
}

static void a_computers_move_waits_for_the_store(void **state)
{
    two_hosts *both = *state;
    rk_host *host = &both->here->host;
    rk_session *session =
        start_game(host, (rk_game_request){.flags = RK_SESSION_REMOTE, .white = "easy"});
    int calls = 0;
    host->listen(session, count_call, &calls);
    lock_store(both);
    await_calls(host, &calls, 1);
    unlock_store(both);
    const rk_view *waiting = host->view(session, RK_LATEST_PLY, NULL);
    assert_true(waiting->thinking);
    assert_int_equal(waiting->ply, 0);
    assert_contains(waiting->warning, "locked");
    host->free_view(waiting);

    await_calls(host, &calls, 2);
    assert_int_equal(session_board(session)->ply, 1);
    assert_int_equal(session->game->stored_revision, 2);
    assert_null(session->game->trouble);
}

static void scripts_go_only_by_their_listed_names(void **state)
{
    rk_host *host = &((two_hosts *)*state)->here->host;
    static const char path[] = BUILD_DIR "/share/rookery/ai-scripts/levels/easy.lua";
    const rk_game_request requests[] = {
        {.difficulty = path}, {.black = path}, {.personality = "mine.lua"}, {.black = "easy:../a"}};
    for (size_t i = 0; i < RK_COUNT(requests); i++) {
        rk_game_request request = requests[i];
        request.size = sizeof request;
        request.flags = RK_SESSION_REMOTE;
        rk_problem problem = {0};
        assert_null(host->new_session(host, &request, &problem));
        assert_contains(problem.detail, request.black ? "Levels:" : "Choose from");
    }
    assert_non_null(start_game(host, requests[0]));
}

static void resuming_leaves_no_trace(void **state)
{
    two_hosts *both = *state;
    rk_session *older = start_game(&both->there->host, two_people);
    play_all(older, MOVES("e4"));
    rk_session *last = start_game(&both->there->host, two_people);
    play_all(last, MOVES("d4"));
    rk_host *host = &both->here->host;
    rk_session *resumed = host->resume_session(host, older->game->file.id, RK_SESSION_REMOTE, NULL);
    assert_int_equal(resumed->news, NEWS_NONE);
    const rk_list *games =
        host->list(host, &(rk_list_request){sizeof(rk_list_request), .name = "games"}, NULL);
    assert_int_equal(games->row_count, 2);
    assert_string_equal(games->rows[0].id, last->game->file.id);
    host->free_list(games);
}

static void a_deleted_game_takes_no_more_moves(void **state)
{
    two_hosts *both = *state;
    rk_session *session = start_game(&both->here->host, two_people);
    assert_true(host_api.delete_game(&both->there->host, session->game->file.id, NULL));
    rk_problem problem = {0};
    assert_false(host_api.play(session, "e4", &problem));
    assert_string_equal(problem.code, "not_found");
    assert_int_equal(session_board(session)->ply, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHARED_TEST(a_change_that_cannot_be_stored_is_not_made),
        SHARED_TEST(a_computers_move_waits_for_the_store),
        SHARED_TEST(scripts_go_only_by_their_listed_names),
        SHARED_TEST(resuming_leaves_no_trace),
        SHARED_TEST(a_deleted_game_takes_no_more_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
