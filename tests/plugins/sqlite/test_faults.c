#include "fixture.h"

#include <glob.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_file(const char *path, const char *mode, long offset, const char *text)
{
    FILE *file = fopen(path, mode);
    assert_non_null(file);
    fseek(file, offset, SEEK_SET);
    fputs(text, file);
    fclose(file);
}

/* The names and bytes of the files beside the store, less the log's index, which is only a cache.
 */
static rk_text snapshot(void)
{
    rk_text all = {0};
    glob_t found;
    assert_int_equal(glob("data/*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        rk_text_add(&all, found.gl_pathv[i]);
        FILE *file = strstr(found.gl_pathv[i], "-shm") ? NULL : fopen(found.gl_pathv[i], "rb");
        if (!file)
            continue;
        char block[4096];
        for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
            rk_text_add_bytes(&all, block, length);
        fclose(file);
    }
    globfree(&found);
    return all;
}

static void assert_left_untouched(const char *cause)
{
    rk_text before = snapshot();
    rk_connection *connection = store->open(store, STORE_PATH, &problem);
    assert_refused(connection && store->touch(connection, "a", &problem), "bad_store");
    store->close(connection);
    assert_contains(problem.detail, STORE_PATH);
    assert_contains(problem.detail, cause);

    rk_text after = snapshot();
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.bytes, before.bytes, before.length);
    rk_text_free(&before);
    rk_text_free(&after);
}

static mode_t permissions_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & ACCESSPERMS;
}

TEST(a_new_store_is_private)
{
    umask(0);
    store->close(open_store());
    assert_int_equal(permissions_of("data"), 0700);
    assert_int_equal(permissions_of(STORE_PATH), 0600);
}

TEST(a_path_is_always_a_file_name)
{
    static const char *const paths[] = {":memory:", "file:games?mode=memory"};
    for (size_t i = 0; i < RK_COUNT(paths); i++) {
        store->close(store->open(store, paths[i], &problem));
        struct stat status;
        assert_int_equal(stat(paths[i], &status), 0);
        assert_true(status.st_size > 0);
    }
}

TEST(what_is_no_store_is_left_untouched)
{
    mkdir("data", S_IRWXU);
    mkdir(STORE_PATH, S_IRWXU);
    assert_left_untouched("is a folder");
    remove(STORE_PATH);

    /* SQLite takes a file of one byte for an empty one. */
    static const char *const texts[] = {"\n", "Buy milk.\n", "SQLite format 3"};
    for (size_t i = 0; i < RK_COUNT(texts); i++) {
        write_file(STORE_PATH, "w", 0, texts[i]);
        assert_left_untouched("not a file of Rookery's");
    }
    assert_refused(store->open(store, STORE_PATH "/games.db", &problem), "bad_store");
    assert_contains(problem.detail, "not a folder");
    remove(STORE_PATH);

    run_sql(STORE_PATH, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
    assert_left_untouched("not a file of Rookery's");
}

TEST(a_damaged_store_is_left_untouched)
{
    store->close(open_store());
    write_file(STORE_PATH, "r+", 100, "This is where the list of tables was.");
    assert_left_untouched("damaged");
}

TEST(a_newer_store_is_left_untouched)
{
    store->close(open_store());
    run_sql(STORE_PATH, "PRAGMA user_version = 99");
    assert_left_untouched("version 99");
}

static int migrate_and_crash(void)
{
    sqlite3 *database;
    sqlite3_open(STORE_PATH, &database);
    sqlite3_exec(database, "PRAGMA user_version = 99", NULL, NULL, NULL);
    return raise(SIGKILL);
}

TEST(a_newer_version_is_seen_in_the_log_too)
{
    store->close(open_store());
    assert_int_equal(finish_process(start_process(migrate_and_crash)), -SIGKILL);
    assert_left_untouched("version 99");
}

TEST(a_store_that_turns_newer_is_no_longer_written)
{
    rk_connection *connection = open_store();
    run_sql(STORE_PATH, "PRAGMA user_version = 99");
    rk_stored_game game = sample_game("a");
    assert_refused(store->save(connection, &game, 0, &problem), "bad_store");
    store->close(connection);
}

TEST(a_locked_store_can_be_read_and_later_written)
{
    store->close(open_store());
    sqlite3 *other;
    sqlite3_open(STORE_PATH, &other);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);

    rk_connection *connection = open_store();
    rk_stored_game game = sample_game("a");
    assert_refused(store->save(connection, &game, 0, &problem), "store_unavailable");
    assert_contains(problem.detail, STORE_PATH " are locked");

    sqlite3_close(other);
    assert_done(store->save(connection, &game, 0, &problem));
    store->close(connection);
}

TEST(a_save_that_finds_no_room_can_be_repeated)
{
    rk_connection *connection = open_store();
    rk_stored_game game = sample_game("a");

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    int64_t revision;
    assert_refused(store->revision(connection, "a", &revision, &problem), "not_found");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 1000, .rlim_max = usual.rlim_max});
    bool saved = store->save(connection, &game, 0, &problem);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_refused(saved, "store_unavailable");
    assert_contains(problem.detail, "no room");
    assert_done(store->save(connection, &game, 0, &problem));
    store->close(connection);
}

static int save_before_and_after_permission(void)
{
    if (!give_up_root())
        return 1;
    store->close(store->open(store, STORE_PATH, &problem));
    chmod(STORE_PATH, S_IRUSR);
    rk_connection *connection = store->open(store, STORE_PATH, &problem);
    rk_stored_game game = sample_game("a");
    if (!connection || store->save(connection, &game, 0, &problem))
        return 2;
    chmod(STORE_PATH, S_IRUSR | S_IWUSR);
    return store->save(connection, &game, 0, &problem) ? 0 : 3;
}

TEST(a_read_only_store_is_written_once_it_may_be)
{
    assert_int_equal(finish_process(start_process(save_before_and_after_permission)), 0);
}

TEST(one_damaged_game_hides_no_other)
{
    rk_connection *connection = open_store();
    add_game(connection, "a", "ann");
    add_game(connection, "b", "ann");
    run_sql(STORE_PATH, "PRAGMA ignore_check_constraints = ON;"
                        "UPDATE games SET result = 99, pairing = 99 WHERE id = 'b'");
    assert_page(connection, 0, 0, "ba");
    store->close(connection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(one_damaged_game_hides_no_other),
        STORE_TEST(a_new_store_is_private),
        STORE_TEST(a_path_is_always_a_file_name),
        STORE_TEST(what_is_no_store_is_left_untouched),
        STORE_TEST(a_damaged_store_is_left_untouched),
        STORE_TEST(a_newer_store_is_left_untouched),
        STORE_TEST(a_newer_version_is_seen_in_the_log_too),
        STORE_TEST(a_store_that_turns_newer_is_no_longer_written),
        STORE_TEST(a_locked_store_can_be_read_and_later_written),
        STORE_TEST(a_save_that_finds_no_room_can_be_repeated),
        STORE_TEST(a_read_only_store_is_written_once_it_may_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
