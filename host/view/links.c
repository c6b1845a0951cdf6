#include "view/links.h"

#include "saving/bulk.h"
#include "saving/people/holds.h"
#include "saving/people/profiles.h"
#include "saving/people/tokens.h"
#include "session/door.h"
#include "view/qr.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct links_draft {
    rk_links shown; /* first, so that it leads back here */
    arena memory;
    rk_link *links;

    /* Only while it is being made. */
    app *owner;
    rk_session *session;
    const char *subject;
    rk_problem *problem;
} links_draft;

static void add_code(links_draft *self, rk_link *link)
{
    rk_text text = {0};
    rk_text_printf(&text, "%s/#token=%s", self->shown.address, link->token);
    link->url = arena_take(&self->memory, &text);
    link->code_size = qr_write(&text, link->url);
    link->code = arena_take(&self->memory, &text);
    if (!self->memory.failed)
        qr_write_blocks(&text, link->code, link->code_size);
    link->code_text = arena_take(&self->memory, &text);
}

static bool add_link(links_draft *self, const rk_caller *caller, const char *name,
                     const char *title)
{
    char token[RK_TOKEN_SIZE];
    rk_link *links = realloc(self->links, (self->shown.link_count + 1) * sizeof *links);
    if (!links)
        return rk_out_of_memory(self->problem);
    self->shown.links = self->links = links;
    if (!token_issue(self->owner, caller, token, self->problem))
        return false;
    rk_link *link = &links[self->shown.link_count++];
    *link = (rk_link){arena_harmless(&self->memory, name),
                      arena_harmless(&self->memory, title),
                      arena_text(&self->memory, token),
                      .url = "",
                      .code = "",
                      .code_text = ""};
    if (*self->shown.address)
        add_code(self, link);
    return true;
}

static bool take_profile(rk_caller *caller, const char *name, rk_problem *problem)
{
    return rk_copy(caller->profile, sizeof caller->profile, name) ||
           RK_FAIL(problem, "bad_request",
                   "This profile's name is too long for a link. Rename it.");
}

/* A token is kept by the profile that asked for it, and so is revoked with that one's own. */
static bool add_guest(links_draft *self, rk_caller_kind kind, const char *name, const char *title)
{
    const rk_session *session = self->session;
    rk_caller guest = {kind, .lent = session->flags & RK_SESSION_CONFINED};
    rk_copy(guest.game, sizeof guest.game, series_first(session->game->file.id).text);
    return take_profile(&guest, session_profile(session), self->problem) &&
           add_link(self, &guest, name, RK_TR(rk_voice_of(self->problem), title));
}

static bool add_friend(links_draft *self)
{
    self->session->flags &= ~(uint32_t)SESSION_INVITES;
    session_changed(self->session);
    return add_guest(self, RK_CALLER_FRIEND, side_name(rk_other(seating_side(self->session))),
                     RK_N("Your friend"));
}

static bool add_watcher(links_draft *self)
{
    return add_guest(self, RK_CALLER_WATCHER, "watcher", RK_N("Watchers"));
}

static bool add_seats(links_draft *self)
{
    return add_guest(self, RK_CALLER_INVITER, side_name(seating_side(self->session)),
                     RK_N("You")) &&
           add_friend(self) && add_watcher(self);
}

static bool add_member(links_draft *self, const char *name)
{
    rk_caller caller = {.kind = RK_CALLER_PROFILE};
    return take_profile(&caller, name, self->problem) && add_link(self, &caller, name, name);
}

static bool add_profile(links_draft *self)
{
    return profile_find(self->owner, self->subject, &self->memory, self->problem) &&
           profile_enrol(self->owner, self->subject, self->problem) &&
           add_member(self, self->subject);
}

static bool add_cards(links_draft *self)
{
    known_profile *each;
    const char *own = settings_text(&self->owner->settings, SETTING_PROFILE);
    if (!bulk_begin(self->owner, self->problem))
        return false;
    bool added = members_read(self->owner, &self->memory, &each, self->problem);
    for (; added && each; each = each->next)
        added = strcmp(each->name, own) == 0 || add_member(self, each->name);
    return bulk_end(self->owner, added, self->problem) &&
           (self->shown.link_count > 0 ||
            RK_FAIL(self->problem, "nothing_to_do", "Add a profile first."));
}

typedef struct links_kind {
    const char *name, *title, *note;
    bool (*add)(links_draft *self);
} links_kind;

static const links_kind kinds[] = {
    {"profile-link", RK_N("Personal link"),
     RK_N("It reaches only this person's games and progress. Earlier links still work."),
     add_profile},
    {"invite", RK_N("Invite your friend"),
     RK_N("Whoever opens this link plays the other side. They must be on the same network."),
     add_friend},
    {"watch", RK_N("Link for watchers"),
     RK_N("Anybody with this link can follow the game, and cannot move."), add_watcher},
    {"cards", RK_N("Sign-in cards"),
     RK_N("Each card reaches only that person's games and progress. Earlier cards still work."),
     add_cards},
    {"seats", RK_N("Invite your friend"), RK_N("Whoever opens a link takes that seat."), add_seats},
};

static bool is_this_computers(const char *address)
{
    static const char *const own[] = {"://127.", "://localhost", "://[::1]"};
    for (size_t i = 0; i < RK_COUNT(own); i++)
        if (strstr(address, own[i]))
            return true;
    return false;
}

static const rk_links *make(links_draft wanted, const links_kind *kind, const char *address)
{
    links_draft *self = malloc(sizeof *self);
    if (!self) {
        rk_out_of_memory(wanted.problem);
        return NULL;
    }
    const rk_voice *voice = rk_voice_of(wanted.problem);
    const char *note = is_this_computers(address)
                           ? RK_N("Only this computer can open this link. For other devices, start "
                                  "the server with: rookery share")
                           : kind->note;
    *self = wanted;
    self->shown = (rk_links){sizeof self->shown, kind->name, RK_TR(voice, kind->title),
                             RK_TR(voice, note), .address = arena_harmless(&self->memory, address)};
    if (kind->add(self) && (!self->memory.failed || rk_out_of_memory(self->problem)))
        return &self->shown;
    links_free(&self->shown);
    return NULL;
}

static bool may_show(rk_session *session, const links_kind *kind, rk_problem *problem)
{
    if (kind->add != add_seats)
        return session_allows(session, kind->name, RK_LATEST_PLY, problem);
    return session->flags & SESSION_INVITES ||
           RK_FAIL(problem, "forbidden", "The seats of a game are given out only as it is made.");
}

const rk_links *links_make(rk_session *session, const rk_links_request *request,
                           rk_problem *problem)
{
    const links_kind *kind = kinds;
    while (kind < kinds + RK_COUNT(kinds) && strcmp(kind->name, request->name) != 0)
        kind++;
    if (kind == kinds + RK_COUNT(kinds)) {
        RK_FAIL(problem, "not_found", "There is no link \"{1}\".", request->name);
        return NULL;
    }
    rk_text address = {0};
    if (request->address)
        rk_text_add(&address, request->address);
    else
        server_say_address(&address, session->app);
    links_draft wanted = {.owner = session->app,
                          .session = session,
                          .subject = request->subject ? request->subject : "",
                          .problem = problem};
    bool possible = may_show(session, kind, problem) &&
                    (address.length > 0 ||
                     RK_FAIL(problem, "no_server",
                             "Links need the server, which is not running. Start it in another "
                             "terminal with: rookery share"));
    const rk_links *made = possible ? make(wanted, kind, address.bytes) : NULL;
    rk_text_free(&address);
    return made;
}

const rk_links *links_of_profile(app *owner, const char *profile, rk_problem *problem)
{
    rk_text address = {0};
    server_say_address(&address, owner);
    const rk_links *made =
        make((links_draft){.owner = owner, .subject = profile, .problem = problem}, &kinds[0],
             rk_text_get(&address));
    rk_text_free(&address);
    return made;
}

void links_free(const rk_links *links)
{
    links_draft *self = (links_draft *)links;
    if (!self)
        return;
    arena_free(&self->memory);
    free(self->links);
    free(self);
}

json_t *links_json(const rk_links *links)
{
    json_t *all = json_array();
    for (const rk_link *each = links->links; each < links->links + links->link_count; each++)
        all = json_with(
            all, OBJECT_OF({"name", json_text(each->name)}, {"title", json_text(each->title)},
                           {"token", json_text(each->token)}, {"url", json_text(each->url)},
                           {"code", json_text(each->code)},
                           {"code_size", json_integer(each->code_size)}));
    return OBJECT_OF({"name", json_text(links->name)}, {"title", json_text(links->title)},
                     {"note", json_text(links->note)}, {"address", json_text(links->address)},
                     {"links", all});
}
