#include "saving/library/me.h"

#include "base/fold.h"
#include "saving/library/changes.h"
#include "saving/library/entry.h"

#include <rookery/support/words.h>

#include <string.h>

/* A name that was taken back keeps its value, so that an old backup does not bring it back. */
static const char yes[] = "yes", no[] = "no";

bool me_set(app *owner, const char *profile, const char *name, bool is_me, rk_problem *problem)
{
    rk_text folded = {0}, key = {0};
    fold_words(&folded, name);
    rk_text_printf(&key, ME_PREFIX "%s", rk_text_get(&folded));
    bool set = (!(folded.failed || key.failed) || rk_out_of_memory(problem)) &&
               (folded.length > 0 || RK_FAIL(problem, "bad_request", "That is no name.")) &&
               app_connect(owner, problem) &&
               owner->store->set_value(owner->connection, profile, rk_text_get(&key),
                                       is_me ? yes : no, problem);
    library_changed(owner);
    rk_text_free(&folded);
    rk_text_free(&key);
    return set;
}

static void add_name(void *players, const char *profile, const char *name, const char *value)
{
    (void)profile;
    size_t length = strlen(ME_PREFIX);
    if (name[length] && strcmp(value, yes) == 0)
        rk_text_printf(players, "%s\n", name + length);
}

bool me_list(rk_text *players, app *owner, const char *profile, rk_problem *problem)
{
    rk_text_add(players, ENTRY_OWN_PLAYER "\n");
    return app_connect(owner, problem) &&
           owner->store->list_values(owner->connection, profile, ME_PREFIX, add_name, players,
                                     problem) &&
           (!players->failed || rk_out_of_memory(problem));
}

static void read_answer(void *is_me, const char *value)
{
    *(bool *)is_me = strcmp(value, yes) == 0;
}

bool me_plays(app *owner, const game_file *file, rk_side side)
{
    rk_text name = {0}, key = {0};
    entry_add_player(&name, file->setup.players, rk_text_get(&file->record.tags), side);
    bool is_me = strcmp(rk_text_get(&name), ENTRY_OWN_PLAYER) == 0;
    if (!is_me && name.length > 0 && owner->connection) {
        rk_text_printf(&key, ME_PREFIX "%s", rk_text_get(&name));
        owner->store->get_value(owner->connection, file->setup.profile, rk_text_get(&key),
                                read_answer, &is_me, NULL);
    }
    rk_text_free(&name);
    rk_text_free(&key);
    return is_me;
}

bool me_is_listed(const char *players, const rk_stored_game *stored, rk_side side)
{
    rk_text name = {0};
    entry_add_player(&name, stored->players, stored->tags, side);
    bool listed = false;
    for (size_t length; !listed && *players; players += length + (players[length] == '\n')) {
        length = strcspn(players, "\n");
        listed = length == name.length && memcmp(players, rk_text_get(&name), length) == 0;
    }
    rk_text_free(&name);
    return listed;
}
