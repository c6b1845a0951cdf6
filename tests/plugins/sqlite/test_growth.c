/* A record of any length comes back whole, and a move costs the same, counted in pages. */
#include "fixture.h"

#include "connection.h"

#include <stdio.h>

enum { MEASURED_MOVES = 500, MEGABYTE = 1 << 20 };

typedef struct growing_game {
    rk_connection *connection;
    rk_stored_game stored;
    rk_text record;
} growing_game;

static void append(growing_game *self, const char *more)
{
    int64_t seen = self->stored.revision++;
    self->stored.record = more;
    assert_done(store->save(self->connection, &self->stored, seen, &problem));
    rk_text_add(&self->record, more);
    self->stored.record = rk_text_get(&self->record);
}

static growing_game begin_game(rk_connection *connection, const char *id, int comment_bytes)
{
    growing_game game = {connection, sample_game(id), {0}};
    game.stored.revision = 0;
    rk_text opening = {0};
    rk_text_printf(&opening, "{%*s}\n", comment_bytes, id);
    append(&game, rk_text_get(&opening));
    rk_text_free(&opening);
    return game;
}

static void play(growing_game *self, int moves)
{
    for (int i = 0; i < moves; i++) {
        char line[40];
        snprintf(line, sizeof line, "move e2e4 %u\n", ++self->stored.ply);
        append(self, line);
    }
}

/* Since it was last asked. */
static int count_of(const rk_connection *connection, int counter)
{
    int count, highest;
    sqlite3_db_status(connection->database, counter, &count, &highest, true);
    return count;
}

typedef struct cost {
    int used, written;
} cost;

static cost cost_of_moves(int comment_bytes, int earlier_moves)
{
    rk_connection *connection = open_store();
    statements_execute(connection, "PRAGMA synchronous = OFF", NULL);
    growing_game game = begin_game(connection, "a", comment_bytes);
    play(&game, earlier_moves);

    cost pages;
    for (int round = 0; round < 2; round++) { /* the first only resets the counters */
        play(&game, round * MEASURED_MOVES);
        pages.used = count_of(connection, SQLITE_DBSTATUS_CACHE_HIT) +
                     count_of(connection, SQLITE_DBSTATUS_CACHE_MISS);
        pages.written = count_of(connection, SQLITE_DBSTATUS_CACHE_WRITE);
    }
    assert_stored(connection, &game.stored);
    rk_text_free(&game.record);
    store->close(connection);
    remove(STORE_PATH);
    return pages;
}

TEST(a_move_writes_two_pages_however_long_the_game)
{
    cost costs[] = {cost_of_moves(0, 50), cost_of_moves(0, 5000), cost_of_moves(MEGABYTE, 50)};
    for (size_t i = 0; i < RK_COUNT(costs); i++) {
        assert_in_range(costs[i].written, MEASURED_MOVES, MEASURED_MOVES * 21 / 10);
        assert_in_range(costs[i].used, MEASURED_MOVES, costs[0].used * 21 / 20);
    }
}

TEST(games_that_grow_side_by_side_stay_apart)
{
    rk_connection *connection = store->open(store, NULL, &problem);
    growing_game games[] = {begin_game(connection, "a", 0), begin_game(connection, "b", 3000)};
    for (int length = 1; length < 3000; length += 97)
        for (size_t i = 0; i < RK_COUNT(games); i++) {
            rk_text comment = {0};
            rk_text_printf(&comment, "한글 %*s\n", length, games[i].stored.id);
            append(&games[i], rk_text_get(&comment));
            rk_text_free(&comment);
            assert_stored(connection, &games[i].stored);
        }
    for (size_t i = 0; i < RK_COUNT(games); i++)
        rk_text_free(&games[i].record);
    store->close(connection);
}

TEST(a_replaced_or_removed_game_leaves_no_parts)
{
    rk_connection *connection = open_store();
    growing_game game = begin_game(connection, "a", 3000);
    assert_true(restore_one(connection, &game.stored, 1));
    assert_stored(connection, &game.stored);
    rk_stored_game shorter = sample_game("a");
    assert_true(restore_one(connection, &shorter, 1));
    assert_stored(connection, &shorter);

    assert_true(restore_one(connection, &game.stored, 1));
    assert_answer("SELECT count(*) FROM parts", "1;");
    assert_done(store->remove(connection, "a", &problem));
    assert_answer("SELECT count(*) FROM parts", "0;");
    rk_text_free(&game.record);
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_move_writes_two_pages_however_long_the_game),
        STORE_TEST(games_that_grow_side_by_side_stay_apart),
        STORE_TEST(a_replaced_or_removed_game_leaves_no_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
