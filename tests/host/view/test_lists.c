#include "host/fixture.h"

#define LIST(...) ((rk_list_request){.name = __VA_ARGS__})

static const rk_list *make_list(void **state, rk_list_request request)
{
    rk_problem problem = {0};
    request.size = sizeof request;
    const rk_list *list = host_api.list(*state, &request, &problem);
    if (!list)
        fail_msg("%s", problem.detail);
    return list;
}

/* The first cells of each row, after a star if it is the current one. */
static void assert_rows(void **state, rk_list_request request, uint32_t cells, const char *wanted)
{
    const rk_list *list = make_list(state, request);
    rk_text got = {0};
    for (uint32_t row = 0; row < list->row_count; row++) {
        rk_text_add(&got, list->rows[row].current ? "*" : "");
        for (uint32_t i = 0; i < cells; i++)
            rk_text_printf(&got, "%s%s", list->rows[row].cells[i], i + 1 < cells ? "|" : "\n");
    }
    assert_string_equal(rk_text_get(&got), wanted);
    rk_text_free(&got);
    host_api.free_list(list);
}

static void assert_no_list(void **state, rk_list_request request, const char *code)
{
    rk_problem problem = {0};
    assert_null(host_api.list(*state, &request, &problem));
    assert_string_equal(problem.code, code);
}

static rk_session *begin_game(void **state, const char *difficulty)
{
    rk_session *session =
        start_game(*state, (rk_game_request){.opponent = difficulty ? NULL : "human",
                                             .difficulty = difficulty});
    play_all(session, MOVES("d4"));
    return session;
}

static rk_session *act_on_row(rk_session *session, const char *name, const char *id)
{
    rk_act call = ACTION(name, id, .size = sizeof call);
    assert_true(host_api.act(session, &call, NULL));
    return call.opened;
}

static void games_are_listed_latest_first_and_blank_ones_not_at_all(void **state)
{
    rk_session *shown = begin_game(state, "easy");
    take_action(shown, "resign");
    take_action(begin_game(state, NULL), "undo");
    start_game(*state, (rk_game_request){0});
    assert_rows(state, LIST("games", shown), 3,
                "White – Black|Chess|unfinished\n*You – Computer (easy)|Chess|0-1\n");
    assert_rows(state, LIST("games", .profile = "guest"), 1, "");
}

static void pages_follow_one_another(void **state)
{
    rk_session *first = begin_game(state, NULL);
    for (int i = 0; i < 3; i++)
        begin_game(state, NULL);
    const rk_list *page = make_list(state, LIST("games", .limit = 2));
    const rk_list *last = make_list(state, LIST("games", .after = page->next, .limit = 2));
    assert_int_equal(page->row_count, 2);
    assert_int_equal(last->row_count, 2);
    assert_string_equal(last->rows[1].id, first->game->file.id);
    assert_string_equal(last->next, "");
    host_api.free_list(page);
    host_api.free_list(last);
    assert_no_list(state, LIST("games", .after = "soon"), "bad_request");
    assert_no_list(state, LIST("undo"), "not_found");
}

static void a_games_row_resumes_or_deletes_it(void **state)
{
    host_api.close_session(begin_game(state, "easy"));
    rk_session *shown = begin_game(state, NULL);
    const rk_list *list = make_list(state, LIST("games"));
    const char *resume = list->row_actions[0].name, *delete = list->row_actions[1].name;
    const char *own = list->rows[0].id, *other = list->rows[1].id;
    assert_null(act_on_row(shown, resume, own));
    rk_session *opened = act_on_row(shown, resume, other);
    assert_string_equal(opened->game->file.id, other);
    host_api.close_session(opened);

    assert_null(act_on_row(shown, delete, other));
    assert_refused(shown, ACTION(delete, other), "not_found");
    assert_refused(shown, ACTION(resume, other), "not_found");
    assert_refused(shown, ACTION(delete), "bad_request");
    assert_refused(shown, ACTION(resume, ""), "bad_request");
    assert_int_equal(session_board(act_on_row(shown, delete, own))->ply, 0);
    assert_rows(state, LIST("games"), 1, "");
    host_api.free_list(list);
}

static void the_record_counts_a_game_while_it_stands_at_its_end(void **state)
{
    rk_session *lost = begin_game(state, "easy");
    take_action(lost, "resign");
    assert_rows(state, LIST("record"), 5, "Computer (easy)|as White|0|1|0\n");
    take_action(lost, "undo");
    assert_rows(state, LIST("record"), 5, "");
    take_action(lost, "redo");
    assert_rows(state, LIST("record"), 5, "Computer (easy)|as White|0|1|0\n");

    rk_session *drawn = begin_game(state, NULL);
    take_action(drawn, "draw");
    take_action(drawn, "draw");
    act_on_row(drawn, "delete", lost->game->file.id);
    assert_rows(state, LIST("record"), 5, "Two players|for White|0|0|1\n");
}

static void a_bad_game_of_a_file_is_a_row_with_a_fault(void **state)
{
    static const char pgn[] = "1. d4 *\n\n1. d5 *\n\n[White \"A\x1b[2J\"]\n\n1. c4 c5 0-1\n";
    rk_pgn_source source = {sizeof source, .bytes = pgn, .length = strlen(pgn)};
    const rk_list *page = make_list(state, LIST("pgn-games", .pgn = &source, .limit = 2));
    assert_string_equal(page->rows[0].fault, "");
    assert_contains(page->rows[1].fault, "d5 cannot be played");
    const rk_list *last = make_list(state, LIST("pgn-games", .pgn = &source, .after = page->next));
    assert_int_equal(last->row_count, 1);
    assert_contains(last->rows[0].cells[0], "3. A\xef\xbf\xbd[2J");

    rk_session *shown = begin_game(state, NULL);
    const char *open = page->row_actions[0].name;
    assert_refused(shown, ACTION(open, page->rows[1].id, .pgn = &source), "bad_pgn");
    rk_act call = ACTION(open, last->rows[0].id, .pgn = &source);
    assert_true(host_api.act(shown, &call, NULL));
    assert_outcome(call.opened, "0-1 recorded");
    assert_rows(state, LIST("record"), 1, "");
    assert_no_list(state, LIST("pgn-games"), "not_found");
    host_api.free_list(page);
    host_api.free_list(last);
}

static void a_lessons_row_opens_it_and_the_list_leads_back(void **state)
{
    rk_session *shown = begin_game(state, NULL);
    const rk_list *before = make_list(state, LIST("lessons", shown));
    assert_true(before->rows[0].current);
    assert_int_equal(before->action_count, 0);
    rk_session *lesson = act_on_row(shown, before->row_actions[0].name, before->rows[2].id);
    host_api.close_session(shown);
    assert_rows(state, LIST("games", lesson), 1, "*White – Black\n");

    const rk_list *after = make_list(state, LIST("lessons", lesson));
    assert_true(after->rows[2].current && !after->rows[0].current);
    assert_int_equal(session_board(act_on_row(lesson, after->actions[0].name, NULL))->ply, 1);
    host_api.free_list(before);
    host_api.free_list(after);
}

static void lessons_are_folded_by_chapter_until_they_are_searched(void **state)
{
    const rk_list *all = make_list(state, LIST("lessons"));
    uint32_t rows = 0;
    for (uint32_t i = 0; i < all->fold_count; rows += all->folds[i++].row_count) {
        assert_int_equal(all->folds[i].first_row, rows);
        assert_int_equal(all->folds[i].folded, i > 0);
    }
    assert_int_equal(rows, all->row_count);
    assert_string_equal(all->folds[0].summary, "0 of 2 finished");

    rk_list_request search = LIST("lessons", .values = &(rk_value){"search", " CANN, janggi"});
    search.value_count = 1;
    const rk_list *found = make_list(state, search);
    assert_int_equal(found->fold_count, 0);
    assert_string_equal(found->rows[0].id, "janggi-cannon");
    search.values = &(rk_value){"search", "cannon ultima"};
    assert_rows(state, search, 1, "");
    host_api.free_list(all);
    host_api.free_list(found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(games_are_listed_latest_first_and_blank_ones_not_at_all),
        HOST_TEST(pages_follow_one_another),
        HOST_TEST(a_games_row_resumes_or_deletes_it),
        HOST_TEST(the_record_counts_a_game_while_it_stands_at_its_end),
        HOST_TEST(a_bad_game_of_a_file_is_a_row_with_a_fault),
        HOST_TEST(lessons_are_folded_by_chapter_until_they_are_searched),
        HOST_TEST(a_lessons_row_opens_it_and_the_list_leads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
