#include "session/watch.h"

#include "session/session.h"

#include <unistd.h>

/* A round asks the store about every listening session, so a burst of saves shares one. */
enum { GATHERING_MILLISECONDS = 50 };

static void make_round(void *context)
{
    app *owner = context;
    store_watch *self = owner->watch;
    self->scheduled = false;
    uint64_t edition = owner->connection ? owner->store->edition(owner->connection) : 0;
    if (edition == self->edition && !self->owed)
        return;
    self->edition = edition;
    self->owed = false;

    /* A listener may close any session. */
    for (rk_session *each = owner->sessions; each; each = self->upcoming) {
        self->upcoming = each->next;
        if (!each->listener)
            continue;
        session_refresh(each, NULL);
        if (each->listener_is_behind)
            session_notify(each);
    }
}

static void schedule_round(app *owner)
{
    store_watch *self = owner->watch;
    if (self->scheduled)
        return;
    self->scheduled = true;
    self->soon = (event_timer){.due = make_round, .context = owner};
    events_start_timer(&owner->events, &self->soon, GATHERING_MILLISECONDS);
}

static void on_store_written(void *context)
{
    app *owner = context;
    char discarded[4096];
    if (read(owner->watch->changes.descriptor, discarded, sizeof discarded) > 0)
        schedule_round(owner);
}

static void owe_round(app *owner)
{
    owner->watch->owed = true;
    schedule_round(owner);
}

/* Where the store offers no descriptor, a change is still found by refresh() and by saving. */
static bool start_watching(app *owner)
{
    event_source *changes = &owner->watch->changes;
    if (changes->ready)
        return true;
    *changes = (event_source){owner->store->watch(owner->connection), on_store_written, owner};
    if (changes->descriptor < 0 || !events_watch(&owner->events, changes))
        changes->ready = NULL;
    return changes->ready != NULL;
}

void watch_session(rk_session *session)
{
    app *owner = session->app;
    if (session->listener && session->game && saver_follows_store(session->game) &&
        start_watching(owner) && session->game->edition != owner->store->edition(owner->connection))
        owe_round(owner);
}

void watch_tell_later(rk_session *session)
{
    if (!session->listener)
        return;
    session->listener_is_behind = true;
    owe_round(session->app);
}

/* Of a server's sessions, only the lessons warn of it. */
void watch_unsaved(app *owner)
{
    for (rk_session *each = owner->sessions; each; each = each->next)
        if (!(each->flags & RK_SESSION_REMOTE) || !each->game) {
            session_changed(each);
            watch_tell_later(each);
        }
}

void watch_forget(const rk_session *session)
{
    store_watch *self = session->app->watch;
    if (self->upcoming == session)
        self->upcoming = session->next;
}
