#include "changes.h"
#include "connection.h"
#include "games.h"
#include "holds.h"
#include "library.h"
#include "profiles.h"
#include "puzzles.h"

#include <rookery/support/words.h>

static const rk_store store = {
    .component = {.size = sizeof(rk_store),
                  .kind = RK_KIND_STORE,
                  .name = "sqlite",
                  .title = RK_N("Saved games in an SQLite file"),
                  .domain = RK_DOMAIN},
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
    .damaged = salvage_damaged,
    .wind_up = connection_wind_up,
    .edition = changes_edition,
    .watch = changes_watch,
    .hear = changes_hear,
    .hold = holds_set,
    .held_elsewhere = holds_elsewhere,
    .now = holds_now,
    .list_profiles = profiles_list,
    .rename_profile = profiles_rename,
    .list_unindexed = library_list_unindexed,
    .index_games = library_index_games,
    .count_moves = library_count_moves,
    .add_puzzles = puzzles_add,
    .list_puzzles = puzzles_list,
    .defer_sync = syncing_defer,
    .sync = syncing_catch_up,
};

static const rk_component *const components[] = {&store.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
