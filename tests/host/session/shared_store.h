/* Two hosts that keep their games in one file, as two processes would. */
#ifndef TESTS_HOST_SHARED_STORE_H
#define TESTS_HOST_SHARED_STORE_H

#include "host/fixture.h"

#include <sqlite3.h>
#include <stdio.h>
#include <unistd.h>

typedef struct two_hosts {
    app *here, *there;
    char folder[64], path[80];
    sqlite3 *locker;
} two_hosts;

static inline app *open_host_on(const char *path)
{
    void *opened;
    open_host(&opened);
    app *owner = opened;
    settings_put(&owner->settings, SETTING_PERSISTENCE, strdup("true"), NULL);
    settings_put(&owner->settings, SETTING_STORE_PATH, strdup(path), NULL);
    assert_true(app_connect(owner, NULL));
    return owner;
}

static inline int open_two_hosts(void **state)
{
    two_hosts *both = *state = calloc(1, sizeof *both);
    snprintf(both->folder, sizeof both->folder, P_tmpdir "/rookery-XXXXXX");
    assert_non_null(mkdtemp(both->folder));
    snprintf(both->path, sizeof both->path, "%s/games.db", both->folder);
    both->here = open_host_on(both->path);
    both->there = open_host_on(both->path);
    return 0;
}

static inline int close_two_hosts(void **state)
{
    two_hosts *both = *state;
    close_host(&(void *){both->here});
    close_host(&(void *){both->there});
    unlink(both->path);
    int removed = rmdir(both->folder);
    free(both);
    return removed;
}

#define SHARED_TEST(name) cmocka_unit_test_setup_teardown(name, open_two_hosts, close_two_hosts)

static inline void lock_store(two_hosts *both)
{
    sqlite3_open(both->path, &both->locker);
    assert_int_equal(sqlite3_exec(both->locker, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
}

static inline void unlock_store(two_hosts *both)
{
    sqlite3_close(both->locker);
}

#endif
