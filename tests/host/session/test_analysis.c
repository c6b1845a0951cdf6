#include "host/fixture.h"

#include <rookery/support/utf8.h>

#include <stdio.h>
#include <unistd.h>

typedef struct reports {
    int calls;
    uint32_t depth, line_count;
    int32_t score;
    char san[16], pv[256];
    rk_problem problem;
} reports;

static void note(void *context, const rk_analysis *analysis, const rk_problem *problem)
{
    reports *found = context;
    found->calls++;
    if (problem) {
        found->problem = *problem;
        return;
    }
    found->depth = analysis->depth;
    found->line_count = analysis->line_count;
    if (analysis->line_count > 0) {
        found->score = analysis->lines[0].score;
        rk_copy(found->san, sizeof found->san, analysis->lines[0].san);
        rk_copy(found->pv, sizeof found->pv, analysis->lines[0].pv);
    }
}

static rk_session *set_up(rk_host *host, const char *fen)
{
    return start_game(host, (rk_game_request){.opponent = "human", .fen = fen});
}

static reports analyse(rk_host *host, const char *fen, const char *personality)
{
    rk_session *session = set_up(host, fen);
    reports found = {0};
    rk_analysis_request request = {sizeof request, .depth = 3, .lines = 2,
                                   .personality = personality};
    assert_non_null(rk_jobs(host)->analyse(session, &request, note, &found, NULL));
    host->close_session(session);
    await_calls(host, &found.calls, 1);
    return found;
}

static reports analyse_with(rk_host *host, const char *fen, const char *members)
{
    char path[] = P_tmpdir "/rookery-XXXXXX";
    int file = mkstemp(path);
    dprintf(file, "return { name = 'Trial', description = 'A trial.', %s }", members);
    close(file);
    reports found = analyse(host, fen, path);
    unlink(path);
    return found;
}

static void it_finds_a_mate_and_its_line(void **state)
{
    reports found = analyse(*state, "k7/8/2K5/8/8/8/8/7R w - - 0 1", NULL);
    assert_int_equal(found.depth, 3);
    assert_int_equal(found.line_count, 2);
    assert_int_equal(rk_moves_to_win(found.score), 2);
    assert_int_equal(found.san[0], 'K');
    assert_int_equal(strlen(found.pv), strlen("c6b6 a8b8 h1h8"));
}

static void a_finished_game_has_no_lines(void **state)
{
    reports found = analyse(*state, "k6R/8/1K6/8/8/8/8/8 b - - 0 1", NULL);
    assert_string_equal(found.problem.code, "");
    assert_int_equal(found.line_count, 0);
}

static void a_personality_scores_the_positions(void **state)
{
    static const char queen_up[] = "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1";
    int32_t native = analyse(*state, queen_up, NULL).score;
    assert_true(analyse_with(*state, queen_up, "weights = { material = 2 }").score > native + 500);
    assert_int_equal(analyse_with(*state, queen_up, "evaluate = function() return 77 end").score,
                     77);

    reports failed = analyse_with(*state, queen_up, "evaluate = function() error('oops') end");
    assert_string_equal(failed.problem.code, "script_error");
    assert_contains(failed.problem.detail, "oops");
}

static void a_bad_request_is_refused_at_once(void **state)
{
    rk_host *host = *state;
    rk_session *session =
        start_game(host, (rk_game_request){.flags = RK_SESSION_REMOTE, .opponent = "human"});
    rk_problem problem = {0};
    rk_analysis_request request = {sizeof request, .lines = 1};
    assert_null(rk_jobs(host)->analyse(session, &request, note, NULL, &problem));
    assert_contains(problem.detail, "a depth or a time");
    request.depth = 1;
    request.personality = BUILD_DIR "/share/rookery/ai-scripts/personalities/balanced.lua";
    assert_null(rk_jobs(host)->analyse(session, &request, note, NULL, &problem));
    assert_contains(problem.detail, "Choose from");
}

static void cancelled_jobs_leave_the_backlog_and_say_nothing(void **state)
{
    rk_host *host = *state;
    rk_session *session = set_up(host, NULL);
    reports found = {0};
    rk_job *jobs[MAX_WORKERS + 3];
    rk_analysis_request endless = {sizeof endless, .depth = RK_MAX_DEPTH, .lines = 1};
    for (size_t i = 0; i < RK_COUNT(jobs); i++)
        jobs[i] = rk_jobs(host)->analyse(session, &endless, note, &found, NULL);
    assert_int_equal(rk_jobs(host)->backlog(host), RK_COUNT(jobs) - ((app *)host)->workers.limit);

    for (size_t i = 0; i < RK_COUNT(jobs); i++)
        rk_jobs(host)->cancel(jobs[i]);
    assert_int_equal(rk_jobs(host)->backlog(host), 0);
    assert_int_equal(analyse(host, NULL, NULL).depth, 3);
    assert_int_equal(found.calls, 0);
}

static void a_clock_is_limit_enough(void **state)
{
    reports found = {0};
    rk_analysis_request request = {sizeof request, .lines = 1, .clock = {.time = 200}};
    assert_non_null(rk_jobs(*state)->analyse(set_up(*state, NULL), &request, note, &found, NULL));
    await_calls(*state, &found.calls, 1);
    assert_int_equal(found.line_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(it_finds_a_mate_and_its_line),
        HOST_TEST(a_finished_game_has_no_lines),
        HOST_TEST(a_personality_scores_the_positions),
        HOST_TEST(a_clock_is_limit_enough),
        HOST_TEST(a_bad_request_is_refused_at_once),
        HOST_TEST(cancelled_jobs_leave_the_backlog_and_say_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
