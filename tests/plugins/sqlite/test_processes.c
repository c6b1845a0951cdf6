#include "fixture.h"

#include <signal.h>
#include <stdio.h>

enum { WRITERS = 4, MOVES_EACH = 25 };

static int64_t revision_of_shared_game(void)
{
    rk_connection *connection = open_store();
    int64_t revision;
    assert_done(store->revision(connection, "shared", &revision, &problem));
    store->close(connection);
    return revision;
}

/* Tries until it is this process that raises the revision. */
static bool move_once(rk_connection *connection)
{
    rk_stored_game game = sample_game("shared");
    do {
        int64_t seen;
        if (!store->revision(connection, game.id, &seen, &problem))
            seen = 0;
        game.revision = seen + 1;
        if (store->save(connection, &game, seen, &problem))
            return true;
    } while (rk_problem_is(&problem, "stale_revision") || strstr(problem.detail, "locked"));
    return false;
}

/* Leaves the store open, as a crash would. */
static int play_moves(void)
{
    rk_connection *connection = store->open(store, STORE_PATH, &problem);
    int moves = 0;
    while (connection && moves < MOVES_EACH && move_once(connection))
        moves++;
    if (moves < MOVES_EACH)
        fprintf(stderr, "%s\n", problem.detail);
    return moves;
}

TEST(processes_make_one_store_and_lose_no_move)
{
    int writers[WRITERS];
    for (int i = 0; i < WRITERS; i++)
        writers[i] = start_process(play_moves);
    int moves = 0;
    for (int i = 0; i < WRITERS; i++)
        moves += finish_process(writers[i]);
    assert_int_equal(moves, WRITERS * MOVES_EACH);
    assert_int_equal(revision_of_shared_game(), moves);
}

static int play_and_crash(void)
{
    play_moves();
    return raise(SIGKILL);
}

TEST(saved_moves_survive_a_kill)
{
    assert_int_equal(finish_process(start_process(play_and_crash)), -SIGKILL);
    assert_int_equal(revision_of_shared_game(), MOVES_EACH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(processes_make_one_store_and_lose_no_move),
        STORE_TEST(saved_moves_survive_a_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
