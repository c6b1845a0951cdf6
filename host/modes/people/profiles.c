#include "modes/people/profiles.h"

#include "modes/open.h"
#include "modes/people/deletion.h"
#include "modes/people/friends.h"
#include "modes/people/tasks.h"
#include "saving/library/changes.h"
#include "saving/people/profiles.h"
#include "saving/people/tokens.h"
#include "saving/profile_values.h"
#include "session/choices.h"

#include <rookery/support/stores.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

const char *profile_add(app *owner, const char *typed, arena *memory, rk_problem *problem)
{
    const char *name = name_read(typed, memory, problem);
    rk_text member = {0};
    bool added = name && value_get(owner, name, MEMBER_VALUE, &member, problem) &&
                 (member.length == 0 || rk_fail_as_taken_profile(name, problem)) &&
                 profile_enrol(owner, name, problem);
    rk_text_free(&member);
    return added ? name : NULL;
}

/* Keeps the old name if there is no memory for the new. */
static void rename_text(char **name, const char *from, const char *to)
{
    char *fresh = *name && strcmp(*name, from) == 0 ? strdup(to) : NULL;
    if (fresh) {
        free(*name);
        *name = fresh;
    }
}

static void rename_in_session(rk_session *session, const char *from, const char *to)
{
    rename_text(&session->seat.profile, from, to);
    rename_text(&mode_at_bottom(session)->profile, from, to);
    game_setup *setup = session->game ? &session->game->file.setup : NULL;
    if (setup && strcmp(setup->profile, from) == 0) {
        game_setup renamed = *setup;
        renamed.profile = to;
        if (setup_keep_texts(&renamed, NULL)) {
            setup_free(setup);
            *setup = renamed;
        }
    }
    session_changed(session);
}

bool profile_rename(app *owner, const char *from, const char *typed, rk_problem *problem)
{
    arena memory = {0};
    const char *to = name_read(typed, &memory, problem);
    const known_profile *old = to ? profile_find(owner, from, &memory, problem) : NULL;
    bool done = old && unsaved_store(owner, problem) &&
                owner->store->rename_profile(owner->connection, old->name, to, problem);
    for (rk_session *each = owner->sessions; done && each; each = each->next)
        rename_in_session(each, old->name, to);
    if (done) {
        library_changed(owner);
        people_changed(owner);
    }
    if (done && strcmp(old->name, settings_text(&owner->settings, SETTING_PROFILE)) == 0)
        done = setting_change(owner, setting_specs[SETTING_PROFILE].key, to, problem);
    arena_free(&memory);
    return done;
}

static const char *name_entered(const acting *act)
{
    return value_of(act->call->values, act->call->value_count, NAME_FIELD);
}

static const char *subject_of(const acting *act)
{
    return act->call->subject ? act->call->subject : "";
}

static bool add(acting *act)
{
    arena memory = {0};
    bool added = profile_add(act->session->app, name_entered(act), &memory, act->problem);
    arena_free(&memory);
    return added;
}

static bool give_new_name(acting *act)
{
    return profile_rename(act->session->app, subject_of(act), name_entered(act), act->problem);
}

static bool revoke_links(acting *act)
{
    return tokens_revoke(act->session->app, subject_of(act), &(uint32_t){0}, act->problem);
}

static bool delete_profile(acting *act)
{
    app *owner = act->session->app;
    arena memory = {0};
    const known_profile *leaver = profile_to_delete(
        owner, subject_of(act), session_profile(act->session), &memory, act->problem);
    bool deleted = leaver && profile_delete(owner, leaver, act->problem);
    arena_free(&memory);
    return deleted;
}

/* A server's settings are not its clients' to change: each of them remembers its own choice. */
static bool switch_profile(acting *act)
{
    app *owner = act->session->app;
    arena memory = {0};
    const known_profile *wanted = profile_find(owner, subject_of(act), &memory, act->problem);
    uint32_t flags = flags_for_next(act->session);
    rk_session *next = wanted ? task_open_due(owner, wanted->name, flags) : NULL;
    if (wanted && !next)
        next = session_of_profile(owner, wanted->name, flags, act->problem);
    rk_problem unwritten = {.voice = rk_voice_of(act->problem)};
    /* Only the settings may have named the profile that is left, which must stay in the list. */
    if (next && !(next->flags & RK_SESSION_REMOTE) &&
        !(profile_enrol(owner, settings_text(&owner->settings, SETTING_PROFILE), &unwritten) &&
          setting_change(owner, setting_specs[SETTING_PROFILE].key, wanted->name, &unwritten)))
        session_set_news(next, NEWS_SAID, unwritten.detail);
    arena_free(&memory);
    return (act->call->opened = next) != NULL;
}

/* clang-format off */
const rk_action switch_profile_action = {"switch-profile", RK_N("Switch"),
    .help = RK_N("Goes on as that profile.")};
const rk_action profile_link_action = {"profile-link", RK_N("Link"), NULL,
    RK_N("Shows a link that reaches only that profile."), .icon = "link", .kind = RK_ACTION_LINK};
const rk_action rename_profile_action = {"rename-profile", RK_N("Rename"), NULL,
    RK_N("Gives a profile another name."), .icon = "edit", .kind = RK_ACTION_FORM};
const rk_action revoke_action = {"revoke", RK_N("Revoke links"), RK_N("Revoke"),
    RK_N("Cancels all links of a profile."),
    RK_N("Cancel every link of this profile? Its games and progress stay."), .icon = "unlink"};
const rk_action delete_profile_action = {"delete-profile", RK_N("Delete the profile"),
    RK_N("Delete"), RK_N("Deletes a profile, with its games and progress."),
    RK_N("Delete this profile for good, with its games, ratings, progress and links? It resigns "
         "its unfinished games with other profiles, who keep every game that they played with it."),
    .icon = "trash"};
const rk_action add_profile_action = {"add-profile", RK_N("Add a profile"), RK_N("Add"),
    RK_N("Adds a person, with games and progress of their own."), .icon = "plus",
    .kind = RK_ACTION_FORM};
const rk_action cards_action = {"cards", RK_N("Sign-in cards"), RK_N("Cards"),
    RK_N("Shows a link for each profile that was added."), .icon = "link", .kind = RK_ACTION_LINK};

const action profile_actions[] = {
    {{"profiles", RK_N("Profiles"), NULL, RK_N("Lists the people who play here."),
      .icon = "people", .kind = RK_ACTION_LIST, .group = RK_GROUP_GENERAL}, .for_owner = true},
    {{.name = "switch-profile"}, .run = switch_profile, .opens = true, .for_owner = true},
    {{.name = "add-profile"}, .run = add, .for_owner = true},
    {{.name = "rename-profile"}, .run = give_new_name, .for_owner = true},
    {{.name = "revoke"}, .run = revoke_links, .for_owner = true},
    {{.name = "delete-profile"}, .run = delete_profile, .for_owner = true},
    {{.name = "profile-link"}, .for_owner = true},
    {{.name = "cards"}, .for_owner = true},
    {.run = NULL},
};
/* clang-format on */
