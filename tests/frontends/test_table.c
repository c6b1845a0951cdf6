#include "unit.h"

#include "common/table.h"

#include <rookery/support/words.h>

/* A host whose one game is a count of moves. It takes any move but "bad". */
struct rk_session {
    uint32_t move_count;
    bool lesson;
    rk_session_listener *listener;
    void *context;
};

static rk_session *open_session(rk_host *host, uint32_t flags, rk_problem *problem)
{
    (void)host, (void)flags, (void)problem;
    return test_calloc(1, sizeof(rk_session));
}

static rk_session *resume_none(rk_host *host, const char *id, uint32_t flags, rk_problem *problem)
{
    (void)host, (void)flags;
    RK_FAIL(problem, "not_found", "No {1}.", id);
    return NULL;
}

static rk_session *open_lesson(rk_host *host, const char *id, const char *profile, uint32_t flags,
                               rk_problem *problem)
{
    (void)profile;
    if (id)
        return resume_none(host, id, flags, problem);
    rk_session *session = open_session(host, flags, problem);
    session->lesson = true;
    return session;
}

static bool press(rk_session *session, const char *button, uint32_t *ply, rk_problem *problem)
{
    (void)session;
    --*ply;
    return strcmp(button, "earlier") == 0 || RK_FAIL(problem, "not_found", "No.");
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
    view->card.kind = session->lesson ? RK_CARD_LESSON : RK_CARD_NONE;
    return view;
}

static void free_view(const rk_view *view)
{
    test_free((void *)view);
}

static bool play(rk_session *session, const char *move, rk_problem *problem)
{
    if (strcmp(move, "bad") == 0)
        return RK_FAIL(problem, "unreadable", "No.");
    session->move_count++;
    return true;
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
    .resume_session = resume_none,
    .close_session = close_session,
    .listen = listen_to,
    .view = make_view,
    .free_view = free_view,
    .play = play,
    .press = press,
    .lesson_session = open_lesson,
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
        table_step step;
        uint32_t ply;
    } walk[] = {{TABLE_NEXT, 3},     {TABLE_PREVIOUS, 2}, {TABLE_FIRST, 0},
                {TABLE_PREVIOUS, 0}, {TABLE_NEXT, 1},     {TABLE_LAST, 3}};
    game_table table;
    open_after(&table, 3);
    for (size_t i = 0; i < RK_COUNT(walk); i++) {
        table_take_step(&table, walk[i].step);
        assert_int_equal(table.view->ply, walk[i].ply);
    }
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
    assert_false(table_resume(&table, "x"));
    assert_string_equal(table.refusal.code, "not_found");
    assert_true(table_play(&table, "good"));
    assert_int_equal(table.view->move_count, 3);
    table_close(&table);
}

TEST(a_button_leads_to_the_position_that_the_host_names)
{
    game_table table;
    open_after(&table, 3);
    assert_true(table_press(&table, "earlier"));
    assert_int_equal(table.view->ply, 2);
    assert_false(table_press(&table, "other"));
    assert_int_equal(table.view->ply, 2);
    table_close(&table);
}

TEST(the_game_waits_while_lessons_are_taken)
{
    game_table table;
    open_after(&table, 3);
    assert_false(table_learn(&table, "unknown"));
    assert_false(table.in_lesson);
    assert_true(table_learn(&table, NULL));
    assert_true(table_learn(&table, NULL));
    assert_true(table.in_lesson);
    assert_int_equal(table.view->move_count, 0);

    assert_true(table_leave_lesson(&table));
    assert_false(table.in_lesson);
    let_computer_move(&table);
    assert_int_equal(table.view->move_count, 4);
    assert_true(table_learn(&table, NULL));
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
        cmocka_unit_test(the_game_waits_while_lessons_are_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
