/* A store in a folder of its own, reached through the plugin's vtable. */
#ifndef TESTS_SQLITE_FIXTURE_H
#define TESTS_SQLITE_FIXTURE_H

#include "unit.h"

#include <rookery/store.h>
#include <rookery/support/words.h>

/* Each test runs in an empty working directory. */
#define STORE_PATH "data/games.db"
#define STORE_TEST(name) cmocka_unit_test_setup_teardown(name, fixture_enter, fixture_leave)

extern const rk_store *store;
extern rk_problem problem;

int fixture_enter(void **state);
int fixture_leave(void **state);

rk_connection *open_store(void);

/* An unfinished game of the profile "ann" against the computer, at revision 1. */
rk_stored_game sample_game(const char *id);

/* Runs SQL on a connection of its own, as another program would. */
void run_sql(const char *path, const char *sql);

/* Runs `work` in a new process. Its result is had from finish_process(). */
int start_process(int (*work)(void));
int finish_process(int process);

#define assert_done(call)                   \
    do {                                    \
        if (!(call))                        \
            fail_msg("%s", problem.detail); \
    } while (0)

#define assert_refused(call, want_code)               \
    do {                                              \
        assert_false(call);                           \
        assert_string_equal(problem.code, want_code); \
    } while (0)

#endif
