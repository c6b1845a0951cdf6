#include "unit.h"

#include "common/table.h"

#include <rookery/support/words.h>

/* A host whose one game is a count of moves. It takes any move but "bad", and a few actions. */
struct rk_session {
    uint32_t move_count;
    rk_session_listener *listener;
    void *context;
};

static rk_session *open_session(rk_host *host, uint32_t flags, rk_problem *problem)
{
    (void)host, (void)flags, (void)problem;
    return test_calloc(1, sizeof(rk_session));
}

static bool act(rk_session *session, rk_act *call, rk_problem *problem)
{
    bool opens = strcmp(call->name, "new") == 0 || strcmp(call->name, "unwritten") == 0;
    call->opened = opens ? open_session(NULL, 0, problem) : NULL;
    if (strcmp(call->name, "unwritten") == 0)
        return RK_FAIL(problem, "not_written", "No.");
    if (strcmp(call->name, "earlier") == 0)
        call->ply = (call->ply == RK_LATEST_PLY ? session->move_count : call->ply) - 1;
    else if (strcmp(call->name, "move") == 0 && strcmp(call->subject, "bad") != 0)
        session->move_count++;
    else if (!opens)
        return RK_FAIL(problem, call->subject ? "unreadable" : "not_found", "No.");
    return true;
}

static void close_session(rk_session *session)
{
    test_free(session);
}

static void listen_to(rk_session *session, rk_session_listener *listener, void *context)
{
    session->listener = listener;
    session->context = context;
}

static const rk_view *make_view(rk_session *session, uint32_t ply, const rk_voice *voice)
{
    (void)voice;
    rk_view *view = test_malloc(sizeof *view);
    *view = (rk_view){.files = 8, .ranks = 8, .fen = "", .move_count = session->move_count};
    view->refusal = (rk_view_refusal){ply < view->move_count ? "earlier_position" : "", ""};
    view->ply = ply < view->move_count ? ply : view->move_count;
    return view;
}

static void free_view(const rk_view *view)
{
    test_free((void *)view);
}

static const rk_voice *no_voice(rk_host *host, const char *language)
{
    (void)host, (void)language;
    return NULL;
}

static const char *always_true(rk_host *host, const char *key)
{
    (void)host, (void)key;
    return "true";
}

static rk_host counting_host = {
    .voice = no_voice,
    .setting = always_true,
    .launch_session = open_session,
    .close_session = close_session,
    .listen = listen_to,
    .view = make_view,
    .free_view = free_view,
    .act = act,
};

static void open_after(game_table *table, int moves)
{
    assert_true(table_open(table, &counting_host, 0, NULL));
    for (int i = 0; i < moves; i++)
        assert_true(table_play(table, "good"));
}

static void let_computer_move(game_table *table)
{
    table->session->move_count++;
    table->session->listener(table->session->context, table->session);
}

TEST(a_refusal_stays_until_the_next_deed)
{
    game_table table;
    open_after(&table, 0);
    assert_false(table_play(&table, "bad"));
    table_follow(&table, (board_intent){.kind = BOARD_NO_INTENT});
    assert_string_equal(table.refusal.code, "unreadable");
    table_follow(&table, (board_intent){.kind = BOARD_PICKED});
    assert_string_equal(table.refusal.detail, "");
    table_close(&table);
}

TEST(steps_stop_at_both_ends)
{
    static const struct {
        const char *step;
        uint32_t ply;
    } walk[] = {{"next", 3}, {"back", 2}, {"first", 0}, {"back", 0}, {"next", 1}, {"last", 3}};
    game_table table;
    open_after(&table, 3);
    for (size_t i = 0; i < RK_COUNT(walk); i++) {
        assert_true(table_look(&table, walk[i].step));
        assert_int_equal(table.view->ply, walk[i].ply);
    }
    assert_false(table_look(&table, "open"));
    table_close(&table);
}

TEST(an_earlier_position_stays_in_view_and_takes_no_move)
{
    game_table table;
    open_after(&table, 2);
    table_go_to(&table, 1);
    let_computer_move(&table);
    assert_int_equal(table.view->ply, 1);
    assert_false(table_play(&table, "good"));
    assert_string_equal(table.refusal.code, "earlier_position");

    table_go_to(&table, 3);
    let_computer_move(&table);
    assert_int_equal(table.view->ply, 4);
    table_close(&table);
}

TEST(a_game_that_fails_to_open_leaves_the_old_one)
{
    game_table table;
    open_after(&table, 2);
    assert_false(table_act(&table, "resume", NULL, NULL, 0));
    assert_string_equal(table.refusal.code, "not_found");
    assert_true(table_play(&table, "good"));
    assert_int_equal(table.view->move_count, 3);
    table_close(&table);
}

TEST(a_button_leads_to_the_position_that_the_host_names)
{
    game_table table;
    open_after(&table, 3);
    assert_true(table_act(&table, "earlier", NULL, NULL, 0));
    assert_true(table_act(&table, "earlier", NULL, NULL, 0));
    assert_int_equal(table.view->ply, 1);
    assert_false(table_act(&table, "other", NULL, NULL, 0));
    assert_int_equal(table.view->ply, 1);
    table_close(&table);
}

TEST(a_session_that_an_action_opens_is_followed_even_after_a_refusal)
{
    game_table table;
    open_after(&table, 3);
    table_go_to(&table, 1);
    assert_true(table_act(&table, "new", NULL, NULL, 0));
    let_computer_move(&table);
    let_computer_move(&table);
    assert_int_equal(table.view->ply, 2);

    assert_false(table_act(&table, "unwritten", NULL, NULL, 0));
    assert_string_equal(table.refusal.code, "not_written");
    assert_int_equal(table.view->move_count, 0);
    table_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_stays_until_the_next_deed),
        cmocka_unit_test(steps_stop_at_both_ends),
        cmocka_unit_test(an_earlier_position_stays_in_view_and_takes_no_move),
        cmocka_unit_test(a_game_that_fails_to_open_leaves_the_old_one),
        cmocka_unit_test(a_button_leads_to_the_position_that_the_host_names),
        cmocka_unit_test(a_session_that_an_action_opens_is_followed_even_after_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
