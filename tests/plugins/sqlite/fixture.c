#include "fixture.h"

#include <dlfcn.h>
#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

const rk_store *store;
rk_problem problem;

int fixture_enter(void **state)
{
    void *library = dlopen(SQLITE_PLUGIN, RTLD_NOW);
    const rk_plugin *plugin = library ? dlsym(library, RK_ENTRY_SYMBOL) : NULL;
    if (!plugin)
        return -1;
    store = (const rk_store *)plugin->components[0];
    problem = (rk_problem){0};

    char *folder = strdup(P_tmpdir "/rookery-XXXXXX");
    *state = folder;
    return folder && mkdtemp(folder) ? chdir(folder) : -1;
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

rk_connection *open_store(void)
{
    rk_connection *connection = store->open(store, STORE_PATH, &problem);
    assert_done(connection);
    return connection;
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
                            .moves = "",
                            .reason = "",
                            .tags = "",
                            .annotations = ""};
}

void run_sql(const char *path, const char *sql)
{
    sqlite3 *database;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    if (sqlite3_exec(database, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(database));
    sqlite3_close(database);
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
