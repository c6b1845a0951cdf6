#include "fixture.h"

#include "checkpoint.h"
#include "connection.h"

#include <sys/stat.h>

static off_t size_of_file(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_size;
}

static void add_games(rk_connection *connection, int count)
{
    for (int i = 0; i < count; i++)
        add_game(connection, rk_number(i).text, "ann");
}

TEST(no_checkpoint_runs_beside_a_writer)
{
    rk_connection *connection = open_store();
    off_t empty = size_of_file(STORE_PATH);
    static char many_pages[100 * 1000];
    memset(many_pages, 'x', sizeof many_pages - 1);
    assert_done(store->set_value(connection, "ann", "long", many_pages, &problem));
    sqlite3 *writer;
    sqlite3_open(STORE_PATH, &writer);
    assert_int_equal(sqlite3_exec(writer, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    checkpoint_now(connection->database);
    assert_int_equal(size_of_file(STORE_PATH), empty);

    sqlite3_close(writer);
    checkpoint_now(connection->database);
    assert_true(size_of_file(STORE_PATH) > empty);
    store->close(connection);
}

TEST(the_log_stays_short_without_the_checkpoints_of_sqlite)
{
    rk_connection *connection = open_store();
    sqlite3_stmt *asking;
    sqlite3_prepare_v2(connection->database, "PRAGMA wal_autocheckpoint", -1, &asking, NULL);
    assert_int_equal(sqlite3_step(asking), SQLITE_ROW);
    assert_int_equal(sqlite3_column_int(asking, 0), 0);
    sqlite3_finalize(asking);
    add_games(connection, 800);
    assert_in_range(size_of_file(STORE_PATH "-wal"), 4 * 1000 * 1000, 5 * 1000 * 1000);
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(no_checkpoint_runs_beside_a_writer),
        STORE_TEST(the_log_stays_short_without_the_checkpoints_of_sqlite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
