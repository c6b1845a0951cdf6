/* An empty store, reached through the plugin's vtable: SQLite in a folder of its own, or PostgreSQL
 * under tests/e2e/postgres.py. */
#ifndef TESTS_STORES_FIXTURE_H
#define TESTS_STORES_FIXTURE_H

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

/* For a test of many commits. SQLite then keeps them in memory. */
rk_connection *open_quick_store(void);

/* An unfinished game of the profile "ann" against the computer, at revision 1. */
rk_stored_game sample_game(const char *id);

void add_game(rk_connection *connection, const char *id, const char *profile);

/* Whether the store took the game. */
bool restore_one(rk_connection *connection, const rk_stored_game *game, int64_t seen);

/* A visitor that adds every member but the cursor to an rk_text. */
void describe_game(void *text, const rk_stored_game *game);

void assert_stored(rk_connection *connection, const rk_stored_game *game);
void assert_record(rk_connection *connection, const char *profile, const char *want);

/* `want` is the ids, run together. Both return the cursor of the last game. A page is Ann's. */
int64_t assert_listed(rk_connection *connection, rk_games_query query, const char *want);
int64_t assert_page(rk_connection *connection, int64_t after, uint32_t limit, const char *want);

/* Run SQL on a connection of their own, as another program would. An answer reads "a|b;c|d;". */
void run_sql(const char *path, const char *sql);
rk_text ask_sql(const char *path, const char *sql);
void assert_answer(const char *sql, const char *want);

/* For a process of its own: gives up the right to write everywhere, if it has it. */
enum { NOBODY = 65534 };
bool give_up_root(void);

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
