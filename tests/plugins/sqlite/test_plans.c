/* What keeps a store of many games quick, seen in SQLite's plans rather than on a clock. */
#include "fixture.h"

#include "connection.h"

static void read_nothing(void *context, result_row *row)
{
    (void)context, (void)row;
}

static void assert_plan(statement which, const char *want)
{
    rk_connection *connection = open_store();
    assert_done(statement_read(connection, which,
                               ARGUMENTS({.text = "ann"}, {.number = 1}, {.number = 2}),
                               read_nothing, NULL, &problem));
    rk_text question = {0}, plan = {0};
    rk_text_printf(&question, "EXPLAIN QUERY PLAN %s", sqlite3_sql(connection->statements[which]));

    enum { DETAIL_COLUMN = 3 };
    sqlite3_stmt *steps;
    sqlite3_prepare_v2(connection->database, rk_text_get(&question), -1, &steps, NULL);
    while (sqlite3_step(steps) == SQLITE_ROW)
        rk_text_printf(&plan, "%s\n", sqlite3_column_text(steps, DETAIL_COLUMN));
    sqlite3_finalize(steps);

    assert_contains(rk_text_get(&plan), want);
    assert_null(strstr(rk_text_get(&plan), "SCAN games"));
    assert_null(strstr(rk_text_get(&plan), "TEMP B-TREE"));
    rk_text_free(&question);
    rk_text_free(&plan);
    store->close(connection);
}

TEST(a_page_of_games_is_a_range_of_an_index)
{
    assert_plan(LIST_GAMES, "INDEX games_by_recency (profile=? AND recency<?)");
}

TEST(the_record_reads_only_an_index)
{
    assert_plan(COUNT_RESULTS,
                "COVERING INDEX counted_games (profile=? AND pairing=? AND result=?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_page_of_games_is_a_range_of_an_index),
        STORE_TEST(the_record_reads_only_an_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
