#include "modes/people/deletion.h"

#include "modes/open.h"
#include "saving/bulk.h"
#include "saving/people/rounds.h"
#include "saving/people/tables.h"
#include "saving/people/tokens.h"
#include "session/door.h"

#include <rookery/support/words.h>

#include <string.h>

const known_profile *profile_to_delete(app *owner, const char *name, const char *in_use,
                                       arena *memory, rk_problem *problem)
{
    if (strcmp(name, settings_text(&owner->settings, SETTING_PROFILE)) == 0)
        RK_FAIL(problem, "bad_request",
                "\"{1}\" is the profile of your own settings, and cannot be deleted.", name);
    else if (in_use && strcmp(name, in_use) == 0)
        RK_FAIL(problem, "bad_request", "You are using \"{1}\". Switch to another profile first.",
                name);
    else
        return profile_find(owner, name, memory, problem);
    return NULL;
}

/* A game that is not begun is withdrawn, as when one of the two declines it. */
static bool leave_table(app *owner, const char *name, const char *id, rk_problem *problem)
{
    rk_session *session = session_resume_as(owner, id, name, RK_SESSION_REMOTE, problem);
    if (!session)
        return false;
    bool begun = session_record(session)->head != ROOT && !seating_waits(session);
    rk_act resign = {sizeof resign, "resign", .ply = RK_LATEST_PLY};
    bool left =
        !begun || session_is_over(session) || session_act_in_place(session, &resign, problem);
    left = left && (!begun || table_clear(owner, &session->game->file, problem));
    session_close(session);
    return left && (begun || game_delete(owner, id, (deletion){0}, problem));
}

static bool leave_tables(app *owner, const char *name, rk_problem *problem)
{
    arena memory = {0};
    own_table *each;
    bool done = tables_read(owner, name, TABLES_ALL, &each, &memory, problem);
    for (; done && each; each = each->next)
        done = leave_table(owner, name, each->id.text, problem);
    arena_free(&memory);
    return done;
}

static void note_game(void *ids, const rk_stored_game *stored)
{
    rk_text_add_bytes(ids, stored->id, strlen(stored->id) + 1);
}

static bool delete_games(app *owner, const char *name, rk_problem *problem)
{
    rk_text ids = {0};
    rk_games_query all = {sizeof all, name, .whole = true};
    bool done = owner->store->list(owner->connection, &all, note_game, &ids, problem) &&
                (!ids.failed || rk_out_of_memory(problem));
    for (size_t at = 0; done && at < ids.length; at += strlen(ids.bytes + at) + 1)
        done = game_delete(owner, ids.bytes + at, (deletion){0}, problem);
    rk_text_free(&ids);
    return done;
}

static void note_value(void *names, const char *profile, const char *name, const char *value)
{
    (void)profile, (void)value;
    rk_text_add_bytes(names, name, strlen(name) + 1);
}

static bool delete_values(app *owner, const char *name, rk_problem *problem)
{
    rk_text names = {0};
    const rk_store *store = owner->store;
    bool done = store->list_values(owner->connection, name, "", note_value, &names, problem) &&
                (!names.failed || rk_out_of_memory(problem));
    for (size_t at = 0; done && at < names.length; at += strlen(names.bytes + at) + 1)
        done = store->set_value(owner->connection, name, names.bytes + at, NULL, problem);
    rk_text_free(&names);
    return done;
}

/* The links go first, so that nothing is added meanwhile. */
bool profile_delete(app *owner, const known_profile *leaver, rk_problem *problem)
{
    const char *name = leaver->name;
    if (!unsaved_store(owner, problem) || !bulk_begin(owner, problem))
        return false;
    bool done = tokens_revoke(owner, name, &(uint32_t){0}, problem) &&
                leave_tables(owner, name, problem) && rounds_keep_start(owner, problem) &&
                delete_games(owner, name, problem) && delete_values(owner, name, problem);
    people_changed(owner);
    return bulk_end(owner, done, problem);
}
