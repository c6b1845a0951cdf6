#include "api/people.h"

#include "modes/open.h"
#include "saving/people/holds.h"
#include "saving/people/tokens.h"
#include "session/watch.h"
#include "view/links.h"
#include "view/qr.h"

#include <rookery/support/stores.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

static void announce(rk_host *host, const char *address)
{
    server_announce((app *)host, address);
}

static char *code_text(const char *text)
{
    rk_text modules = {0}, lines = {0};
    uint32_t size = qr_write(&modules, text);
    if (!modules.failed)
        qr_write_blocks(&lines, modules.bytes, size);
    rk_text_free(&modules);
    return rk_text_take(&lines);
}

static bool identify(rk_host *host, const char *token, rk_caller *caller, rk_problem *problem)
{
    return token_identify((app *)host, token, caller, problem);
}

static rk_session *resume(rk_host *host, const rk_caller *caller, const char *id, uint32_t flags,
                          rk_problem *problem)
{
    static const uint32_t flags_of[] = {
        [RK_CALLER_PROFILE] = RK_SESSION_CONFINED,
        [RK_CALLER_INVITER] = RK_SESSION_CONFINED | SESSION_GUEST,
        [RK_CALLER_FRIEND] = RK_SESSION_CONFINED | SESSION_GUEST | SESSION_AWAY,
        [RK_CALLER_WATCHER] = RK_SESSION_CONFINED | SESSION_GUEST | SESSION_WATCHING,
    };
    flags |= flags_of[caller->kind];
    if (flags & SESSION_GUEST && strcmp(series_first(id).text, caller->game) != 0) {
        rk_fail_as_no_game(id, problem);
        return NULL;
    }
    return session_resume_as((app *)host, id, caller->profile, flags, problem);
}

static bool remove_game(rk_host *host, const rk_caller *caller, const char *id, rk_problem *problem)
{
    if (caller->kind > RK_CALLER_PROFILE)
        return RK_FAIL(problem, "forbidden", "A guest reaches only this game.");
    bool confined = caller->kind == RK_CALLER_PROFILE;
    return game_delete((app *)host, id, (deletion){confined ? caller->profile : NULL, confined},
                       problem);
}

static void latest_game(rk_host *host, const rk_caller *guest, char id[RK_ID_SIZE])
{
    const app *owner = (app *)host;
    rk_copy(id, RK_ID_SIZE, guest->game);
    for (game_id next; series_next(owner, id, &next);)
        rk_copy(id, RK_ID_SIZE, next.text);
}

static bool each_table(rk_host *host, const char *profile, rk_id_visitor *visit, void *context,
                       rk_problem *problem)
{
    arena memory = {0};
    own_table *each = NULL;
    bool read = tables_read((app *)host, profile, TABLES_ALL, &each, &memory, problem);
    for (; read && each; each = each->next)
        visit(context, each->id.text);
    arena_free(&memory);
    return read;
}

static void set_listener(rk_host *host, rk_people_listener *listener, void *context)
{
    watch_listen((app *)host, listener, context);
}

const rk_people_extension people_api = {
    .links = links_make,
    .free_links = links_free,
    .announce = announce,
    .make_token = token_make,
    .code_text = code_text,
    .identify = identify,
    .resume = resume,
    .remove = remove_game,
    .latest_game = latest_game,
    .tables = each_table,
    .listen = set_listener,
};
