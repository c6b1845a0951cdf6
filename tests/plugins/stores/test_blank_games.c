#include "fixture.h"

enum { WEEK = 7 * 24 * 60 * 60 };

static const rk_games_query whole = {.profile = "ann", .whole = true};

static rk_stored_game blank_game(const char *id, int64_t updated)
{
    rk_stored_game game = sample_game(id);
    game.blank = true;
    game.updated = updated;
    return game;
}

static void add_blank_game(rk_connection *connection, const char *id, int64_t updated)
{
    rk_stored_game game = blank_game(id, updated);
    assert_done(store->save(connection, &game, 0, &problem));
}

TEST(a_blank_game_is_only_in_whole_lists_and_behind_the_others)
{
    rk_connection *connection = open_store();
    add_blank_game(connection, "x", 0);
    assert_page(connection, 0, 0, "");
    add_game(connection, "a", "ann");
    add_blank_game(connection, "y", 0);
    assert_done(store->touch(connection, "x", &problem));

    assert_page(connection, 0, 0, "a");
    assert_listed(connection, (rk_games_query){.profile = NULL}, "a");
    assert_listed(connection, (rk_games_query){.whole = true}, "axy");
    rk_games_query page = {.profile = "ann", .limit = 2, .whole = true};
    page.after = assert_listed(connection, page, "ax");
    assert_listed(connection, page, "y");

    rk_stored_game game = blank_game("x", 0);
    assert_stored(connection, &game);
    store->close(connection);
}

TEST(a_blank_game_becomes_the_latest_with_its_first_move)
{
    rk_connection *connection = open_store();
    add_blank_game(connection, "x", 0);
    add_game(connection, "a", "ann");
    rk_stored_game game = blank_game("x", 0);
    game.revision = 2;
    assert_done(store->save(connection, &game, 1, &problem));
    assert_page(connection, 0, 0, "a");

    game.revision = 3;
    game.blank = false;
    assert_done(store->save(connection, &game, 2, &problem));
    assert_page(connection, 0, 0, "xa");
    assert_stored(connection, &game);
    store->close(connection);
}

TEST(a_restored_game_is_listed_once_it_is_not_blank)
{
    rk_connection *connection = open_store();
    add_game(connection, "a", "ann");
    rk_stored_game game = blank_game("x", 0);
    assert_true(restore_one(connection, &game, 0));
    assert_page(connection, 0, 0, "a");

    game.blank = false;
    assert_true(restore_one(connection, &game, 1));
    assert_page(connection, 0, 0, "ax");
    store->close(connection);
}

TEST(a_new_blank_game_removes_a_few_of_the_oldest)
{
    rk_connection *connection = open_store();
    for (int64_t second = 1; second <= 7; second++)
        add_blank_game(connection, rk_number(second).text, second);
    rk_stored_game played = sample_game("a");
    played.updated = WEEK + 7;
    assert_done(store->save(connection, &played, 0, &problem));
    assert_listed(connection, whole, "a7654321");

    add_blank_game(connection, "x", WEEK + 7);
    assert_listed(connection, whole, "ax765");
    add_blank_game(connection, "y", WEEK + 7);
    assert_listed(connection, whole, "ayx7");
    store->close(connection);
}

TEST(a_game_with_anything_to_lose_is_never_removed)
{
    rk_connection *connection = open_store();
    rk_stored_game kept[] = {blank_game("s", 0), blank_game("r", 0), sample_game("p")};
    kept[0].origin = RK_ORIGIN_SET_UP;
    kept[1].result = RK_DRAW;
    for (size_t i = 0; i < RK_COUNT(kept); i++)
        assert_done(store->save(connection, &kept[i], 0, &problem));

    add_blank_game(connection, "x", WEEK + 1);
    assert_listed(connection, whole, "pxrs");
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_blank_game_is_only_in_whole_lists_and_behind_the_others),
        STORE_TEST(a_blank_game_becomes_the_latest_with_its_first_move),
        STORE_TEST(a_restored_game_is_listed_once_it_is_not_blank),
        STORE_TEST(a_new_blank_game_removes_a_few_of_the_oldest),
        STORE_TEST(a_game_with_anything_to_lose_is_never_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
