#include "api/server.h"

#include "saving/gathered.h"
#include "session/door.h"
#include "session/watch.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

/* A store that has refused a save is tried with a write, or a server that gets no requests while it
 * is unwell would stay so. */
static bool store_is_well(rk_host *host, rk_problem *problem)
{
    app *owner = (app *)host;
    if (!app_connect(owner, problem))
        return false;
    if (owner->shared)
        return owner->shared->is_well(owner->connection, problem);
    if (owner->store_refused || owner->store->damaged(owner->connection, &(int64_t){0}))
        owner->store_refused =
            !owner->store->set_value(owner->connection, "", "server/health",
                                     rk_number((int64_t)owner->last_stamp).text, problem);
    return !owner->store_refused;
}

static bool wait_with(rk_host *host, rk_waiter *waiter, void *context)
{
    app *owner = (app *)host;
    if (!app_connect(owner, NULL) || !owner->shared)
        return false;
    owner->shared->wait_with(owner->connection, waiter, context);
    watch_store(owner);
    return true;
}

static int answer_descriptor(rk_host *host)
{
    return ((app *)host)->workers.apart.finished.descriptor;
}

static void dispatch_answers(rk_host *host)
{
    workers_finish(&((app *)host)->workers.apart);
}

static bool is_current(const rk_session *session)
{
    const app *owner = session->app;
    return session->game && !session->game->gathered && !session->game->deleted &&
           session->game->edition && session->refreshed == people_stamp(session) &&
           owner->shared->is_current(owner->connection);
}

static void catch_up(rk_host *host)
{
    const app *owner = (app *)host;
    owner->shared->catch_up(owner->connection);
}

static bool act_soon(rk_session *session, rk_act *act, rk_problem *problem)
{
    app *owner = session->app;
    if (owner->shared && strcmp(act->name, "move") == 0 && session->game && !session->mode->below)
        owner->gathering = problem && problem->voice ? problem->voice : app_voice(owner);
    bool taken = session_act(session, act, problem);
    owner->gathering = NULL;
    return taken;
}

static void commit(rk_host *host)
{
    gathered_commit((app *)host);
}

static bool was_stored(rk_session *session, rk_problem *problem)
{
    return !session->game || gathered_was_stored(session->game, problem);
}

static bool next_orphan(rk_host *host, char id[RK_ID_SIZE])
{
    const app *owner = (app *)host;
    for (char name[RK_HOLD_NAME_SIZE]; owner->shared->next_orphan(owner->connection, name);) {
        const char *slash = strchr(name, '/');
        if (slash && (strcmp(name, hold_of(HOLD_OF_TURN, slash + 1).text) == 0 ||
                      strcmp(name, hold_of(HOLD_OF_CLOCK, slash + 1).text) == 0))
            return rk_copy(id, RK_ID_SIZE, slash + 1);
    }
    return false;
}

const rk_server_extension server_api = {
    .store_is_well = store_is_well,
    .wait_with = wait_with,
    .answer_descriptor = answer_descriptor,
    .dispatch_answers = dispatch_answers,
    .is_current = is_current,
    .catch_up = catch_up,
    .act_soon = act_soon,
    .commit = commit,
    .was_stored = was_stored,
    .next_orphan = next_orphan,
};
