#include "fixture.h"

TEST(every_member_of_a_game_comes_back)
{
    rk_stored_game game = {.size = sizeof game,
                           .id = "it's",
                           .revision = 7,
                           .profile = "민수'); --",
                           .variant = "ultima",
                           .players = {{"easy", "bold"}, {"hard", "shy"}},
                           .origin = RK_ORIGIN_IMPORTED,
                           .coin_tossed = true,
                           .seed = UINT64_MAX - 1,
                           .start_fen = "k7/8/8/8/8/8/8/K7 w - - 0 1",
                           .record = "a1a2 {007} a8a7 a2a3 a7a6\n",
                           .ply = 4,
                           .result = RK_DRAW,
                           .reason = "recorded",
                           .tags = "Event\tClub\n",
                           .created = 1700000000,
                           .updated = 5000000000};
    rk_connection *connection = open_store();
    assert_done(store->save(connection, &game, 0, &problem));
    rk_stored_game restored = game;
    restored.id = "restored";
    assert_true(restore_one(connection, &restored, 0));
    store->close(connection);

    connection = open_store();
    assert_stored(connection, &game);
    assert_stored(connection, &restored);
    store->close(connection);
}

TEST(a_later_save_appends_and_changes_only_the_summary)
{
    rk_connection *connection = open_store();
    rk_stored_game game = sample_game("a");
    game.record = "f2f3 e7e5 g2g4\n";
    game.tags = "Event\tClub\n";
    assert_done(store->save(connection, &game, 0, &problem));

    game.revision = 2;
    game.updated = 60;
    game.ply = 4;
    game.result = RK_BLACK_WINS;
    game.reason = "checkmate";
    rk_stored_game change = game;
    change.record = "move d8h4\n";
    change.tags = "";
    change.profile = change.variant = change.start_fen = "ignored";
    change.created = 30;
    assert_done(store->save(connection, &change, 1, &problem));

    game.record = "f2f3 e7e5 g2g4\nmove d8h4\n";
    assert_stored(connection, &game);

    change.revision = game.revision = 3;
    change.tags = game.tags = "White\tA\n";
    change.record = "";
    assert_done(store->save(connection, &change, 2, &problem));
    assert_stored(connection, &game);
    store->close(connection);
}

static void note_record(void *text, const rk_stored_game *game)
{
    rk_text_printf(text, "[%s]", game->record);
}

TEST(only_a_whole_list_has_the_records)
{
    rk_connection *connection = open_store();
    rk_stored_game game = sample_game("a");
    game.record = "e2e4";
    assert_done(store->save(connection, &game, 0, &problem));

    const rk_games_query queries[] = {
        {.profile = "ann"}, {.profile = "ann", .whole = true}, {.profile = NULL}, {.whole = true}};
    rk_text records = {0};
    for (size_t i = 0; i < RK_COUNT(queries); i++)
        assert_done(store->list(connection, &queries[i], note_record, &records, &problem));
    assert_string_equal(rk_text_get(&records), "[][e2e4][][e2e4]");
    rk_text_free(&records);
    store->close(connection);
}

TEST(only_the_first_of_two_writers_wins)
{
    rk_connection *first = open_store(), *second = open_store();
    add_game(first, "a", "ann");
    rk_stored_game winner = sample_game("a"), loser = sample_game("a");
    winner.revision = loser.revision = 2;
    winner.record = "e2e4";
    loser.record = "d2d4";

    assert_done(store->save(first, &winner, 1, &problem));
    assert_refused(store->save(second, &loser, 1, &problem), "stale_revision");
    assert_refused(store->save(second, &loser, 0, &problem), "stale_revision");
    assert_stored(second, &winner);

    int64_t revision;
    assert_done(store->revision(second, "a", &revision, &problem));
    assert_int_equal(revision, 2);
    store->close(first);
    store->close(second);
}

TEST(a_removed_game_is_not_found)
{
    rk_connection *connection = open_store();
    add_game(connection, "gone", "ann");
    assert_done(store->remove(connection, "gone", &problem));

    rk_stored_game game = sample_game("gone");
    int64_t revision;
    assert_refused(store->save(connection, &game, 1, &problem), "not_found");
    assert_refused(store->load(connection, "gone", describe_game, NULL, &problem), "not_found");
    assert_refused(store->revision(connection, "gone", &revision, &problem), "not_found");
    assert_refused(store->touch(connection, "gone", &problem), "not_found");
    assert_refused(store->remove(connection, "gone", &problem), "not_found");
    assert_contains(problem.detail, "gone");
    store->close(connection);
}

TEST(a_profile_is_listed_in_pages_with_the_latest_first)
{
    rk_connection *connection = open_store();
    add_game(connection, "a", "ann");
    add_game(connection, "b", "ann");
    add_game(connection, "x", "bob");
    add_game(connection, "c", "ann");
    int64_t cursor = assert_page(connection, 0, 2, "cb");
    cursor = assert_page(connection, cursor, 2, "a");
    assert_page(connection, cursor, 2, "");

    rk_stored_game game = sample_game("a");
    assert_done(store->touch(connection, "a", &problem));
    assert_page(connection, 0, 0, "acb");
    assert_stored(connection, &game);

    game.id = "b";
    game.revision = 2;
    assert_done(store->save(connection, &game, 1, &problem));
    assert_page(connection, 0, 0, "bac");
    store->close(connection);
}

TEST(restored_games_go_behind_the_others_all_or_none)
{
    rk_connection *connection = open_store();
    add_game(connection, "a", "ann");
    rk_stored_game b = sample_game("b"), c = sample_game("c");
    const rk_stored_game *both[] = {&b, &c};
    const int64_t unseen[] = {0, 0};
    uint32_t taken;
    c.revision = 0;
    assert_false(store->restore(connection, both, unseen, 2, &taken, &problem));
    assert_page(connection, 0, 0, "a");

    c.revision = 1;
    assert_done(store->restore(connection, both, unseen, 2, &taken, &problem));
    assert_int_equal(taken, 2);
    assert_page(connection, assert_page(connection, 0, 2, "ab"), 2, "c");
    store->close(connection);
}

TEST(a_restored_game_replaces_only_the_revision_that_was_seen)
{
    rk_connection *connection = open_store();
    rk_stored_game first = sample_game("a");
    first.record = "e2e4\n";
    assert_false(restore_one(connection, &first, 1));
    assert_true(restore_one(connection, &first, 0));
    add_game(connection, "b", "ann");
    rk_stored_game earliest = sample_game("c");
    assert_true(restore_one(connection, &earliest, 0));

    rk_stored_game later = first;
    later.revision = 3;
    later.record = "e2e4 e7e5\n";
    assert_false(restore_one(connection, &later, 0));
    assert_false(restore_one(connection, &later, 2));
    assert_stored(connection, &first);
    assert_true(restore_one(connection, &later, 1));
    assert_stored(connection, &later);
    assert_page(connection, 0, 0, "bac");
    store->close(connection);
}

TEST(the_record_counts_what_people_played_to_the_end)
{
    static const struct {
        const char *white, *black;
        rk_origin origin;
        rk_result result;
    } games[] = {
        {"", "easy", RK_ORIGIN_PLAYED, RK_WHITE_WINS},
        {"", "easy", RK_ORIGIN_PLAYED, RK_WHITE_WINS},
        {"", "easy", RK_ORIGIN_PLAYED, RK_DRAW},
        {"hard", "", RK_ORIGIN_PLAYED, RK_BLACK_WINS},
        {"", "", RK_ORIGIN_PLAYED, RK_DRAW},
        {"", "hard", RK_ORIGIN_PLAYED, RK_ONGOING},
        {"", "easy", RK_ORIGIN_SET_UP, RK_DRAW},
        {"", "easy", RK_ORIGIN_IMPORTED, RK_DRAW},
        {"easy", "hard", RK_ORIGIN_PLAYED, RK_DRAW},
    };
    rk_connection *connection = open_store();
    for (size_t i = 0; i < RK_COUNT(games); i++) {
        rk_short_text id = rk_number((int64_t)i);
        rk_stored_game game = sample_game(id.text);
        game.players[RK_WHITE].level = games[i].white;
        game.players[RK_BLACK].level = games[i].black;
        game.origin = games[i].origin;
        game.result = games[i].result;
        assert_done(store->save(connection, &game, 0, &problem));
    }
    assert_record(connection, "ann", "chess / 0 0 1;chess /easy 2 0 1;chess hard/ 0 1 0;");
    assert_record(connection, "bob", "");

    rk_stored_game undone = sample_game("0");
    undone.revision = 2;
    assert_done(store->save(connection, &undone, 1, &problem));
    assert_done(store->remove(connection, "3", &problem));
    assert_record(connection, "ann", "chess / 0 0 1;chess /easy 1 0 1;");
    store->close(connection);
}

static void note_value(void *text, const char *value)
{
    rk_text_printf(text, "[%s]", value);
}

TEST(values_belong_to_one_profile)
{
    rk_connection *connection = open_store();
    assert_done(store->set_value(connection, "ann", "lesson", "rook", &problem));
    assert_done(store->set_value(connection, "ann", "lesson", "queen", &problem));

    rk_text seen = {0};
    assert_done(store->get_value(connection, "ann", "lesson", note_value, &seen, &problem));
    assert_done(store->get_value(connection, "ann", "other", note_value, &seen, &problem));
    assert_done(store->get_value(connection, "bob", "lesson", note_value, &seen, &problem));
    assert_string_equal(rk_text_get(&seen), "[queen]");
    rk_text_free(&seen);
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(every_member_of_a_game_comes_back),
        STORE_TEST(a_later_save_appends_and_changes_only_the_summary),
        STORE_TEST(only_a_whole_list_has_the_records),
        STORE_TEST(only_the_first_of_two_writers_wins),
        STORE_TEST(a_removed_game_is_not_found),
        STORE_TEST(a_profile_is_listed_in_pages_with_the_latest_first),
        STORE_TEST(restored_games_go_behind_the_others_all_or_none),
        STORE_TEST(a_restored_game_replaces_only_the_revision_that_was_seen),
        STORE_TEST(the_record_counts_what_people_played_to_the_end),
        STORE_TEST(values_belong_to_one_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
