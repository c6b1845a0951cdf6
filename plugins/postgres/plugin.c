#include "games.h"
#include "holds.h"
#include "library.h"
#include "profiles.h"
#include "puzzles.h"
#include "query.h"

#include <rookery/support/words.h>

#include <string.h>

static void wait_with(rk_connection *connection, rk_waiter *waiter, void *context)
{
    connection->waiter = waiter;
    connection->waiter_context = context;
}

/* PostgreSQL sees to its own pages. */
static bool damaged(rk_connection *connection, int64_t *lost_games)
{
    (void)connection;
    *lost_games = 0;
    return false;
}

/* The last saves get one more try at a database that was silent. */
static bool wind_up(rk_connection *connection, rk_problem *problem)
{
    enum { LAST_DIAL_MILLISECONDS = 500 };
    (void)problem;
    if (connection->state == LINE_SILENT)
        connection_ready(connection, LAST_DIAL_MILLISECONDS, NULL);
    return true;
}

static const void *extension(const rk_component *self, const char *name)
{
    (void)self;
    static const rk_shared_store_extension shared = {
        .wait_with = wait_with,
        .is_well = connection_is_well,
        .is_current = news_is_current,
        .catch_up = news_catch_up,
        .save_all = games_save_all,
        .claim = holds_claim,
        .next_orphan = news_next_orphan,
    };
    return strcmp(name, RK_SHARED_STORE_EXTENSION) == 0 ? &shared : NULL;
}

static const rk_store store = {
    .component = {.size = sizeof(rk_store),
                  .kind = RK_KIND_STORE,
                  .name = "postgres",
                  .title = RK_N("Saved games in a PostgreSQL database"),
                  .domain = RK_DOMAIN,
                  .extension = extension},
    .open = connection_open,
    .close = connection_close,
    .save = games_save,
    .restore = games_restore,
    .touch = games_touch,
    .load = games_load,
    .revision = games_revision,
    .remove = games_remove,
    .list = games_list,
    .record = profiles_record,
    .get_value = profiles_get_value,
    .set_value = profiles_set_value,
    .list_values = profiles_list_values,
    .damaged = damaged,
    .wind_up = wind_up,
    .edition = news_edition,
    .watch = news_watch,
    .hear = news_hear,
    .hold = holds_set,
    .held_elsewhere = holds_elsewhere,
    .now = news_now,
    .list_profiles = profiles_list,
    .rename_profile = profiles_rename,
    .list_unindexed = library_list_unindexed,
    .index_games = library_index_games,
    .count_moves = library_count_moves,
    .add_puzzles = puzzles_add,
    .list_puzzles = puzzles_list,
    .defer_sync = queries_defer_sync,
    .sync = queries_sync,
};

static const rk_component *const components[] = {&store.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
