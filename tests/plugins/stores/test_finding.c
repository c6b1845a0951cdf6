/* Finding games by their entries, and puzzles by their shelves; and a record that grows long. */
#include "fixture.h"

enum { METHOD = 7 };
#define ANY_RESULT UINT32_MAX

static const uint64_t keys[] = {1, UINT64_MAX - 1, 3, 1, 4};

static void add_indexed(rk_connection *connection, const char *id, rk_result result,
                        rk_game_entry entry)
{
    rk_stored_game game = sample_game(id);
    entry.method = METHOD;
    game.result = result;
    game.entry = &entry;
    assert_true(restore_one(connection, &game, 0));
}

static rk_connection *open_library(void)
{
    rk_connection *connection = open_store();
    add_indexed(connection, "a", RK_WHITE_WINS,
                (rk_game_entry){0, "anna lee 50%", {"anna", "lee"}, keys, 5});
    add_indexed(connection, "b", RK_DRAW,
                (rk_game_entry){0, "lee ann 500", {"lee", "ann"}, keys + 3, 2});
    add_indexed(connection, "c", RK_DRAW, (rk_game_entry){0, "", {"", ""}, keys + 3, 1});
    return connection;
}

static void assert_found(rk_connection *connection, rk_criteria wanted, const char *want)
{
    assert_listed(connection, (rk_games_query){.profile = "ann", .criteria = &wanted}, want);
}

TEST(games_are_found_by_words_players_and_positions)
{
    rk_connection *connection = open_library();
    assert_found(connection, (rk_criteria){"", "", {ANY_RESULT, 0}, "", 0}, "abc");
    assert_found(connection, (rk_criteria){"lee nn", "", {ANY_RESULT, 0}, "", 0}, "ab");
    assert_found(connection, (rk_criteria){"0%", "", {ANY_RESULT, 0}, "", 0}, "a");
    assert_found(connection, (rk_criteria){"", "ann\n", {ANY_RESULT, ANY_RESULT}, "", 0}, "b");
    assert_found(connection, (rk_criteria){"", "x\nlee\n", {0, 1 << RK_WHITE_WINS}, "", 0}, "a");
    assert_found(connection, (rk_criteria){"", "", {ANY_RESULT, 0}, "chess", keys[1]}, "a");
    assert_found(connection, (rk_criteria){"", "", {ANY_RESULT, 0}, "ultima", keys[1]}, "");
    store->close(connection);
}

TEST(a_game_counts_for_the_move_after_the_first_occurrence)
{
    rk_connection *connection = open_library();
    rk_move_count moves[] = {{.key = keys[1]}, {.key = 4}};
    const rk_move_count want[] = {{keys[1], {[RK_WHITE_WINS] = 1}}, {4, {[RK_DRAW] = 1}}};
    assert_done(store->count_moves(connection, "ann",
                                   &(rk_criteria){"", "", {ANY_RESULT, 0}, "chess", 1}, moves, 2,
                                   &problem));
    assert_memory_equal(moves, want, sizeof want);
    store->close(connection);
}

static void note_id(void *text, const rk_stored_game *game)
{
    rk_text_add(text, game->id);
}

static size_t count_unindexed(rk_connection *connection, int64_t method)
{
    rk_text ids = {0};
    assert_done(
        store->list_unindexed(connection, "ann", "chess", method, 9, note_id, &ids, &problem));
    size_t count = ids.length;
    rk_text_free(&ids);
    return count;
}

TEST(a_change_drops_the_entry)
{
    rk_connection *connection = open_library();
    assert_int_equal(count_unindexed(connection, METHOD), 0);
    assert_int_equal(count_unindexed(connection, METHOD + 1), 3);
    rk_stored_game games[] = {sample_game("a"), sample_game("a")};
    games[1].revision = 2;
    assert_done(store->save(connection, &games[1], 1, &problem));
    assert_int_equal(count_unindexed(connection, METHOD), 1);

    uint32_t taken;
    games[0].entry = games[1].entry = &(rk_game_entry){METHOD, "new", {"", ""}, keys, 1};
    assert_done(store->index_games(connection, games, 2, &taken, &problem));
    assert_int_equal(taken, 1);
    assert_found(connection, (rk_criteria){"new", "", {ANY_RESULT, 0}, "", 0}, "a");
    store->close(connection);
}

static void note_puzzle(void *text, const rk_stored_puzzle *puzzle)
{
    rk_text_add(text, puzzle->id);
}

static void assert_puzzles(rk_connection *connection, rk_puzzles_query query, const char *want)
{
    rk_text ids = {0};
    query.variant = "chess";
    query.limit = 9;
    assert_done(store->list_puzzles(connection, &query, note_puzzle, &ids, &problem));
    assert_string_equal(rk_text_get(&ids), want);
    rk_text_free(&ids);
}

TEST(puzzles_are_found_by_id_theme_and_band)
{
    const rk_stored_puzzle puzzles[] = {{"p", "", "", "fork pin", 1510, 0},
                                        {"q", "", "", "", 1599, 0},
                                        {"r", "", "", "fork", 1600, 0},
                                        {"p", "", "", "", 1, 0}};
    rk_connection *connection = open_store();
    assert_puzzles(connection, (rk_puzzles_query){.theme = ""}, "");
    uint32_t taken;
    assert_done(store->add_puzzles(connection, "chess", puzzles, 4, &taken, &problem));
    assert_int_equal(taken, 3);
    assert_puzzles(connection, (rk_puzzles_query){0}, "pqr");
    assert_puzzles(connection, (rk_puzzles_query){.id = "q"}, "q");
    assert_puzzles(connection, (rk_puzzles_query){.theme = "", .rating = 1500}, "pq");
    assert_puzzles(connection, (rk_puzzles_query){.theme = "fork", .rating = 1550}, "p");
    store->close(connection);
}

static void note_memories(void *text, const rk_stored_game *game)
{
    rk_text_printf(text, "%s/%s", game->memory[RK_WHITE], game->memory[RK_BLACK]);
}

TEST(a_long_record_and_the_memories_come_back_whole)
{
    rk_connection *connection = open_quick_store();
    rk_stored_game game = sample_game("a");
    rk_text whole = {0}, line = {0}, memories = {0};
    for (game.revision = 1; game.revision <= 300; game.revision++) {
        rk_text_cut(&line, 0);
        rk_text_printf(&line, "the change number %d\n", (int)game.revision);
        rk_text_add(&whole, game.record = line.bytes);
        game.memory[RK_BLACK] = game.revision == 2 ? "kept" : NULL;
        assert_done(store->save(connection, &game, game.revision - 1, &problem));
    }
    game.revision--;
    game.record = whole.bytes;
    assert_stored(connection, &game);
    assert_done(store->load(connection, "a", note_memories, &memories, &problem));
    assert_string_equal(rk_text_get(&memories), "/kept");
    rk_text_free(&whole);
    rk_text_free(&line);
    rk_text_free(&memories);
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(games_are_found_by_words_players_and_positions),
        STORE_TEST(a_game_counts_for_the_move_after_the_first_occurrence),
        STORE_TEST(a_change_drops_the_entry),
        STORE_TEST(puzzles_are_found_by_id_theme_and_band),
        STORE_TEST(a_long_record_and_the_memories_come_back_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
