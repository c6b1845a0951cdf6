#include "fixture.h"

#include <dlfcn.h>
#include <ftw.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

const rk_store *store;
rk_problem problem;

static const char *database_url(void)
{
    return getenv("ROOKERY_TEST_DATABASE");
}

static int empty_database(void)
{
    return execlp("psql", "psql", "--quiet", database_url(), "--command",
                  "SET client_min_messages = error; DROP SCHEMA IF EXISTS rookery CASCADE", NULL);
}

int fixture_enter(void **state)
{
    void *library = dlopen(database_url() ? POSTGRES_PLUGIN : SQLITE_PLUGIN, RTLD_NOW);
    const rk_plugin *plugin = library ? dlsym(library, RK_ENTRY_SYMBOL) : NULL;
    if (!plugin)
        return -1;
    store = (const rk_store *)plugin->components[0];
    problem = (rk_problem){0};

    char *folder = strdup(P_tmpdir "/rookery-XXXXXX");
    *state = folder;
    if (!folder || !mkdtemp(folder) || chdir(folder) != 0)
        return -1;
    return database_url() ? finish_process(start_process(empty_database)) : 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int fixture_leave(void **state)
{
    enum { OPEN_FOLDERS = 4 };
    int removed = nftw(*state, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return removed;
}

static rk_connection *open_at(const char *path)
{
    rk_connection *connection =
        store->open(store, database_url() ? database_url() : path, &problem);
    assert_done(connection);
    return connection;
}

rk_connection *open_store(void)
{
    return open_at(STORE_PATH);
}

rk_connection *open_quick_store(void)
{
    return open_at(NULL);
}

rk_stored_game sample_game(const char *id)
{
    return (rk_stored_game){.size = sizeof(rk_stored_game),
                            .id = id,
                            .revision = 1,
                            .profile = "ann",
                            .variant = "chess",
                            .players = {{"", ""}, {"easy", "balanced"}},
                            .start_fen = "",
                            .record = "",
                            .reason = "",
                            .tags = ""};
}

void describe_game(void *text, const rk_stored_game *game)
{
    rk_text_printf(text, "%s|%" PRId64 "|%s|%s|%s:%s|%s:%s|%d|%d|%" PRIu64, game->id,
                   game->revision, game->profile, game->variant, game->players[0].level,
                   game->players[0].personality, game->players[1].level,
                   game->players[1].personality, game->origin, game->coin_tossed, game->seed);
    rk_text_printf(text, "|%s|%s|%u|%d|%s|%s|%d|%" PRId64 "|%" PRId64, game->start_fen,
                   game->record, game->ply, game->result, game->reason, game->tags, game->blank,
                   game->created, game->updated);
}

void assert_stored(rk_connection *connection, const rk_stored_game *game)
{
    rk_text want = {0}, got = {0};
    describe_game(&want, game);
    assert_done(store->load(connection, game->id, describe_game, &got, &problem));
    assert_string_equal(rk_text_get(&got), rk_text_get(&want));
    rk_text_free(&want);
    rk_text_free(&got);
}

void add_game(rk_connection *connection, const char *id, const char *profile)
{
    rk_stored_game game = sample_game(id);
    game.profile = profile;
    assert_done(store->save(connection, &game, 0, &problem));
}

typedef struct listing {
    rk_text ids;
    int64_t cursor;
} listing;

static void note_game(void *context, const rk_stored_game *game)
{
    listing *page = context;
    rk_text_add(&page->ids, game->id);
    page->cursor = game->cursor;
}

int64_t assert_listed(rk_connection *connection, rk_games_query query, const char *want)
{
    listing page = {0};
    query.size = sizeof query;
    assert_done(store->list(connection, &query, note_game, &page, &problem));
    assert_string_equal(rk_text_get(&page.ids), want);
    rk_text_free(&page.ids);
    return page.cursor;
}

int64_t assert_page(rk_connection *connection, int64_t after, uint32_t limit, const char *want)
{
    return assert_listed(connection,
                         (rk_games_query){.profile = "ann", .after = after, .limit = limit}, want);
}

bool restore_one(rk_connection *connection, const rk_stored_game *game, int64_t seen)
{
    uint32_t taken;
    assert_done(store->restore(connection, &game, &seen, 1, &taken, &problem));
    return taken == 1;
}

static void describe_row(void *text, const rk_record_row *row)
{
    rk_text_printf(text, "%s %s/%s %" PRIu64 " %" PRIu64 " %" PRIu64 ";", row->variant,
                   row->players[0].level, row->players[1].level, row->white_wins, row->black_wins,
                   row->draws);
}

void assert_record(rk_connection *connection, const char *profile, const char *want)
{
    rk_text rows = {0};
    assert_done(store->record(connection, profile, describe_row, &rows, &problem));
    assert_string_equal(rk_text_get(&rows), want);
    rk_text_free(&rows);
}

static int add_row(void *text, int count, char **columns, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++)
        rk_text_printf(text, "%s%c", columns[i] ? columns[i] : "", i + 1 < count ? '|' : ';');
    return 0;
}

rk_text ask_sql(const char *path, const char *sql)
{
    rk_text rows = {0};
    sqlite3 *database;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    if (sqlite3_exec(database, sql, add_row, &rows, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(database));
    sqlite3_close(database);
    return rows;
}

void assert_answer(const char *sql, const char *want)
{
    rk_text rows = ask_sql(STORE_PATH, sql);
    assert_string_equal(rk_text_get(&rows), want);
    rk_text_free(&rows);
}

void run_sql(const char *path, const char *sql)
{
    rk_text rows = ask_sql(path, sql);
    rk_text_free(&rows);
}

bool give_up_root(void)
{
    return geteuid() != 0 || (chown(".", NOBODY, NOBODY) == 0 && setuid(NOBODY) == 0);
}

int start_process(int (*work)(void))
{
    pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        _exit(work());
    return process;
}

int finish_process(int process)
{
    int status;
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}
