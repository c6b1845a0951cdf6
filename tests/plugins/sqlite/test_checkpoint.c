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

static int syncs;

static int count_sync(sqlite3_file *file, int flags)
{
    (void)file, (void)flags;
    syncs++;
    return SQLITE_OK;
}

TEST(deferred_writes_sync_the_log_once_and_later_ones_each)
{
    rk_connection *connection = open_store();
    add_game(connection, "first", "ann");
    sqlite3_file *log;
    sqlite3_file_control(connection->database, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    sqlite3_io_methods counting = *log->pMethods;
    counting.xSync = count_sync;
    log->pMethods = &counting;

    store->defer_sync(connection);
    add_games(connection, 20);
    assert_int_equal(syncs, 0);
    assert_done(store->sync(connection, &problem));
    assert_int_equal(syncs, 1);
    add_game(connection, "last", "ann");
    assert_int_equal(syncs, 2);
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(no_checkpoint_runs_beside_a_writer),
        STORE_TEST(the_log_stays_short_without_the_checkpoints_of_sqlite),
        STORE_TEST(deferred_writes_sync_the_log_once_and_later_ones_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
