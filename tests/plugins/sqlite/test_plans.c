/* What keeps a store of many games quick, seen in SQLite's plans rather than on a clock. */
#include "fixture.h"

#include "connection.h"

/* The plan has `want` in it, and not `unwanted`. */
static void assert_plan(statement which, const char *want, const char *unwanted)
{
    rk_connection *connection = open_store();
    statement_run(connection, which, NO_ARGUMENTS, NULL); /* only to compile it */
    rk_text question = {0}, plan = {0};
    rk_text_printf(&question, "EXPLAIN QUERY PLAN %s", sqlite3_sql(connection->statements[which]));

    enum { DETAIL_COLUMN = 3 };
    sqlite3_stmt *steps;
    sqlite3_prepare_v2(connection->database, rk_text_get(&question), -1, &steps, NULL);
    while (sqlite3_step(steps) == SQLITE_ROW)
        rk_text_printf(&plan, "%s\n", sqlite3_column_text(steps, DETAIL_COLUMN));
    sqlite3_finalize(steps);

    assert_contains(rk_text_get(&plan), want);
    assert_null(strstr(rk_text_get(&plan), unwanted));
    rk_text_free(&question);
    rk_text_free(&plan);
    store->close(connection);
}

TEST(a_page_of_games_is_a_range_of_an_index_that_ends_before_the_blank_ones)
{
    assert_plan(LIST_GAMES, "games_by_recency (profile=? AND recency>? AND recency<?)",
                "TEMP B-TREE");
    assert_plan(LIST_GAMES, "games_by_recency", "parts");
    assert_plan(LIST_WHOLE_GAMES, "games_by_recency (profile=? AND recency<?)", "TEMP B-TREE");
}

TEST(the_parts_of_a_game_are_found_in_order)
{
    const statement users[] = {READ_GAME, LIST_WHOLE_GAMES, LIST_ALL_GAMES, REMOVE_PARTS};
    for (size_t i = 0; i < RK_COUNT(users); i++)
        assert_plan(users[i], "INDEX parts_by_game (game=?)", "TEMP B-TREE");
    assert_plan(ADD_PART, "SEARCH games", "SCAN");
}

TEST(old_blank_games_are_a_range_of_an_index)
{
    assert_plan(REMOVE_OLD_BLANK_GAMES, "INDEX disposable_games (updated<?)", "SCAN");
}

TEST(all_games_are_listed_without_sorting)
{
    assert_plan(LIST_ALL_GAMES, "INDEX games_by_recency", "TEMP B-TREE");
}

TEST(a_game_finds_its_place_in_an_index)
{
    const statement writers[] = {ADD_GAME, CHANGE_GAME, TOUCH_GAME, RESTORE_GAME};
    for (size_t i = 0; i < RK_COUNT(writers); i++)
        assert_plan(writers[i], "games_by_recency (profile=? AND recency>? AND recency<?)", "SCAN");
}

TEST(the_record_reads_no_game_and_no_other_profile)
{
    assert_plan(COUNT_RESULTS, "SEARCH tallies USING PRIMARY KEY (profile=?)", "games");
}

TEST(values_with_a_prefix_are_a_range)
{
    assert_plan(LIST_VALUES, "PRIMARY KEY (profile=? AND name>? AND name<?)", "TEMP B-TREE");
}

TEST(a_search_sorts_nothing_and_a_change_finds_its_entry)
{
    assert_plan(SEARCH_GAMES, "entries_by_recency (profile=? AND recency>? AND recency<?)",
                "TEMP B-TREE");
    assert_plan(LIST_NEXT_KEYS, "entries_by_recency (profile=?", "TEMP B-TREE");
    assert_plan(LIST_UNINDEXED, "entries_by_method (profile=? AND variant=? AND method<?)",
                "SCAN games");
    assert_plan(LIST_UNINDEXED, "unindexed_by_pairing (profile=? AND pairing=?)", "SCAN unindexed");
    assert_plan(MARK_INDEXED, "(game=?)", "SCAN");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_page_of_games_is_a_range_of_an_index_that_ends_before_the_blank_ones),
        STORE_TEST(the_parts_of_a_game_are_found_in_order),
        STORE_TEST(old_blank_games_are_a_range_of_an_index),
        STORE_TEST(all_games_are_listed_without_sorting),
        STORE_TEST(a_game_finds_its_place_in_an_index),
        STORE_TEST(values_with_a_prefix_are_a_range),
        STORE_TEST(a_search_sorts_nothing_and_a_change_finds_its_entry),
        STORE_TEST(the_record_reads_no_game_and_no_other_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
