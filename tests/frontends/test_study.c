#include "unit.h"

#include "common/study.h"

#include <stdio.h>
#include <stdlib.h>

/* 1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. Nf3 */
static const rk_view_node nodes[] = {
    {.id = 1},
    {.id = 2, .parent = 1},
    {.id = 7, .parent = 1, .opens = true},
    {.id = 4, .parent = 7},
    {.id = 5, .parent = 7, .opens = true},
    {.id = 6, .parent = 1, .opens = true},
    {.id = 3, .parent = 2},
};
static const rk_view_tree tree = {.nodes = nodes, .node_count = RK_COUNT(nodes)};

struct rk_session {
    rk_view view;
    char sent[32];
};

static bool act(rk_session *session, rk_act *call, rk_problem *problem)
{
    (void)problem;
    snprintf(session->sent, sizeof session->sent, "%s %s", call->name, call->subject);
    if (strcmp(call->name, "node") == 0)
        session->view.node = (uint32_t)strtoul(call->subject, NULL, 10);
    return true;
}

static const rk_view *view_of(rk_session *session, uint32_t ply, const rk_voice *voice)
{
    (void)ply, (void)voice;
    return &session->view;
}

static void keep_view(const rk_view *view)
{
    (void)view;
}

static const rk_voice *no_voice(rk_host *host, const char *language)
{
    (void)host, (void)language;
    return NULL;
}

static const char *any_setting(rk_host *host, const char *key)
{
    (void)host, (void)key;
    return "";
}

static game_table table_of(rk_session *session)
{
    static rk_host host = {.act = act,
                           .view = view_of,
                           .free_view = keep_view,
                           .voice = no_voice,
                           .setting = any_setting};
    *session = (rk_session){.view = {.files = 9, .ranks = 10, .fen = "", .tree = &tree}};
    game_table table = {.host = &host, .session = session, .view = &session->view};
    board_start(&table.board, table.view);
    return table;
}

static void forks_are_visited_in_the_order_of_reading(void **state)
{
    (void)state;
    static const uint32_t down[] = {2, 7, 4, 5, 6, 6}, up[] = {5, 4, 7, 2, 2, 2};
    rk_session session;
    game_table table = table_of(&session);
    for (size_t i = 0; i < RK_COUNT(down); i++) {
        table_go_to_fork(&table, 1);
        assert_int_equal(table.view->node, down[i]);
    }
    for (size_t i = 0; i < RK_COUNT(up); i++) {
        table_go_to_fork(&table, -1);
        assert_int_equal(table.view->node, up[i]);
    }
}

static void shapes_are_spelt_as_in_pgn(void **state)
{
    (void)state;
    rk_session session;
    game_table table = table_of(&session);
    rk_square corner = board_square_at(&table.board, 0, 8);
    table_draw_shape(&table, (rk_shape){corner, RK_NO_SQUARE, RK_SHAPE_GREEN});
    assert_string_equal(session.sent, "");
    table_draw_shape(&table, (rk_shape){corner, corner, shape_colour_for(true, false)});
    assert_string_equal(session.sent, "shape Ri10");
    table_draw_shape(&table, (rk_shape){0, corner, shape_colour_for(false, true)});
    assert_string_equal(session.sent, "shape Ba1i10");
}

static void only_analysis_moves_in_an_earlier_position(void **state)
{
    (void)state;
    rk_session session;
    game_table table = table_of(&session);
    session.view.refusal = (rk_view_refusal){"earlier_position", ""};
    assert_false(table_play(&table, "d4"));
    session.view.analysing = true;
    assert_true(table_play(&table, "d4"));
    assert_string_equal(session.sent, "move d4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forks_are_visited_in_the_order_of_reading),
        cmocka_unit_test(shapes_are_spelt_as_in_pgn),
        cmocka_unit_test(only_analysis_moves_in_an_earlier_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
