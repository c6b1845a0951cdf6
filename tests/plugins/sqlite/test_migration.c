/* From format 1, in the file that release 1.0 left. */
#include "fixture.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOG_PATH STORE_PATH "-wal"

/* Both formats have these. */
#define KEPT                                                                                    \
    "SELECT id, revision, profile, pairing, origin, coin_tossed, seed, created, updated, ply, " \
    "result, reason, start_fen, tags FROM games ORDER BY profile, recency;"                     \
    "SELECT * FROM pairings; SELECT * FROM tallies; SELECT * FROM profile_values;"
#define EVERYTHING                                                                               \
    "PRAGMA user_version; PRAGMA integrity_check; SELECT sql FROM sqlite_schema; SELECT * FROM " \
    "games;" KEPT

static void copy_old_store(void)
{
    mkdir("data", S_IRWXU);
    FILE *from = fopen(FORMAT1_STORE, "rb"), *to = fopen(STORE_PATH, "wb");
    assert_true(from && to);
    for (int byte; (byte = getc(from)) != EOF;)
        putc(byte, to);
    fclose(from);
    fclose(to);
}

/* Adds a game of Ann's, as her latest. `values` are the origin, ply, result, reason, moves and
 * annotations, in SQL. */
static void add_old_game(const char *id, const char *values)
{
    rk_text sql = {0};
    rk_text_printf(&sql,
                   "INSERT INTO games (id, revision, profile, recency, pairing, coin_tossed, seed,"
                   " created, updated, start_fen, tags, origin, ply, result, reason, moves,"
                   " annotations) SELECT '%s', 1, 'ann', (1 << 40) + count(*), 1, 0, 0, 0, 0, '',"
                   " '', %s FROM games",
                   id, values);
    run_sql(STORE_PATH, rk_text_get(&sql));
    rk_text_free(&sql);
}

/* More than SQLite's cache, so that its migration writes to the log long before it commits. */
static void make_large_old_store(void)
{
    copy_old_store();
    run_sql(STORE_PATH,
            "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT 1500)"
            " INSERT INTO games SELECT id || n, revision, profile || n, recency, pairing, origin,"
            " coin_tossed, seed, created, updated, ply, result, reason, start_fen, moves, tags,"
            " annotations FROM copies, games");
}

static void note_record(void *text, const rk_stored_game *game)
{
    rk_text_add(text, game->record);
}

static void assert_migrated(rk_connection *connection, const char *id, const char *want)
{
    rk_text record = {0};
    assert_done(store->load(connection, id, note_record, &record, &problem));
    assert_string_equal(rk_text_get(&record), want);
    rk_text_free(&record);
}

static void assert_opens_whole(void)
{
    rk_text kept = ask_sql(STORE_PATH, KEPT);
    rk_connection *connection = open_store();
    assert_migrated(connection, "d11f2fveay", "f2f3 e7e5 g2g4 d8h4\nend 0-1 rules\n");
    store->close(connection);
    assert_answer("PRAGMA user_version; PRAGMA integrity_check", "2;ok;");
    assert_answer(KEPT, rk_text_get(&kept));
    rk_text_free(&kept);
}

TEST(all_beside_the_moves_stays_as_it_was)
{
    copy_old_store();
    assert_opens_whole();

    rk_connection *connection = open_store();
    assert_record(connection, "api", "chess / 1 0 0;");
    assert_done(store->remove(connection, "t1gqrecwmk", &problem));
    assert_record(connection, "api", "");
    store->close(connection);
}

TEST(moves_notes_and_result_become_one_record)
{
    static const struct {
        const char *old, *want;
    } cases[] = {
        {"0, 0, 0, '', '', ''", "\n"},
        {"0, 2, 0, '', 'e2e4 e7e5', ''", "e2e4 e7e5\n"},
        {"0, 1, 1, 'checkmate', 'a7a8q', ''", "a7a8q\nend 1-0 rules\n"},
        {"1, 0, 3, 'stalemate', '', ''", "\nend 1/2-1/2 rules\n"},
        {"2, 0, 2, 'recorded', '', '0\t\tForfeit\t\n'", "{Forfeit}\nend 0-1 recorded\n"},
        {"2, 2, 0, '', 'e2e4 e7e5', '0\t\t첫 수\t\n1\t$1 $14\tBest\t(1. d4 {x}) {y} (1. c4)\n'",
         "{첫 수} e2e4 $1 $14 {Best} (1. d4 {x}) {y} (1. c4) e7e5\n"},
        {"2, 3, 0, '', 'e2e4 e7e5 g1f3', '2\t\t\t(1... c5)\n3\t$2\t\t\n'",
         "e2e4 e7e5 (1... c5) g1f3 $2\n"},
        {"2, 1, 0, '', 'e2e4', 'damaged\n\n1\t\n9\t\tBeyond the end\t'", "damaged e2e4\n"},
    };
    copy_old_store();
    for (size_t i = 0; i < RK_COUNT(cases); i++)
        add_old_game(rk_number((int64_t)i).text, cases[i].old);
    rk_connection *connection = open_store();
    for (size_t i = 0; i < RK_COUNT(cases); i++)
        assert_migrated(connection, rk_number((int64_t)i).text, cases[i].want);
    store->close(connection);
}

TEST(a_long_record_leaves_its_row_and_grows_on)
{
    copy_old_store();
    add_old_game("a", "2, 1, 0, '', 'e2e4', printf('1\t\t%100000s\t\n', 'Long')");
    rk_connection *connection = open_store();
    assert_answer("SELECT length(tail) FROM games WHERE id = 'a'", "0;");

    rk_stored_game game = sample_game("a");
    game.revision = 2;
    game.record = "move e7e5\n";
    assert_done(store->save(connection, &game, 1, &problem));
    rk_text want = {0};
    rk_text_printf(&want, "e2e4 {%100000s}\nmove e7e5\n", "Long");
    assert_migrated(connection, "a", rk_text_get(&want));
    rk_text_free(&want);
    store->close(connection);
}

TEST(games_with_no_move_become_blank_unless_imported)
{
    copy_old_store();
    add_old_game("m", "0, 1, 0, '', 'e2e4', ''");
    add_old_game("i", "2, 0, 0, '', '', ''");
    add_old_game("s", "1, 0, 0, '', '', ''");
    add_old_game("p", "0, 0, 0, '', '', ''");
    rk_connection *connection = open_store();
    assert_page(connection, 0, 0, "im");
    assert_listed(connection, (rk_games_query){.profile = "ann", .whole = true}, "imps");
    store->close(connection);
}

TEST(one_damaged_game_does_not_stop_the_others)
{
    make_large_old_store();
    run_sql(STORE_PATH, "PRAGMA ignore_check_constraints = ON; UPDATE games SET result = 99,"
                        " pairing = 99, moves = CAST(x'66ff' AS TEXT) WHERE id = 'vwcg4pa7ve'");
    rk_connection *connection = open_store();
    assert_migrated(connection, "vwcg4pa7ve", "f\xff\n");
    assert_migrated(connection, "46c5s1yqsp", "d2d4\n");
    store->close(connection);
}

static off_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

static rlim_t room;

static void die(int signal)
{
    (void)signal;
    raise(SIGKILL);
}

static int open_in_little_room(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
    rk_connection *connection = store->open(store, STORE_PATH, &problem);
    int64_t revision;
    bool refused = store->revision(connection, "46c5s1yqsp", &revision, &problem) &&
                   !store->touch(connection, "46c5s1yqsp", &problem) &&
                   rk_problem_is(&problem, "store_unavailable") &&
                   strstr(problem.detail, "no room");
    store->close(connection);
    if (!refused)
        fprintf(stderr, "%s\n", problem.detail);
    return refused ? 0 : 1;
}

/* The limit on a file's size stops the migration half-way, and near its end. */
static void assert_survives(void (*on_limit)(int), int want_status)
{
    make_large_old_store();
    rk_text before = ask_sql(STORE_PATH, EVERYTHING);
    signal(SIGXFSZ, on_limit);
    for (rlim_t tenths = 5; tenths < 10; tenths += 4) {
        room = (rlim_t)size_of(STORE_PATH) * tenths / 10;
        assert_int_equal(finish_process(start_process(open_in_little_room)), want_status);
        assert_int_equal(size_of(LOG_PATH) > 0, want_status != 0);
        assert_answer(EVERYTHING, rk_text_get(&before));
    }
    signal(SIGXFSZ, SIG_DFL);
    rk_text_free(&before);
    assert_opens_whole();
}

TEST(a_killed_migration_leaves_the_old_store)
{
    assert_survives(die, -SIGKILL);
}

TEST(a_migration_on_a_full_disk_leaves_the_old_store_and_frees_its_room)
{
    assert_survives(SIG_IGN, 0);
}

static int open_before_and_after_permission(void)
{
    if (!give_up_root())
        return 1;
    chmod(STORE_PATH, S_IRUSR);
    rk_connection *connection = store->open(store, STORE_PATH, &problem);
    if (store->touch(connection, "46c5s1yqsp", &problem) || !strstr(problem.detail, "read-only"))
        return 2;
    chmod(STORE_PATH, S_IRUSR | S_IWUSR);
    return store->touch(connection, "46c5s1yqsp", &problem) ? 0 : 3;
}

TEST(a_read_only_store_is_migrated_once_it_may_be)
{
    copy_old_store();
    assert_true(geteuid() != 0 ||
                (chown("data", NOBODY, NOBODY) == 0 && chown(STORE_PATH, NOBODY, NOBODY) == 0));
    assert_int_equal(finish_process(start_process(open_before_and_after_permission)), 0);
    assert_opens_whole();
}

TEST(a_locked_store_is_migrated_by_a_later_use)
{
    copy_old_store();
    sqlite3 *other;
    sqlite3_open(STORE_PATH, &other);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    rk_connection *connection = open_store();
    assert_refused(store->touch(connection, "46c5s1yqsp", &problem), "store_unavailable");

    sqlite3_close(other);
    assert_migrated(connection, "46c5s1yqsp", "d2d4\n");
    store->close(connection);
}

static int open_and_use(void)
{
    rk_connection *connection = store->open(store, STORE_PATH, &problem);
    while (connection && !store->touch(connection, "t1gqrecwmk", &problem))
        if (!strstr(problem.detail, "locked"))
            return 2;
    return connection ? 0 : 1;
}

TEST(processes_that_open_it_at_once_migrate_it_once)
{
    make_large_old_store();
    int openers[3];
    for (size_t i = 0; i < RK_COUNT(openers); i++)
        openers[i] = start_process(open_and_use);
    for (size_t i = 0; i < RK_COUNT(openers); i++)
        assert_int_equal(finish_process(openers[i]), 0);
    assert_opens_whole();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(all_beside_the_moves_stays_as_it_was),
        STORE_TEST(moves_notes_and_result_become_one_record),
        STORE_TEST(a_long_record_leaves_its_row_and_grows_on),
        STORE_TEST(games_with_no_move_become_blank_unless_imported),
        STORE_TEST(one_damaged_game_does_not_stop_the_others),
        STORE_TEST(a_killed_migration_leaves_the_old_store),
        STORE_TEST(a_migration_on_a_full_disk_leaves_the_old_store_and_frees_its_room),
        STORE_TEST(a_read_only_store_is_migrated_once_it_may_be),
        STORE_TEST(a_locked_store_is_migrated_by_a_later_use),
        STORE_TEST(processes_that_open_it_at_once_migrate_it_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
